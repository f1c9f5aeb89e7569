package dev.parlor.engine.load;

import dev.parlor.api.Text;
import dev.parlor.wording.BadInput;

/** An install that goes through only if the user says so. Whoever asked for it adds how to say so. */
public final class NeedsConsent extends BadInput {
    private static final long serialVersionUID = 1;

    /** What a user can agree to. */
    public enum To {
        TRUST,
        REPLACE
    }

    private final To what;

    NeedsConsent(To what, Text reason) {
        super(reason);
        this.what = what;
    }

    public To what() {
        return what;
    }
}
