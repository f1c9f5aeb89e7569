package dev.parlor.api;

import org.jspecify.annotations.Nullable;

/** How many questions were right at the first try, out of those that were asked. */
public final class Mark {
    /** The mark of someone who was asked nothing. */
    public static final Mark NONE = new Mark(0, 0);

    private final int right;
    private final int asked;

    private Mark(int right, int asked) {
        this.right = right;
        this.asked = asked;
    }

    /** So many right, out of so many asked. */
    public static Mark of(int right, int asked) {
        Require.that(0 <= right && right <= asked, "A mark cannot be " + right + " out of " + asked);
        return new Mark(right, asked);
    }

    /** What one attempt adds to a mark, which for a hint or a second try is nothing. */
    public static Mark of(Attempt attempt) {
        return attempt.isHint() || attempt.isRetry() ? NONE : new Mark(attempt.isRight() ? 1 : 0, 1);
    }

    /** Returns the mark for the questions of both. */
    public Mark plus(Mark other) {
        return new Mark(right + other.right, asked + other.asked);
    }

    /** Returns how many were right at the first try. */
    public int right() {
        return right;
    }

    /** Returns how many were asked. */
    public int asked() {
        return asked;
    }

    /** Returns the share that were right, from 0 to 100. */
    public int percent() {
        return asked == 0 ? 0 : Math.round(100f * right / asked);
    }

    /** Returns it for {@link Player#finish}. */
    public Outcome outcome() {
        return Outcome.outOf(right, asked);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Mark mark && right == mark.right && asked == mark.asked;
    }

    @Override
    public int hashCode() {
        return 31 * right + asked;
    }

    @Override
    public String toString() {
        return right + " of " + asked;
    }
}
