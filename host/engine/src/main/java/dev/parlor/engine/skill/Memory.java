package dev.parlor.engine.skill;

import dev.parlor.api.Text;
import dev.parlor.wording.Wording;
import java.time.Instant;
import java.util.Comparator;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One player's memory of one skill.
 *
 * @param last how the latest attempt went
 * @param before how the attempt before it went, or the same where there was none
 */
public record Memory(Fsrs state, Instant reviewed, Grade last, Grade before) {
    private static final double MILLIS_A_DAY = 86_400_000;

    /** What progress calls a skill, from the weakest up. */
    public enum Level {
        UNSEEN,
        /** Missed in one of the last two attempts. */
        SHAKY,
        /** Right, but slowly or with a hint. */
        SLOW,
        FLUENT;

        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }

        public Text inWords() {
            return Wording.text("level." + name());
        }
    }

    /** Returns the memory after an attempt, from the one before it if there is one. */
    public static Memory after(@Nullable Memory earlier, Grade grade, Instant now) {
        return earlier == null
                ? new Memory(Fsrs.first(grade), now, grade, grade)
                : new Memory(earlier.state.next(grade, earlier.days(now)), now, grade, earlier.last);
    }

    public Level level() {
        return last == Grade.AGAIN || before == Grade.AGAIN
                ? Level.SHAKY
                : last == Grade.HARD ? Level.SLOW : Level.FLUENT;
    }

    /** A skill is due once its chance of recall is down to 90%, and at once while it is shaky or was reviewed on a day yet to come. */
    public boolean isDue(Instant now) {
        return level() == Level.SHAKY
                || days(now) >= state.stability()
                || reviewed.toEpochMilli() - now.toEpochMilli() > MILLIS_A_DAY;
    }

    /** Orders memories from the weakest: those just missed, then by the chance of recall a day from now. */
    public static Comparator<Memory> weakestFirst(Instant now) {
        return Comparator.<Memory, Boolean>comparing(memory -> memory.last != Grade.AGAIN)
                .thenComparingDouble(memory -> memory.state.recall(memory.days(now) + 1));
    }

    /** A clock that was set back counts as no time at all. */
    private double days(Instant now) {
        return Math.max(0, now.toEpochMilli() - reviewed.toEpochMilli()) / MILLIS_A_DAY;
    }
}
