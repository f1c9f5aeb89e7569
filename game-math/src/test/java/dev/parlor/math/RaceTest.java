package dev.parlor.math;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.testkit.GameTester;
import dev.parlor.testkit.TestMatch;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RaceTest {
    private final GameTester race = GameTester.of(new MathPlugin()).mode("race").players("Ana", "Bo");

    @Test
    void allGetTheSameProblemsAndFinishingEarlyPays() {
        TestMatch match = race.option("questions", "2").option("seconds", "60").start();
        List<String> anas = List.of(solve(match, 0), solve(match, 0));
        assertThat(match.prompts()).containsOnlyKeys(1);
        match.elapse(Duration.ofSeconds(10));
        assertThat(List.of(solve(match, 1), solve(match, 1))).isEqualTo(anas);
        assertThat(List.of(match.score(0), match.score(1))).containsExactly(62, 52);
        assertThat(match.isOver()).isTrue();
    }

    @Test
    void aGoalIsReachedTogetherWithALatecomersHelp() {
        TestMatch match = race.option("goal", "3").start().join("Cy").typeAt(1, "0");
        IntStream.range(0, 3).forEach(seat -> solve(match, seat));
        assertThat(List.of(match.outcome(0), match.outcome(1), match.outcome(2)))
                .containsOnly("won");
        assertThat(race.option("goal", "3")
                        .start()
                        .elapse(Duration.ofMinutes(3))
                        .transcript(TestMatch.STAGE))
                .contains("Together you got 0 of 3.");
    }

    @Test
    void oneWhoResignedHasNoPartInTheWin() {
        TestMatch match = race.option("goal", "1").start().resign(1);
        solve(match, 0);
        assertThat(List.of(match.outcome(0), match.outcome(1))).containsExactly("won", "lost");
    }

    private static String solve(TestMatch match, int seat) {
        String problem = match.prompts().get(seat).text();
        String[] factors = problem.split("\\D+", -1);
        match.typeAt(seat, "" + Integer.parseInt(factors[0]) * Integer.parseInt(factors[1]));
        return problem;
    }
}
