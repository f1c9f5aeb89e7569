package dev.parlor.core.storage;

import dev.parlor.api.Text;
import dev.parlor.wording.Failure;
import dev.parlor.wording.GameWording;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The store cannot be used. Any call to it may throw this. The message names the file and says what to do. */
public final class StoreFailure extends Failure {
    private static final long serialVersionUID = 1;

    public enum Kind {
        DISK_FULL,
        UNWRITABLE,
        /** Another program holds the file. */
        BUSY,
        /** Another launcher has played on in this match, or deleted its player. The store itself is sound. */
        CHANGED_ELSEWHERE,
        DAMAGED,
        NEWER,
        OTHER;

        /** Returns whether the file must not be touched again. */
        public boolean isLasting() {
            return this == DAMAGED || this == NEWER;
        }
    }

    private final Kind kind;

    public StoreFailure(Kind kind, Text text, @Nullable Throwable cause) {
        super(text, GameWording.NONE, cause);
        this.kind = kind;
    }

    /** Asks the store for something that play can do without. {@link StoreHealth} has reported any failure. */
    public static <T> T orElse(Supplier<T> query, T fallback) {
        try {
            return query.get();
        } catch (StoreFailure e) {
            return fallback;
        }
    }

    /** As {@link #orElse}, for a change. */
    public static void ignoring(Runnable change) {
        try {
            change.run();
        } catch (StoreFailure reported) {
            // Whoever calls can do without it.
        }
    }

    public Kind kind() {
        return kind;
    }
}
