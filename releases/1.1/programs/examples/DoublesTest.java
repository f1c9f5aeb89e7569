import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.testkit.GameTester;
import dev.parlor.testkit.TestMatch;
import org.junit.jupiter.api.Test;

@SuppressWarnings("DefaultPackage") // Beside the one-file games, which have no package.
class DoublesTest {
    private final GameTester doubles = GameTester.of(new Doubles());

    @Test
    void threeRightAnswersEndTheMatchWithThreePoints() {
        TestMatch match = doubles.start();
        for (int round = 0; round < 3; round++) {
            match.type(answer(match));
            assertThat(match.feedback()).isEqualTo("Correct!\n");
        }
        assertThat(match.isOver()).isTrue();
        assertThat(match.score()).isEqualTo(3);
    }

    @Test
    void aWrongAnswerIsCorrectedAndGainsNothing() {
        TestMatch match = doubles.start();
        String answer = answer(match);
        assertThat(match.type("1").feedback()).isEqualTo("It is " + answer + ".\n");
        assertThat(match.score()).isZero();
    }

    private static String answer(TestMatch match) {
        String prompt = match.prompt().text();
        assertThat(prompt).matches("Double \\d+\\? ");
        return String.valueOf(2 * Integer.parseInt(prompt.replaceAll("\\D", "")));
    }
}
