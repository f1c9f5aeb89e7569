package dev.parlor.math;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Attempt;
import dev.parlor.testkit.GameTester;
import dev.parlor.testkit.TestMatch;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class MathGameTest {
    private static final GameTester MATH = GameTester.of(new MathPlugin());

    private static final class Scripted implements ProblemGenerator {
        private final Iterator<Integer> numbers =
                List.of(5, 10, 8, 7, 8, 9, 42, 6, 50, 5, 1, 1).iterator();

        @Override
        public Fact multiplication(int limit, Random random) {
            return new Fact(numbers.next(), Operation.MUL, numbers.next());
        }

        @Override
        public Fact division(int limit, Random random) {
            return new Fact(numbers.next(), Operation.DIV, numbers.next());
        }
    }

    @Test
    void theDialogueIsAsTheRulesGiveIt() {
        TestMatch match = GameTester.of(
                        new MathPlugin(),
                        binder -> binder.bind(ProblemGenerator.class).toInstance(new Scripted()))
                .start()
                .elapse(Duration.ofMinutes(1))
                .type("100", "50", "50", "56", "71", "5", "10")
                .elapse(Duration.ofMillis(47_900))
                .type("0");
        assertThat(match.transcript()).isEqualTo("""
                        Welcome to my math quiz!
                        This quiz will give you three multiplication problems,
                        and then three division problems.
                        -----------------------------------------------------
                        Enter the multiplication limit: 100
                        Enter the division limit: 50

                        The timer starts...now!

                        -MULTIPLICATION--------------------------------------
                        5 * 10 = 50
                        Yes! You have 1 correct so far.
                        8 * 7 = 56
                        Yes! You have 2 correct so far.
                        8 * 9 = 71
                        Sorry, 8 * 9 = 72. You have 2 correct so far.

                        -DIVISION--------------------------------------------
                        42 / 6 = 5
                        Sorry, 42 / 6 = 7. You have 2 correct so far.
                        50 / 5 = 10
                        Yes! You have 3 correct so far.
                        1 / 1 = 0
                        Sorry, 1 / 1 = 1. You have 3 correct so far.

                        The timer stops...now!  You answered in 47 seconds.

                        -RESULTS---------------------------------------------
                        Multiplication score: 2 out of 3 (66.667%)
                        Division score: 1 out of 3 (33.333%)
                        Overall score: 3 out of 6 (50.000%)
                        """);
        assertThat(match.score()).isEqualTo(3);
        assertThat(match.outcome(0)).isEqualTo("3 out of 6");
    }

    @Test
    void onlyAWholeNumberIsCounted() {
        TestMatch match = MATH.option("multiplication-limit", "1")
                .option("division-limit", "1")
                .start();
        assertThat(match.prompt().text()).isEqualTo("1 * 1 = ");
        assertThat(match.type("5abc", "12.9", "").attempts()).isEmpty();
        assertThat(match.type("１", "1,000", "4294967297").attempts())
                .map(Attempt::isRight)
                .containsExactly(true, false, false);
        assertThat(match.score()).isEqualTo(1);
    }

    @Test
    void aLimitOutOfRangeIsAskedAgain() {
        TestMatch match = MATH.start().type("0", "2147483648");
        assertThat(match.prompt().text()).isEqualTo("Enter the multiplication limit: ");
        assertThat(match.type("2147483647").prompt().text()).isEqualTo("Enter the division limit: ");
    }
}
