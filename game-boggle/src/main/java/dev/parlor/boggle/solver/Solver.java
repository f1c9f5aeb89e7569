package dev.parlor.boggle.solver;

import dev.parlor.api.InputException;
import java.util.List;

/** Finds the words on boards. It keeps scratch space between boards, so each thread needs its own. */
public final class Solver {
    private final Lexicon lexicon;
    private final FrontierScorer scorer;

    public Solver(Lexicon lexicon) {
        this.lexicon = lexicon;
        scorer = new FrontierScorer(lexicon);
    }

    /**
     * Returns the points of all the words on a board, each counted once.
     *
     * @throws InputException if the board and the words are too repetitive to search
     */
    public int score(DiceBoard board) {
        int score = checked(board).hasFurtherLetter() ? FrontierScorer.GAVE_UP : scorer.score(board);
        return score != FrontierScorer.GAVE_UP ? score : search(board, false).score();
    }

    /**
     * Returns each word on a board once, alphabetically, with one of its paths.
     *
     * @throws InputException if the board and the words are too repetitive to search, or the words too many to list
     */
    public List<Word> solve(DiceBoard board) {
        return search(checked(board), true).alphabetically();
    }

    private DiceBoard checked(DiceBoard board) {
        if (!board.alphabet().equals(lexicon.alphabet())) {
            throw new IllegalArgumentException(
                    "The board has " + board.alphabet() + " and the words " + lexicon.alphabet());
        }
        return board;
    }

    private Finds search(DiceBoard board, boolean listing) {
        Finds finds = new Finds(lexicon, board, listing);
        if (!new PlainSearch(lexicon, board, finds).run()) {
            new WordByWordSearch(lexicon, board, finds).run();
        }
        return finds;
    }
}
