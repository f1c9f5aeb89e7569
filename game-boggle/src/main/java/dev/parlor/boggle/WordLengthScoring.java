package dev.parlor.boggle;

import dev.parlor.api.Attempt;
import dev.parlor.api.Scoring;
import java.util.List;

/** Boggle's table of points by the length of a word. */
final class WordLengthScoring implements Scoring {
    private static final int[] POINTS_BY_LENGTH = {0, 0, 0, 1, 1, 2, 3, 5, 11};

    @Override
    public int points(Attempt attempt, List<Attempt> earlier) {
        return attempt.isRight() ? POINTS_BY_LENGTH[Math.min(attempt.size(), POINTS_BY_LENGTH.length - 1)] : 0;
    }
}
