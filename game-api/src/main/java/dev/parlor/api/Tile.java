package dev.parlor.api;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What one cell of a {@link Board} shows: a face, which the host fits to the cell, and what that means. */
public final class Tile {

    /** What a tile means. Each display gives a style its own colour and its own shape. Later versions may add styles. */
    public enum Style {
        /** Something that was played or uncovered. */
        PLAIN("  ", ""),
        /** A free place. */
        EMPTY("  ", "."),
        /** A place for the next letter of the reply. A browser shows the letters there as they are typed. */
        INPUT("  ", "_"),
        /** Not yet uncovered. */
        COVERED("##", "#"),
        /** Given by the puzzle, and not to be changed. */
        FIXED("::", ""),
        /** Right. */
        RIGHT("[]", ""),
        /** Nearly right. */
        NEAR("()", ""),
        /** Ruled out. */
        ABSENT("--", ""),
        /** A mistake or a danger. */
        WRONG("!!", ""),
        /** A piece of the first side. */
        FIRST("<>", "X"),
        /** A piece of the second side. */
        SECOND("{}", "O"),
        /** No part of the puzzle, as a black square of a crossword is. It cannot be picked. */
        BLOCKED("%%", "%"),
        /** Small notes that the player has made. */
        PENCIL("''", "");

        private final String signs;
        private final String blank;

        Style(String signs, String blank) {
            this.signs = signs;
            this.blank = blank;
        }
    }

    /** The most characters that a face may have. How many fit depends on the board, and {@code parlor check} tells. */
    public static final int LONGEST_FACE = 80;

    private static final int LONGEST_ON_A_SQUARE = 4;
    private static final int LONGEST_CORNER = 3;
    private static final int GROUPS = 6;

    private final String face;
    private Style style = Style.PLAIN;
    private boolean marked;
    private boolean card;
    private String corner = "";
    private int group;
    private @Nullable Picture picture;
    private @Nullable Cell origin;

    private Tile(String face) {
        this.face = face;
    }

    /** A plain tile. One whose face has more than four characters is a {@link #card}. */
    public static Tile of(String face) {
        Require.that(
                length(face) <= LONGEST_FACE,
                "A tile's face has at most " + LONGEST_FACE + " characters, unlike '" + face + "'");
        return new Tile(face);
    }

    /** A tile without a face. */
    public static Tile of(Style style) {
        return of("").in(style);
    }

    /**
     * A card with a picture.
     *
     * @param fallback what a terminal shows and a screen reader says in its place
     */
    public static Tile of(Picture picture, String fallback) {
        Require.that(!fallback.isBlank(), "A picture needs words for those who cannot see it");
        Tile tile = card(fallback);
        tile.picture = requireNonNull(picture);
        return tile;
    }

    /**
     * A tile for a word or a phrase. A board with a card has wide cells, so lay one face down as {@code
     * card("").in(COVERED)}.
     */
    public static Tile card(String face) {
        Tile tile = of(face);
        tile.card = true;
        return tile;
    }

    /** Sets what it means. */
    public Tile in(Style meaning) {
        Tile copy = copy();
        copy.style = requireNonNull(meaning);
        return copy;
    }

    /** Draws the eye to it or not, as for the latest move or a winning line. */
    public Tile marked(boolean whether) {
        Tile copy = copy();
        copy.marked = whether;
        return copy;
    }

    /** Sets up to three small characters in its corner, such as the number of a clue. */
    public Tile withCorner(String label) {
        Require.that(length(label) <= LONGEST_CORNER, "A corner has room for 3 characters, unlike '" + label + "'");
        Tile copy = copy();
        copy.corner = label;
        return copy;
    }

    /** Puts it in a group from 1 to 6, each of which has its own colour and sign, or with 0 in none. */
    public Tile inGroup(int number) {
        Require.that(number >= 0 && number <= GROUPS, "A group is from 0 to " + GROUPS + ", not " + number);
        Tile copy = copy();
        copy.group = number;
        return copy;
    }

    /** Says where it lay on the board before, so that it is seen to slide. One with a face of its own is anyway. */
    public Tile movedFrom(Cell before) {
        Tile copy = copy();
        copy.origin = requireNonNull(before);
        return copy;
    }

    /** Returns its face, which may be empty, or the words for its picture. */
    public String face() {
        return face;
    }

    /** Returns what it means. */
    public Style style() {
        return style;
    }

    /** Returns whether it draws the eye. */
    public boolean isMarked() {
        return marked;
    }

    /** Returns whether it needs a wide cell. */
    public boolean isCard() {
        return card || (style != Style.PENCIL && length(face) > LONGEST_ON_A_SQUARE);
    }

    /** Returns what stands in its corner, which may be empty. */
    public String corner() {
        return corner;
    }

    /** Returns its group, or 0. */
    public int group() {
        return group;
    }

    /** Returns its picture, if it has one. */
    public Optional<Picture> picture() {
        return Optional.ofNullable(picture);
    }

    /** Returns where it lay before, if that was said. */
    public Optional<Cell> origin() {
        return Optional.ofNullable(origin);
    }

    /** Returns it as plain text: the face between two signs that tell the style, as in {@code [E]}. Its corner
     * stands before the face, and its group after a slash.
     */
    @Override
    public String toString() {
        String inside = !face.isEmpty() ? face : style.blank.isEmpty() ? " " : style.blank;
        return style.signs.charAt(0)
                + corner
                + (!corner.isEmpty() && Character.isDigit(inside.charAt(0)) ? ":" : "")
                + inside
                + (group == 0 ? "" : "/" + group)
                + style.signs.charAt(1);
    }

    private static int length(String text) {
        return text.codePointCount(0, text.length());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Tile tile && tile.parts().equals(parts());
    }

    @Override
    public int hashCode() {
        return parts().hashCode();
    }

    private List<@Nullable Object> parts() {
        return Arrays.<@Nullable Object>asList(face, style, marked, card, corner, group, picture, origin);
    }

    private Tile copy() {
        Tile copy = new Tile(face);
        copy.style = style;
        copy.marked = marked;
        copy.card = card;
        copy.corner = corner;
        copy.group = group;
        copy.picture = picture;
        copy.origin = origin;
        return copy;
    }
}
