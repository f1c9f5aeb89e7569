package dev.parlor.engine.match;

import dev.parlor.api.Text;
import dev.parlor.wording.Failure;

/** Says that a journal no longer fits its game. */
public final class RulesChanged extends Failure {
    private static final long serialVersionUID = 1;

    public RulesChanged(Text how) {
        super(how);
    }
}
