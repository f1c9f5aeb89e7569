## An id starts with a-z and has at most 40 of a-z, 0-9 and '-'.
#set($id = $artifactId.toLowerCase().replaceAll('[^a-z0-9]+', '-').replaceAll('^-', ''))
#set($id = $id.replaceAll('^(?![a-z])', 'game-').replaceAll('^(.{40}).+', '$1').replaceAll('-$', ''))
package ${package};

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
        return GameInfo.of("${id}", "${artifactId}", classic)
                .withSummary("Quick sums against the clock.")
                .withAuthor("${groupId}")
                .withRevision(1);
    }

    @Override
    public Module module() {
        return new QuizModule();
    }
}
