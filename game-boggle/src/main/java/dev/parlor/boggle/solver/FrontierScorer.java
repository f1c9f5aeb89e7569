package dev.parlor.boggle.solver;

import java.util.Arrays;

/**
 * Scores a board of up to 32 cells, all among the alphabet's first 26 letters. {@link PlainSearch} is the plain
 * version, and a property test holds the two equal.
 *
 * <p>A recursive search loses most of its time to branches that the processor cannot predict: is this neighbour free,
 * does its letter go on, is that a word? Here all the paths of one length grow together in a flat loop with no such
 * branch. A set of cells is an int; the loop always writes, and moves its write index on by a computed amount, which
 * is 0 to drop what it wrote. The paths are independent, so their cache misses in the trie overlap too.
 *
 * <p>The loop is short of registers, and each array takes two, so its tables and lists are all parts of one array.
 * Small changes move its speed by a tenth: run BoggleSpeed after any.
 */
final class FrontierScorer {
    static final int GAVE_UP = -1;

    private static final int HALF_ALPHABET = 13;
    private static final int HALF_MASK = (1 << HALF_ALPHABET) - 1;
    private static final int MOST_NEIGHBOURS = 8;
    private static final long LOW_INT = 0xffffffffL;
    private static final long HIGH_INT = ~LOW_INT;

    // Where each part of the work array starts. Where a long holds two things, the first named is the high int.

    /** For a set of letters from one half of the alphabet: all cells, and the cells that show those letters. */
    private static final int FIRST_HALF = 0;

    private static final int SECOND_HALF = FIRST_HALF + (1 << HALF_ALPHABET);

    /** For a cell: the letters before its own. */
    private static final int EARLIER_LETTERS = SECOND_HALF + (1 << HALF_ALPHABET);

    /** For a cell: all other cells, and its neighbours. */
    private static final int OTHERS_AND_NEIGHBOURS = EARLIER_LETTERS + Integer.SIZE;

    /** The nodes of the words found, with repeats. */
    private static final int FINDS = OTHERS_AND_NEIGHBOURS + Integer.SIZE;

    /**
     * Paths, shortest first, in slots of two longs: the free and the onward cells, then the node. A path owns a slot
     * for each onward cell, but only the first is written.
     */
    private static final int PATHS = FINDS + (1 << 15);

    private static final int SLOT = 2;
    private static final int END = PATHS + SLOT * 80_000;

    private final long[] trie;
    private final byte[] numbers;
    private final long[] work = new long[END];

    /** The last stays empty: it is where the lowest of no letters points. */
    private final int[] cellsOfLetter = new int[Integer.SIZE + 1];

    private int rows;
    private int columns;
    private int boardLetters;
    private int findsEnd;

    /** For each node, the last board that counted it. */
    private final byte[] stamps;

    private int stamp;

    FrontierScorer(Lexicon lexicon) {
        trie = lexicon.nodes;
        numbers = lexicon.alphabet().numbers;
        stamps = new byte[trie.length];
    }

    /** Returns the score, or {@link #GAVE_UP} if the board has too many cells or too many paths. */
    int score(DiceBoard board) {
        if (board.cells() > Integer.SIZE) {
            return GAVE_UP;
        }
        if (board.rows() != rows || board.columns() != columns) {
            learnShape(board);
        }
        learnLetters(board.letters());
        work[PATHS] = cellsShowing(work, (int) trie[Lexicon.ROOT] & boardLetters);
        work[PATHS + 1] = trie[Lexicon.ROOT];
        findsEnd = FINDS;
        int from = PATHS;
        int to = from + SLOT * Integer.bitCount((int) work[PATHS]);
        while (from < to) {
            if (to + MOST_NEIGHBOURS * (to - from) > END || findsEnd + (to - from) / SLOT > PATHS) {
                return GAVE_UP;
            }
            int end = grow(from, to);
            from = to;
            to = end;
        }
        return tally();
    }

    private void learnShape(DiceBoard board) {
        rows = board.rows();
        columns = board.columns();
        for (int cell = 0; cell < board.cells(); cell++) {
            work[OTHERS_AND_NEIGHBOURS + cell] = ~(1L << cell) << 32;
            for (int neighbour : board.neighbours(cell)) {
                work[OTHERS_AND_NEIGHBOURS + cell] |= 1L << neighbour;
            }
        }
    }

    private void learnLetters(String letters) {
        Arrays.fill(cellsOfLetter, 0);
        int present = 0;
        for (int cell = 0; cell < letters.length(); cell++) {
            int letter = numbers[letters.charAt(cell)];
            cellsOfLetter[letter] |= 1 << cell;
            work[EARLIER_LETTERS + cell] = (1L << letter) - 1;
            present |= 1 << letter;
        }
        boardLetters = present;
        tabulate(FIRST_HALF, present & HALF_MASK, 0);
        tabulate(SECOND_HALF, present >>> HALF_ALPHABET, HALF_ALPHABET);
    }

    /**
     * Fills in only the subsets of the board's letters, smallest first: nothing else is looked up. Each waits for a
     * smaller one, so a turn of the loop writes four: with and without each of the first two letters.
     */
    private void tabulate(int table, int present, int firstLetter) {
        int first = Integer.lowestOneBit(present);
        int second = Integer.lowestOneBit(present - first);
        int others = present - first - second;
        int cellsOfFirst = cellsOfLowest(first << firstLetter);
        int cellsOfSecond = cellsOfLowest(second << firstLetter);
        work[table] = HIGH_INT;
        int set = 0;
        do {
            long cells = work[table + (set & (set - 1))] | cellsOfLowest(set << firstLetter);
            work[table + set] = cells;
            work[table + set + first] = cells | cellsOfFirst;
            work[table + set + second] = cells | cellsOfSecond;
            work[table + set + first + second] = cells | cellsOfFirst | cellsOfSecond;
            set = (set - others) & others;
        } while (set != 0);
    }

    private int cellsOfLowest(int letters) {
        return cellsOfLetter[Integer.numberOfTrailingZeros(letters)];
    }

    private static long cellsShowing(long[] work, int letters) {
        return work[FIRST_HALF + (letters & HALF_MASK)] | work[SECOND_HALF + (letters >>> HALF_ALPHABET)];
    }

    /** Extends the paths in these slots to each onward cell, notes the words, and returns where the new slots end. */
    private int grow(int from, int to) {
        long[] work = this.work;
        long[] trie = this.trie;
        int letters = boardLetters;
        int found = findsEnd;
        int end = to;
        long rest = 0;
        long lastNode = 0;
        for (int slot = from; slot < to; slot += SLOT) {
            // Reading the slot whether or not it was written lets the compiler use conditional moves.
            long cells = work[slot];
            long node = work[slot + 1];
            if ((int) rest != 0) {
                cells = rest;
                node = lastNode;
            }
            rest = cells & (cells - 1);
            lastNode = node;
            int cell = Long.numberOfTrailingZeros(cells);
            int index = (int) (node >>> 32) + Long.bitCount(node & work[EARLIER_LETTERS + cell]);
            long freeAndNear = ((cells & HIGH_INT) | cells >>> 32) & work[OTHERS_AND_NEIGHBOURS + cell];
            work[found] = index;
            long child = trie[index];
            work[end + 1] = child;
            found += (int) child >>> Lexicon.WORD_BIT;
            long freeAndOnward = freeAndNear & cellsShowing(work, (int) child & letters);
            work[end] = freeAndOnward;
            end += SLOT * Integer.bitCount((int) freeAndOnward);
        }
        findsEnd = found;
        return end;
    }

    private int tally() {
        if (++stamp > Byte.MAX_VALUE) {
            Arrays.fill(stamps, (byte) 0);
            stamp = 1;
        }
        int now = stamp;
        int score = 0;
        for (int find = FINDS; find < findsEnd; find++) {
            int index = (int) work[find];
            int unlessCounted = (stamps[index] - now) >> 31;
            score += Lexicon.pointsOf(trie[index]) & unlessCounted;
            stamps[index] = (byte) now;
        }
        return score;
    }
}
