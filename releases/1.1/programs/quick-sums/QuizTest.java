package org.example;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.parlor.testkit.GameTester;
import dev.parlor.testkit.TestMatch;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class QuizTest {
    private static final Questions TWO_AND_TWO = random -> new Question("2 + 2", 4);

    private final GameTester quiz = GameTester.of(
            new QuizPlugin(), binder -> binder.bind(Questions.class).toInstance(TWO_AND_TWO));

    @Test
    void aWrongAnswerEndsAStreak() {
        TestMatch match = quiz.option("rounds", "4").start().type("4", "4", "5", "4");
        assertTrue(match.isOver());
        assertTrue(match.transcript().contains("No, it is 4."));
        assertEquals(1 + 2 + 0 + 1, match.score());
    }

    @Test
    void aQuestionTimesOutAfterTwentySeconds() {
        TestMatch match = quiz.start().elapse(Duration.ofSeconds(19));
        assertTrue(match.attempts().isEmpty());
        match.elapse(Duration.ofSeconds(1));
        assertTrue(match.feedback().contains("Too slow, it is 4."));
    }

    @Test
    void theGameKeepsTheContract() {
        GameTester.of(new QuizPlugin()).assertContract();
    }
}
