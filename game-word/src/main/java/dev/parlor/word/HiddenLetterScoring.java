package dev.parlor.word;

import dev.parlor.api.Attempt;
import dev.parlor.api.Scoring;
import java.util.List;

/** Each letter still hidden is worth 100 points, gained by a right answer and lost by a wrong one. */
final class HiddenLetterScoring implements Scoring {
    @Override
    public int points(Attempt attempt, List<Attempt> earlier) {
        int stake = 100 * (attempt.size() - attempt.hints());
        return attempt.isRight() ? stake : -stake;
    }
}
