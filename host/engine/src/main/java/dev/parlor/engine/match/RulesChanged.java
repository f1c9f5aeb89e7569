package dev.parlor.engine.match;

import dev.parlor.api.Text;
import dev.parlor.wording.Failure;
import dev.parlor.wording.Wording;
import java.util.List;
import java.util.Map;

/** Says that a journal no longer fits its game. */
public final class RulesChanged extends Failure {
    private static final long serialVersionUID = 1;

    public RulesChanged(Text how) {
        super(how);
    }

    /**
     * Throws one unless a replay has come to the questions that were {@linkplain Event.Keyed#awaited shown}. Its verdicts are
     * the journal's, so its points can agree all the same.
     */
    public static void unlessAsked(Map<Integer, Integer> shown, List<Event> replayed) {
        if (!Event.Keyed.awaited(replayed).entrySet().containsAll(shown.entrySet())) {
            throw new RulesChanged(Wording.text("match.asksAnother"));
        }
    }
}
