package dev.parlor.boggle.solver;

/** The textbook search: from every cell, recurse into each unused neighbour for as long as the trie goes on. */
final class PlainSearch {
    /** Longer than any real word, and far from the end of any stack. */
    private static final int DEEPEST = 64;

    /** Several times what English takes on the richest boards. */
    private static final int STEPS_A_CELL = 8_000;

    private final Lexicon lexicon;
    private final Finds finds;
    private final int[] letters;
    private final int[][] neighbours;
    private final boolean[] used;
    private final int[] path = new int[DEEPEST];
    private int stepsLeft;

    PlainSearch(Lexicon lexicon, DiceBoard board, Finds finds) {
        this.lexicon = lexicon;
        this.finds = finds;
        letters = new int[board.cells()];
        neighbours = new int[board.cells()][];
        for (int cell = 0; cell < board.cells(); cell++) {
            letters[cell] = board.letter(cell);
            neighbours[cell] = board.neighbours(cell);
        }
        used = new boolean[board.cells()];
        stepsLeft = STEPS_A_CELL * board.cells();
    }

    /** Finds every word, or returns false having found some, if the paths are too many or too long. */
    boolean run() {
        for (int cell = 0; cell < letters.length; cell++) {
            int node = lexicon.child(Lexicon.ROOT, letters[cell]);
            if (node != Lexicon.NONE && !visit(cell, node, 0)) {
                return false;
            }
        }
        return true;
    }

    private boolean visit(int cell, int node, int depth) {
        if (depth == DEEPEST || --stepsLeft < 0) {
            return false;
        }
        path[depth] = cell;
        if (lexicon.isWord(node)) {
            finds.add(node, path, depth + 1);
        }
        used[cell] = true;
        for (int next : neighbours[cell]) {
            int child = used[next] ? Lexicon.NONE : lexicon.child(node, letters[next]);
            if (child != Lexicon.NONE && !visit(next, child, depth + 1)) {
                return false;
            }
        }
        used[cell] = false;
        return true;
    }
}
