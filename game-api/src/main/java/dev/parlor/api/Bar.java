package dev.parlor.api;

import static java.util.Objects.requireNonNull;

import dev.parlor.api.data.Block;
import dev.parlor.api.data.Built;
import java.util.OptionalInt;

/** One entry of {@link Screen#withChart}. */
public final class Bar extends Built<Block.Chart.Entry> {
    private Bar(Text label, OptionalInt value, boolean right) {
        super(new Block.Chart.Entry(requireNonNull(label), value, right));
    }

    /** A bar of some length. */
    public static Bar of(String label, int value) {
        return of(Text.literal(label), value);
    }

    /** A bar of some length, with a label from the game's bundle. */
    public static Bar of(Text label, int value) {
        return new Bar(label, OptionalInt.of(value), false);
    }

    /** A label alone, as for a choice that is still being answered. */
    public static Bar of(String label) {
        return new Bar(Text.literal(label), OptionalInt.empty(), false);
    }

    /** Marks it as a right answer, or not. */
    public Bar right(boolean whether) {
        return new Bar(data.label(), data.value(), whether);
    }
}
