package dev.parlor.core.view;

import dev.parlor.api.Text;
import dev.parlor.wording.Wording;

/** Words an {@link dev.parlor.api.Outcome} as it is stored. */
public final class Outcomes {

    private static final String OUT_OF = " out of ";

    private Outcomes() {}

    public static Text inWords(String outcome) {
        int split = outcome.indexOf(OUT_OF);
        if (split > 0) {
            return Wording.text(
                    "outcome.outOf",
                    Long.valueOf(outcome.substring(0, split)),
                    Long.valueOf(outcome.substring(split + OUT_OF.length())));
        }
        return outcome.isEmpty() ? Text.literal("") : Wording.text("outcome." + outcome);
    }
}
