package dev.parlor.core.history;

import dev.parlor.api.Attempt;
import java.util.Locale;

/** What an attempt was. */
public enum AttemptKind {
    RIGHT,
    WRONG,
    HINT;

    public static AttemptKind of(Attempt attempt) {
        return attempt.isHint() ? HINT : attempt.isRight() ? RIGHT : WRONG;
    }

    /** Returns what the store and exports call it. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
