package dev.parlor.math;

import dev.parlor.api.Attempt;
import dev.parlor.api.Scoring;
import java.util.List;

/** A point for each right answer, however hard the problem. */
final class RightAnswerScoring implements Scoring {
    @Override
    public int points(Attempt attempt, List<Attempt> earlier) {
        return attempt.isRight() ? 1 : 0;
    }
}
