package dev.parlor.boggle.solver;

import java.util.Arrays;

/**
 * A rectangle of dice, on which neighbours include diagonals. A cell is {@code row * columns + column}.
 *
 * @param letters a letter of the alphabet for each cell, where q may be the tile Qu
 */
public record DiceBoard(int rows, int columns, String letters, Alphabet alphabet) {
    /** The most rows or columns. */
    public static final int LARGEST = 50;

    private static final int[] POINTS_BY_LENGTH = {0, 0, 0, 1, 1, 2, 3, 5, 11};

    public DiceBoard {
        if (rows < 1 || columns < 1 || rows > LARGEST || columns > LARGEST || letters.length() != rows * columns) {
            throw new IllegalArgumentException("Not a board of " + rows + "x" + columns + ": " + letters);
        }
        for (int cell = 0; cell < letters.length(); cell++) {
            if (!alphabet.has(letters.charAt(cell))) {
                throw new IllegalArgumentException("Not the letters of a board: " + letters);
            }
        }
    }

    /** Makes a board of A to Z with Qu. */
    public DiceBoard(int rows, int columns, String letters) {
        this(rows, columns, letters, Alphabet.A_TO_Z);
    }

    /** Returns the official points of a word with this many letters, of which Qu is two. */
    public static int points(int length) {
        return POINTS_BY_LENGTH[Math.min(length, POINTS_BY_LENGTH.length - 1)];
    }

    public int cells() {
        return letters.length();
    }

    /** Returns the number of a cell's letter in the alphabet. */
    int letter(int cell) {
        return alphabet.numbers[letters.charAt(cell)];
    }

    /** Whether a cell has a letter past the alphabet's 26th. */
    boolean hasFurtherLetter() {
        return alphabet.letters().length() > Lexicon.DIRECT_LETTERS
                && letters.chars().anyMatch(letter -> alphabet.numbers[letter] >= Lexicon.DIRECT_LETTERS);
    }

    /** Returns the letters that a cell adds to a word. */
    public String tile(int cell) {
        return alphabet.width(letters.charAt(cell)) == 2 ? "qu" : letters.substring(cell, cell + 1);
    }

    /** Returns the cells that touch this one, in order. */
    public int[] neighbours(int cell) {
        int[] found = new int[8];
        int count = 0;
        for (int row = Math.max(0, cell / columns - 1); row <= Math.min(rows - 1, cell / columns + 1); row++) {
            for (int column = Math.max(0, cell % columns - 1);
                    column <= Math.min(columns - 1, cell % columns + 1);
                    column++) {
                if (row * columns + column != cell) {
                    found[count++] = row * columns + column;
                }
            }
        }
        return Arrays.copyOf(found, count);
    }
}
