package dev.parlor.api.data;

import dev.parlor.api.Board;
import dev.parlor.api.Picture;
import dev.parlor.api.Speech;
import dev.parlor.api.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The part of a seat's view that stays in place: blocks from the top down, and what is read aloud. */
public record Panel(List<Block> blocks, Optional<Speech> speech) {
    public static final Panel EMPTY = new Panel(List.of(), Optional.empty());

    public Panel with(Block block) {
        return over(new Panel(List.of(block), Optional.empty()));
    }

    /** Returns both as one, in which this one's speech counts first. */
    public Panel over(Panel lower) {
        List<Block> both = new ArrayList<>(blocks);
        both.addAll(lower.blocks);
        return new Panel(List.copyOf(both), speech.isPresent() ? speech : lower.speech);
    }

    public Panel saying(Optional<Speech> heard) {
        return new Panel(blocks, heard);
    }

    /** Returns it with each text of its blocks put into words. */
    public Panel worded(Function<Text, String> words) {
        return new Panel(blocks.stream().map(block -> block.worded(words)).toList(), speech);
    }

    public <T extends Block> Stream<T> all(Class<T> kind) {
        return blocks.stream().filter(kind::isInstance).map(kind::cast);
    }

    public <T extends Block> Optional<T> first(Class<T> kind) {
        return all(kind).findFirst();
    }

    /** Returns the board that cells are picked from. */
    public Optional<Board> board() {
        return all(Block.Tiles.class)
                .filter(tiles -> tiles.label().isEmpty())
                .map(Block.Tiles::board)
                .findFirst();
    }

    /** Returns the entries of its lists. */
    public Stream<Block.Items.Entry> entries() {
        return all(Block.Items.class).flatMap(items -> items.entries().stream());
    }

    /** Returns its pictures, those on tiles too. */
    public Stream<Picture> pictures() {
        return Stream.concat(
                all(Block.Image.class).map(Block.Image::picture),
                all(Block.Tiles.class)
                        .flatMap(tiles -> tiles.board().tiles())
                        .flatMap(tile -> tile.picture().stream()));
    }

    static List<Text> worded(List<Text> texts, Function<Text, String> words) {
        return texts.stream().map(text -> Text.literal(words.apply(text))).toList();
    }
}
