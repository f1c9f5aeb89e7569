package dev.parlor.boggle.solver;

/**
 * The search for boards whose repeated letters spell the same thing along too many paths to try them all. It walks the
 * trie rather than the board, drops every prefix that the board lacks the dice for or could not spell even if dice
 * could be used twice, and asks a {@link Tracer} for one path for each word that is left.
 *
 * <p>A set of cells is a long for each row, with a bit for each column.
 */
final class WordByWordSearch {
    private final Lexicon lexicon;
    private final DiceBoard board;
    private final Finds finds;
    private final Effort effort = new Effort();
    private final Tracer tracer;
    private final long[][] cellsOfLetter;
    private final int[] diceLeft = new int[Alphabet.MOST_LETTERS];

    /** For each tile of the prefix, the cells that the tiles before it lead to. */
    private final long[][] reached;

    /** Those of the reached cells that also lead on to the end of the word. */
    private final long[][] allowed;

    WordByWordSearch(Lexicon lexicon, DiceBoard board, Finds finds) {
        this.lexicon = lexicon;
        this.board = board;
        this.finds = finds;
        tracer = new Tracer(board, effort);
        cellsOfLetter = new long[Alphabet.MOST_LETTERS][board.rows()];
        reached = new long[board.cells()][board.rows()];
        allowed = new long[board.cells()][board.rows()];
        for (int cell = 0; cell < board.cells(); cell++) {
            int letter = board.letter(cell);
            cellsOfLetter[letter][cell / board.columns()] |= 1L << (cell % board.columns());
            diceLeft[letter]++;
        }
    }

    /** Finds every word not yet found. It keeps its own stack, since a word may have 2,500 tiles. */
    void run() {
        int[] nodes = new int[board.cells() + 1];
        long[] untried = new long[board.cells() + 1];
        int[] prefix = new int[board.cells() + 1];
        nodes[0] = Lexicon.ROOT;
        untried[0] = lexicon.nextLetters(Lexicon.ROOT);
        int depth = 0;
        while (depth > 0 || untried[0] != 0) {
            if (untried[depth] == 0) {
                diceLeft[prefix[--depth]]++;
                continue;
            }
            int letter = Long.numberOfTrailingZeros(untried[depth]);
            untried[depth] &= untried[depth] - 1;
            int node = lexicon.child(nodes[depth], letter);
            if (diceLeft[letter] > 0 && reach(depth, letter) && mayGoOn(node, depth + 1)) {
                diceLeft[letter]--;
                prefix[depth++] = letter;
                nodes[depth] = node;
                untried[depth] = lexicon.nextLetters(node);
            }
        }
    }

    private boolean reach(int depth, int letter) {
        if (depth == 0) {
            System.arraycopy(cellsOfLetter[letter], 0, reached[0], 0, board.rows());
            return true;
        }
        return keepTouching(cellsOfLetter[letter], reached[depth - 1], reached[depth]);
    }

    /** Traces the word that ends here, if one does. A word that has no path begins no word that has one. */
    private boolean mayGoOn(int node, int length) {
        if (!lexicon.isWord(node) || finds.has(node)) {
            return true;
        }
        System.arraycopy(reached[length - 1], 0, allowed[length - 1], 0, board.rows());
        for (int tile = length - 2; tile >= 0; tile--) {
            keepTouching(reached[tile], allowed[tile + 1], allowed[tile]);
        }
        int[] path = new int[length];
        if (!tracer.trace(allowed, path)) {
            return false;
        }
        finds.add(node, path, length);
        return true;
    }

    /** Keeps those of the cells that touch one of the others, and says whether there are any. */
    private boolean keepTouching(long[] cells, long[] others, long[] kept) {
        effort.spend(cells.length);
        long any = 0;
        for (int row = 0; row < cells.length; row++) {
            long aboveOrBelow = (row > 0 ? others[row - 1] : 0) | (row + 1 < cells.length ? others[row + 1] : 0);
            long beside = aboveOrBelow | others[row];
            kept[row] = cells[row] & (aboveOrBelow | beside << 1 | beside >>> 1);
            any |= kept[row];
        }
        return any != 0;
    }
}
