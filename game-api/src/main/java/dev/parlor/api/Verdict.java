package dev.parlor.api;

import java.time.Duration;

/** How an answer went: from {@link Player#ask(Question)}, {@link Reply#verdict} or {@link Match#judge}. */
public abstract class Verdict {
    /** How near the answer came, from the best down. Later versions may add kinds, none of them right. */
    public enum Kind {
        /** Right. */
        RIGHT,
        /** Only an accent is off. */
        ACCENT_OFF,
        /** Only an apostrophe is off, and perhaps an accent. */
        APOSTROPHE_OFF,
        /** Only a capital is off, where capitals count. */
        CAPITAL_OFF,
        /** The value is right, and its form is not. */
        OTHER_FORM,
        /** The word is right, but lacks its article. */
        ARTICLE_MISSING,
        /** One letter is wrong, missing or too many. */
        LETTER_OFF,
        /** Wrong. */
        WRONG
    }

    /** Only the host gives verdicts. */
    protected Verdict() {}

    /** Returns how near the answer came. */
    public abstract Kind kind();

    /** Returns whether it counts as right, which a near miss does where it was let pass. */
    public abstract boolean isRight();

    /** Returns whether it is right but for accents and apostrophes, which a lenient game lets pass. */
    public final boolean isRightLetters() {
        return kind().compareTo(Kind.APOSTROPHE_OFF) <= 0;
    }

    /** Where one letter is off, returns the answer with that in brackets, as in {@code nec[c]essary} or {@code fr[_]end}. */
    public abstract String marked();

    /** Returns what the player answered, which is empty after a time-out. */
    public abstract String typed();

    /** Returns whether no answer came in time. */
    public abstract boolean timedOut();

    /** Returns how long the player took, from when the question was shown. */
    public abstract Duration time();

    /** Returns what it gained or cost, which is 0 unless it has been recorded. */
    public abstract int points();

    /**
     * Counts a miss as right after all, and tells the player so. That can be done until the next round or question.
     *
     * @throws IllegalStateException if it is no miss that is still {@linkplain Prompt#openToAppeal open to appeal}
     */
    public abstract void accept();
}
