package dev.parlor.api;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.parlor.api.data.Block;
import dev.parlor.api.data.Built;
import dev.parlor.api.data.Data;
import dev.parlor.api.data.Panel;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A panel for {@link Player#draw}: blocks that each kind of display shows in its own way. The first board has a place of
 * its own, and the other blocks stand in their order beside it, or under it on a phone. All of
 * it may reach the player's device, so put in only what they may see.
 */
public final class Screen extends Built<Panel> {
    private Screen(Panel panel) {
        super(panel);
    }

    /** A screen without blocks. Drawing it clears the panel. */
    public static Screen empty() {
        return new Screen(Panel.EMPTY);
    }

    /** Adds a line of text. */
    public Screen withText(String text) {
        return withText(Text.literal(text));
    }

    /** As {@link #withText(String)}, from the game's bundle. */
    public Screen withText(Text text) {
        return with(new Block.Note(requireNonNull(text)));
    }

    /** Adds a row of letter slots. An empty string is a hidden letter, which line mode prints as {@code *}. */
    public Screen withSlots(List<String> letters) {
        return with(new Block.Slots(List.copyOf(letters)));
    }

    /**
     * Adds a board of {@linkplain Board#asDice dice}, with a path marked on it.
     *
     * @param path the tiles to mark in order, each as {@code row * columns + column}; it may be empty
     */
    public Screen withGrid(List<List<String>> rows, List<Integer> path) {
        Require.that(!rows.isEmpty() && !rows.get(0).isEmpty(), "A grid needs at least one tile");
        int columns = rows.get(0).size();
        List<List<String>> tiles = rectangle(rows, columns);
        Board board = Board.of(
                tiles.size(), columns, cell -> Tile.of(tiles.get(cell.row()).get(cell.column())));
        return withBoard(board.asDice()
                .withPath(path.stream()
                        .map(tile -> Cell.at(tile / columns, tile % columns))
                        .toList()));
    }

    /** Adds a bar that shows {@code value} out of {@code max}. */
    public Screen withMeter(String label, int value, int max) {
        return withMeter(Text.literal(label), value, max);
    }

    /** As {@link #withMeter(String, int, int)}, with a label from the game's bundle. */
    public Screen withMeter(Text label, int value, int max) {
        Require.that(0 <= value && value <= max, "A meter cannot show " + value + " out of " + max);
        return with(new Block.Meter(requireNonNull(label), value, max));
    }

    /** Adds a table, whose rows are each as long as its header. */
    public Screen withTable(List<String> header, List<List<String>> rows) {
        return withTable(Stream.concat(Stream.of(header), rows.stream())
                .map(row -> row.stream().map(Text::literal).toList())
                .toList());
    }

    /** Adds a table with words from the game's bundle. Its first row is the header. */
    public Screen withTable(List<List<Text>> rows) {
        Require.that(!rows.isEmpty(), "A table needs a header");
        return with(new Block.Table(rectangle(rows, rows.get(0).size())));
    }

    /** Adds a board. Cells are picked and words are traced on the first one. */
    public Screen withBoard(Board board) {
        return with(new Block.Tiles(requireNonNull(board)));
    }

    /** Adds a small board that is only looked at, such as a player's own fleet or the next piece. */
    public Screen withSideBoard(String label, Board board) {
        return withSideBoard(Text.literal(label), board);
    }

    /** As {@link #withSideBoard(String, Board)}, with a label from the game's bundle. */
    public Screen withSideBoard(Text label, Board board) {
        return with(new Block.Tiles(requireNonNull(board), Optional.of(label)));
    }

    /** Adds a list, such as clues or words to find. */
    public Screen withList(List<Item> items) {
        return with(new Block.Items(items.stream().map(Data::of).toList()));
    }

    /** Adds up to four rows of up to ten keys, on which a browser types the reply. Each types its face. */
    public Screen withKeys(List<List<Tile>> rows) {
        Require.that(
                !rows.isEmpty()
                        && rows.stream()
                                .flatMap(List::stream)
                                .noneMatch(key -> key.face().isEmpty()),
                "Every key needs a face");
        return with(new Block.Keyboard(rows.stream().map(List::copyOf).toList(), false));
    }

    /**
     * Adds a keyboard of the letters A to Z, on which a browser can type the reply.
     *
     * @param styles of some letters, in either case. Any other character in it gets a key of its own.
     */
    public Screen withKeyboard(Map<Character, Tile.Style> styles) {
        Map<Character, Tile.Style> left = new TreeMap<>();
        styles.forEach((letter, style) -> left.put(Character.toUpperCase(letter), style));
        List<List<Tile>> rows = new ArrayList<>();
        for (String letters : List.of("QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM")) {
            List<Tile> row = new ArrayList<>();
            for (int i = 0; i < letters.length(); i++) {
                char letter = letters.charAt(i);
                row.add(Tile.of("" + letter).in(requireNonNullElse(left.remove(letter), Tile.Style.PLAIN)));
            }
            rows.add(List.copyOf(row));
        }
        Require.that(left.size() <= 10, "A keyboard has room for 10 more keys, not " + left.size());
        if (!left.isEmpty()) {
            rows.add(
                    0,
                    left.entrySet().stream()
                            .map(key -> Tile.of("" + key.getKey()).in(key.getValue()))
                            .toList());
        }
        return with(new Block.Keyboard(List.copyOf(rows), true));
    }

    /**
     * Adds a picture.
     *
     * @param fallback what a terminal shows and a screen reader says in its place. The game must be playable from it.
     */
    public Screen withPicture(Picture picture, String fallback) {
        return withPicture(picture, Text.literal(fallback));
    }

    /** As {@link #withPicture(Picture, String)}, with a fallback from the game's bundle. */
    public Screen withPicture(Picture picture, Text fallback) {
        requireNonNull(picture);
        Require.that(!fallback.key().isBlank(), "A picture needs words for those who cannot see it");
        return with(new Block.Image(picture, fallback));
    }

    /** Adds bars, of which a full one stands for {@code most}. Each has the colour and shape of the choice in its place. */
    public Screen withChart(List<Bar> bars, int most) {
        return with(new Block.Chart(bars.stream().map(Data::of).toList(), Math.max(1, most)));
    }

    /** Adds text in letters of one width, whose spaces and line breaks are kept. */
    public Screen withPreformatted(String text) {
        return with(new Block.Preformatted(requireNonNull(text)));
    }

    /** Sets words that are read aloud at each prompt while this is the panel, and again if the player asks. */
    public Screen withSpeech(Text words) {
        return withSpeech(Speech.of(words));
    }

    /** As {@link #withSpeech(Text)}, in another language or as a dictation. */
    public Screen withSpeech(Speech heard) {
        return new Screen(data.saying(Optional.of(heard)));
    }

    private Screen with(Block block) {
        return new Screen(data.with(block));
    }

    private static <T> List<List<T>> rectangle(List<List<T>> rows, int columns) {
        List<List<T>> copy = new ArrayList<>();
        for (List<T> row : rows) {
            Require.that(row.size() == columns, "A row has " + row.size() + " cells where " + columns + " belong");
            copy.add(List.copyOf(row));
        }
        return List.copyOf(copy);
    }
}
