package dev.parlor.api;

import static java.util.Objects.requireNonNull;

/** What one cell of a {@link Board} shows: a face of a few characters, and what that means. */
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
        SECOND("{}", "O");

        private final String signs;
        private final String blank;

        Style(String signs, String blank) {
            this.signs = signs;
            this.blank = blank;
        }
    }

    private static final int LONGEST_FACE = 8;

    private final String face;
    private final Style style;
    private final boolean marked;

    private Tile(String face, Style style, boolean marked) {
        this.face = face;
        this.style = requireNonNull(style);
        this.marked = marked;
    }

    /** A plain tile. Its face has at most 8 characters, and reads best with one or two. */
    public static Tile of(String face) {
        Require.that(
                face.codePointCount(0, face.length()) <= LONGEST_FACE,
                "A tile's face has at most " + LONGEST_FACE + " characters, unlike '" + face + "'");
        return new Tile(face, Style.PLAIN, false);
    }

    /** A tile without a face. */
    public static Tile of(Style style) {
        return new Tile("", style, false);
    }

    /** Sets what it means. */
    public Tile in(Style meaning) {
        return new Tile(face, meaning, marked);
    }

    /** Draws the eye to it or not, as for the latest move or a winning line. */
    public Tile marked(boolean whether) {
        return new Tile(face, style, whether);
    }

    /** Returns its face, which may be empty. */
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

    /** Returns it as plain text: the face between two signs that tell the style, as in {@code [E]}.  */
    @Override
    public String toString() {
        String inside = !face.isEmpty() ? face : style.blank.isEmpty() ? " " : style.blank;
        return style.signs.charAt(0) + inside + style.signs.charAt(1);
    }
}
