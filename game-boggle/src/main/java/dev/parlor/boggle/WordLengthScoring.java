package dev.parlor.boggle;

import dev.parlor.api.Attempt;
import dev.parlor.api.Scoring;
import dev.parlor.boggle.solver.DiceBoard;
import java.util.List;

/** Boggle's table of points by the length of a word. A hint costs one point. */
final class WordLengthScoring implements Scoring {

    @Override
    public int points(Attempt attempt, List<Attempt> earlier) {
        if (attempt.isHint()) {
            return -1;
        }
        return attempt.isRight() ? DiceBoard.points(attempt.size()) : 0;
    }
}
