package dev.parlor.engine.match;

import static java.util.Objects.requireNonNull;

import dev.parlor.api.Cell;
import dev.parlor.api.Player;
import dev.parlor.api.Reply;
import dev.parlor.api.Verdict;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * The engine's {@link Reply}.
 *
 * @param value a number, the index of a choice, or which label followed a cell, from 1
 */
record TakenReply(
        Kind kind,
        String text,
        long value,
        Duration time,
        @Nullable Player from,
        @Nullable Verdict ruling) implements Reply {
    enum Kind {
        TEXT("text"),
        NUMBER("a number"),
        CHOICE("a choice"),
        CELL("a cell"),
        ACTION("an action"),
        TIME_OUT("a time-out");

        private final String words;

        Kind(String words) {
            this.words = words;
        }
    }

    TakenReply(Kind kind, String text, long value, Duration time) {
        this(kind, text, value, time, null, null);
    }

    static TakenReply timeOut(Duration time) {
        return new TakenReply(Kind.TIME_OUT, "", 0, time);
    }

    TakenReply by(Player player, @Nullable Verdict verdict) {
        return new TakenReply(kind, text, value, time, player, verdict);
    }

    /** Returns what was picked by its place, as {@link Move#pick} has it. */
    @Nullable
    String pick() {
        return kind == Kind.CHOICE ? "" + value : kind == Kind.CELL ? value + " " + text : null;
    }

    @Override
    public Player player() {
        return requireNonNull(from);
    }

    @Override
    public Verdict verdict() {
        if (ruling == null) {
            throw new IllegalStateException("The reply is " + kind.words + ", and no answer to a Prompt.question");
        }
        return ruling;
    }

    @Override
    public long number() {
        return valueOf(Kind.NUMBER);
    }

    @Override
    public int choice() {
        return (int) (isAlternate() ? value - 1 : valueOf(Kind.CHOICE));
    }

    @Override
    public boolean isNumber(long number) {
        return kind == Kind.NUMBER && value == number;
    }

    @Override
    public boolean is(String actionKey) {
        return kind == Kind.ACTION && text.equals(actionKey);
    }

    @Override
    public boolean timedOut() {
        return kind == Kind.TIME_OUT;
    }

    @Override
    public Cell cell() {
        valueOf(Kind.CELL);
        return Cell.at(Integer.parseInt(text.substring(1)) - 1, text.charAt(0) - 'a');
    }

    @Override
    public boolean isAlternate() {
        return kind == Kind.CELL && value > 0;
    }

    private long valueOf(Kind wanted) {
        if (kind != wanted) {
            throw new IllegalStateException("The reply is " + kind.words + ", not " + wanted.words);
        }
        return value;
    }
}
