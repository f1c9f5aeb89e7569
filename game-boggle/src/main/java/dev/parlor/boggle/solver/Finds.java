package dev.parlor.boggle.solver;

import dev.parlor.api.InputException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/** The words found so far on one board, each counted once. */
final class Finds {
    /** Bounds the list to about 80 MB, counting in cells of a path. */
    private static final int MOST_LISTED_CELLS = 16_000_000;

    private static final int CELLS_OF_OVERHEAD_A_WORD = 32;

    private final Lexicon lexicon;
    private final DiceBoard board;
    private final boolean listing;
    private final BitSet seen = new BitSet();
    private final List<Word> words = new ArrayList<>();

    /** Each cell is boxed once, however many paths cross it. */
    private final Integer[] cells;

    private int listedCells;
    private int score;

    /** Makes an empty one, which keeps only the score unless it is listing. */
    Finds(Lexicon lexicon, DiceBoard board, boolean listing) {
        this.lexicon = lexicon;
        this.board = board;
        this.listing = listing;
        cells = new Integer[listing ? board.cells() : 0];
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] = cell;
        }
    }

    boolean has(int node) {
        return seen.get(node);
    }

    /** Adds the word that ends at a node, spelled by the start of a path, unless it is here already. */
    void add(int node, int[] path, int length) {
        if (has(node)) {
            return;
        }
        seen.set(node);
        score += lexicon.points(node);
        if (listing) {
            list(path, length);
        }
    }

    private void list(int[] path, int length) {
        listedCells += length + CELLS_OF_OVERHEAD_A_WORD;
        if (listedCells > MOST_LISTED_CELLS) {
            throw new InputException("This board holds too many words to list: more than " + words.size()
                    + ". Use a smaller board or a shorter dictionary.");
        }
        StringBuilder text = new StringBuilder();
        Integer[] steps = new Integer[length];
        for (int step = 0; step < length; step++) {
            steps[step] = cells[path[step]];
            text.append(board.tile(path[step]));
        }
        words.add(new Word(text.toString(), List.of(steps)));
    }

    int score() {
        return score;
    }

    List<Word> alphabetically() {
        words.sort(new ByText());
        return List.copyOf(words);
    }

    /** A class, because the first lambda costs a cold JVM tens of milliseconds. */
    private static final class ByText implements Comparator<Word> {
        @Override
        public int compare(Word one, Word other) {
            return one.text().compareTo(other.text());
        }
    }
}
