package ${package};

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.parlor.api.Answer;
import dev.parlor.api.Question;
import dev.parlor.testkit.GameTester;
import dev.parlor.testkit.TestMatch;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class QuizTest {
    private static final Questions TWO_AND_TWO = random -> Question.of("2 + 2 =", Answer.number(4));

    private final GameTester quiz = GameTester.of(
            new QuizPlugin(), binder -> binder.bind(Questions.class).toInstance(TWO_AND_TWO));

    @Test
    void aWrongAnswerEndsAStreak() {
        TestMatch match = quiz.option("rounds", "4").start().type("4", "4", "5", "4");
        assertTrue(match.isOver());
        assertTrue(match.transcript().contains("The answer was 4."));
        assertEquals(1 + 2 + 0 + 1, match.score());
    }

    @Test
    void aQuestionTimesOutAfterTwentySeconds() {
        TestMatch match = quiz.start().elapse(Duration.ofSeconds(19));
        assertTrue(match.attempts().isEmpty());
        match.elapse(Duration.ofSeconds(1));
        assertTrue(match.feedback().contains("No answer."));
    }

    @Test
    void theGameKeepsTheContract() {
        GameTester.of(new QuizPlugin()).assertContract();
    }
}
