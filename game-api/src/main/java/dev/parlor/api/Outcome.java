package dev.parlor.api;

/** How a match went for one player, in a few words that spoil nothing: the host stores it and may share it. */
public final class Outcome {
    private final String text;

    private Outcome(String text) {
        this.text = text;
    }

    /** The player won. */
    public static Outcome won() {
        return new Outcome("won");
    }

    /** The player lost. */
    public static Outcome lost() {
        return new Outcome("lost");
    }

    /** Nobody won. */
    public static Outcome drawn() {
        return new Outcome("drawn");
    }

    /** The player got {@code count} of a possible {@code total}. */
    public static Outcome outOf(int count, int total) {
        Require.that(0 <= count && count <= total, "An outcome cannot be " + count + " out of " + total);
        return new Outcome(count + " out of " + total);
    }

    /** Returns the outcome in words: {@code won}, {@code lost}, {@code drawn} or {@code 3 out of 6}. */
    @Override
    public String toString() {
        return text;
    }
}
