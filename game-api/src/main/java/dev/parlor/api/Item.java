package dev.parlor.api;

import static java.util.Objects.requireNonNull;

import dev.parlor.api.data.Block;
import dev.parlor.api.data.Built;
import java.util.List;

/** One entry of {@link Screen#withList}, such as a clue or a word to find. */
public final class Item extends Built<Block.Items.Entry> {
    private Item(Text text, String detail, boolean done, List<Cell> cells, String key) {
        super(new Block.Items.Entry(requireNonNull(text), requireNonNull(detail), done, List.copyOf(cells), key));
    }

    /** An entry with these words. */
    public static Item of(String text) {
        return of(Text.literal(text));
    }

    /** As {@link #of(String)}, from the game's bundle. */
    public static Item of(Text text) {
        return new Item(text, "", false, List.of(), "");
    }

    /** Ticks it off, or not. */
    public Item done(boolean whether) {
        return new Item(data.text(), data.detail(), whether, data.cells(), data.key());
    }

    /** Sets more words, such as a meaning. A browser shows them when the entry is tapped. */
    public Item withDetail(String words) {
        return new Item(data.text(), words, data.done(), data.cells(), data.key());
    }

    /** Names its cells on the board, through which a browser draws a line when the entry is tapped. */
    public Item at(List<Cell> cells) {
        return new Item(data.text(), data.detail(), data.done(), cells, data.key());
    }

    /**
     * Gives it a short name. While the prompt has {@linkplain Prompt#withAction an action} with this key, the entry
     * stands in for its button: a tap on it, or on one of its cells, takes the action.
     */
    public Item withKey(String key) {
        return new Item(data.text(), data.detail(), data.done(), data.cells(), requireNonNull(key));
    }
}
