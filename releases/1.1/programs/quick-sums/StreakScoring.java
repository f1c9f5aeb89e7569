package org.example;

import dev.parlor.api.Attempt;
import dev.parlor.api.Scoring;
import java.util.List;

/** The first right answer in a row gains 1 point, the second 2, and so on. */
final class StreakScoring implements Scoring {
    @Override
    public int points(Attempt attempt, List<Attempt> earlier) {
        int streak = 0;
        for (Attempt before : earlier) {
            streak = before.isRight() ? streak + 1 : 0;
        }
        return attempt.isRight() ? streak + 1 : 0;
    }
}
