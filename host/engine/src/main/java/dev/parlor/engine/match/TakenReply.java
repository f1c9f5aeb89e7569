package dev.parlor.engine.match;

import static java.util.Objects.requireNonNull;

import dev.parlor.api.Cell;
import dev.parlor.api.Direction;
import dev.parlor.api.Player;
import dev.parlor.api.Reply;
import dev.parlor.api.Verdict;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The engine's {@link Reply}.
 *
 * @param value a number, or the index of a choice or of a cell's value
 * @param order the places of items that were put in order
 * @param pick what was picked by its place, as {@link Move#pick} has it
 */
record TakenReply(
        Kind kind,
        String text,
        long value,
        List<Integer> order,
        @Nullable String pick,
        Duration time,
        @Nullable Player from,
        @Nullable Verdict ruling)
        implements Reply {
    enum Kind {
        TEXT("text"),
        NUMBER("a number"),
        CHOICE("a choice"),
        CELL("a cell"),
        ALTERNATE("a cell"),
        CELLS("some cells"),
        ORDER("an order"),
        DIRECTION("a direction"),
        ACTION("an action"),
        TIME_OUT("a time-out");

        private final String words;

        Kind(String words) {
            this.words = words;
        }
    }

    TakenReply(Kind kind, String text, long value, Duration time) {
        this(kind, text, value, List.of(), null, time, null, null);
    }

    TakenReply pickedAs(String place) {
        return new TakenReply(kind, text, value, order, place, time, from, ruling);
    }

    static TakenReply text(String text, Duration time) {
        return new TakenReply(Kind.TEXT, text, 0, time);
    }

    static TakenReply timeOut(Duration time) {
        return new TakenReply(Kind.TIME_OUT, "", 0, time);
    }

    TakenReply by(Player player, @Nullable Verdict verdict) {
        return new TakenReply(kind, text, value, order, pick, time, player, verdict);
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
        return (int) (isCell() && value >= 0 ? value : valueOf(Kind.CHOICE));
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
        valueOf(isCell() ? kind : Kind.CELL);
        return CellReplies.named(text).get(0);
    }

    @Override
    public List<Cell> cells() {
        valueOf(Kind.CELLS);
        return CellReplies.named(text);
    }

    @Override
    public List<Integer> order() {
        valueOf(Kind.ORDER);
        return order;
    }

    @Override
    public Direction direction() {
        valueOf(Kind.DIRECTION);
        return Direction.valueOf(text.toUpperCase(Locale.ROOT));
    }

    @Override
    public boolean isAlternate() {
        return kind == Kind.ALTERNATE;
    }

    private boolean isCell() {
        return kind == Kind.CELL || kind == Kind.ALTERNATE;
    }

    private long valueOf(Kind wanted) {
        if (kind != wanted) {
            throw new IllegalStateException("The reply is " + kind.words + ", not " + wanted.words);
        }
        return value;
    }
}
