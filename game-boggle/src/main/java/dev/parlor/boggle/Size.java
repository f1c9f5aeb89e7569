package dev.parlor.boggle;

import dev.parlor.boggle.solver.DiceBoard;

/** A size of board, with the fewest letters that a word needs on it. */
enum Size {
    FOUR(4, 3),
    FIVE(5, 4),
    SIX(6, 4);

    final int side;
    final int shortestWord;

    Size(int side, int shortestWord) {
        this.side = side;
        this.shortestWord = shortestWord;
    }

    static Size withSide(int side) {
        return values()[side - FOUR.side];
    }

    /** Returns the size whose rules fit a board of any shape. */
    static Size suiting(DiceBoard board) {
        return board.cells() < FIVE.side * FIVE.side ? FOUR : FIVE;
    }
}
