package org.example;

import com.google.inject.Module;
import dev.parlor.api.GameInfo;
import dev.parlor.api.GamePlugin;
import dev.parlor.api.Mode;

/** What Parlor finds in the jar. If you rename it, change the file in META-INF/services to match. */
public final class QuizPlugin implements GamePlugin {
    @Override
    public GameInfo info() {
        Mode classic = Mode.of("classic", Quiz.class)
                .withRules("Answer each question within 20 seconds. Right answers in a row are worth more.")
                .withOptions(Quiz.ROUNDS)
                .scoredBy(StreakScoring.class);
        return GameInfo.of("quick-sums", "quick-sums", classic)
                .withSummary("Quick sums against the clock.")
                .withRevision(1);
    }

    @Override
    public Module module() {
        return new QuizModule();
    }
}
