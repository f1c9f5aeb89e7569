package dev.parlor.api;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a player tried: a right or wrong answer, or a hint bought on its own. {@link Scoring} prices it, and
 * the host keeps it for history and progress.
 */
public final class Attempt {
    private final boolean right;
    private final boolean hint;
    private String question = "";
    private String reply = "";
    private String expected = "";
    private int size = 1;
    private int hints;
    private boolean retry;
    private Duration time = Duration.ZERO;
    private @Nullable Skill skill;

    private Attempt(boolean right, boolean hint) {
        this.right = right;
        this.hint = hint;
    }

    /** An answer that was right or wrong. */
    public static Attempt of(boolean right) {
        return new Attempt(right, false);
    }

    /** A hint that belongs to no one answer. It is neither right nor wrong. */
    public static Attempt hint() {
        return new Attempt(false, true);
    }

    /** Sets the question, where it is not the words of the latest prompt. */
    public Attempt withQuestion(String question) {
        Attempt copy = copy();
        copy.question = requireNonNull(question);
        return copy;
    }

    /** Sets what the player answered, where it is not the latest reply. */
    public Attempt withReply(String reply) {
        Attempt copy = copy();
        copy.reply = requireNonNull(reply);
        return copy;
    }

    /** Sets the right answer. */
    public Attempt withExpected(String expected) {
        Attempt copy = copy();
        copy.expected = requireNonNull(expected);
        return copy;
    }

    /** Sets how big the task was in the game's own unit, such as letters. It is 1 unless set. */
    public Attempt withSize(int size) {
        Require.that(size >= 0, "A size cannot be " + size);
        Attempt copy = copy();
        copy.size = size;
        return copy;
    }

    /** Sets how many hints led to the answer. */
    public Attempt withHints(int hints) {
        Require.that(hints >= 0, "An attempt cannot have " + hints + " hints");
        Attempt copy = copy();
        copy.hints = hints;
        return copy;
    }

    /** Sets how long it took, where that is more than the latest reply did. */
    public Attempt withTime(Duration time) {
        Require.that(!time.isNegative(), "An attempt cannot take a negative time");
        Attempt copy = copy();
        copy.time = time;
        return copy;
    }

    /** Names the skill that the answer shows, or fails to. */
    public Attempt withSkill(Skill skill) {
        Attempt copy = copy();
        copy.skill = requireNonNull(skill);
        return copy;
    }

    /** Makes it a second try at a question that was missed, which is no part of a {@link Mark}. */
    public Attempt asRetry() {
        Attempt copy = copy();
        copy.retry = true;
        return copy;
    }

    /** Returns whether it is a second or later try. */
    public boolean isRetry() {
        return retry;
    }

    /** Returns whether it is a right answer. */
    public boolean isRight() {
        return right;
    }

    /** Returns whether it is a hint bought on its own. */
    public boolean isHint() {
        return hint;
    }

    /** Returns the question. */
    public String question() {
        return question;
    }

    /** Returns what the player answered, which is empty after a time-out. */
    public String reply() {
        return reply;
    }

    /** Returns the right answer, which is empty where the game gave none. */
    public String expected() {
        return expected;
    }

    /** Returns how big the task was. */
    public int size() {
        return size;
    }

    /** Returns how many hints led to the answer. */
    public int hints() {
        return hints;
    }

    /** Returns how long it took, in play time. */
    public Duration time() {
        return time;
    }

    /** Returns the skill, if one was named. */
    public Optional<Skill> skill() {
        return Optional.ofNullable(skill);
    }

    private Attempt copy() {
        Attempt copy = new Attempt(right, hint);
        copy.question = question;
        copy.reply = reply;
        copy.expected = expected;
        copy.size = size;
        copy.hints = hints;
        copy.time = time;
        copy.retry = retry;
        copy.skill = skill;
        return copy;
    }
}
