package dev.parlor.boggle;

import dev.parlor.api.InputException;
import dev.parlor.api.Screen;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;

/** The classic board: four rows of four letters, on which words run across and down but not diagonally. */
public final class BoggleBoard {
    private static final int SIZE = 4;

    private final char[][] letters = new char[SIZE][SIZE];

    private BoggleBoard() {}

    /** Fills a board row by row with the random letters of a seed. */
    public static BoggleBoard fill(long seed) {
        Random random = new Random(seed);
        BoggleBoard board = new BoggleBoard();
        for (char[] row : board.letters) {
            for (int column = 0; column < SIZE; column++) {
                row[column] = (char) ('A' + random.nextInt(26));
            }
        }
        return board;
    }

    /** Fills a board with given letters, such as {@code LSYU/PRAU/AKWV/LNAP}. */
    public static BoggleBoard fill(String text) {
        if (!text.strip().matches("[A-Za-z]{4}([/, ]*[A-Za-z]{4}){3}/?")) {
            throw new InputException("'" + text + "' is not four rows of four letters, such as LSYU/PRAU/AKWV/LNAP.");
        }
        String all = text.replaceAll("[^A-Za-z]", "").toUpperCase(Locale.ROOT);
        BoggleBoard board = new BoggleBoard();
        for (int row = 0; row < SIZE; row++) {
            all.getChars(row * SIZE, (row + 1) * SIZE, board.letters[row], 0);
        }
        return board;
    }

    /** Shows the board, with the cells of a path marked. */
    public Screen show(List<Integer> path) {
        List<List<String>> rows = new ArrayList<>();
        for (char[] row : letters) {
            rows.add(new String(row).chars().mapToObj(Character::toString).toList());
        }
        return Screen.empty().withGrid(rows, path);
    }

    /** Returns the cells that spell a word, each as {@code row * 4 + column}, or nothing if it is not on the board. */
    public Optional<List<Integer>> find(String word) {
        String wanted = word.toUpperCase(Locale.ROOT);
        List<Integer> path = new ArrayList<>();
        for (int cell = 0; cell < SIZE * SIZE && !wanted.isEmpty(); cell++) {
            if (search(wanted, cell / SIZE, cell % SIZE, path)) {
                return Optional.of(List.copyOf(path));
            }
        }
        return Optional.empty();
    }

    /** Extends the path through this cell to the end of the word, or leaves it as it was. */
    private boolean search(String word, int row, int column, List<Integer> path) {
        boolean onBoard = row >= 0 && row < SIZE && column >= 0 && column < SIZE;
        int cell = row * SIZE + column;
        if (!onBoard || path.contains(cell) || letters[row][column] != word.charAt(path.size())) {
            return false;
        }
        path.add(cell);
        if (path.size() == word.length()
                || search(word, row - 1, column, path)
                || search(word, row, column + 1, path)
                || search(word, row + 1, column, path)
                || search(word, row, column - 1, path)) {
            return true;
        }
        path.remove(path.size() - 1);
        return false;
    }
}
