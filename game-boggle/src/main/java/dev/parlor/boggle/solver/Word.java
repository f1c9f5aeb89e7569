package dev.parlor.boggle.solver;

import java.util.List;

/** A word on a board, in lower case, with the cells that spell it. */
public record Word(String text, List<Integer> path) {
    public int points() {
        return DiceBoard.points(text.length());
    }
}
