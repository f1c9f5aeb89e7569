package dev.parlor.math;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.testkit.GameTester;
import dev.parlor.testkit.TestMatch;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SprintTest {
    private static final GameTester SPRINT = Pupil.MATH.mode("sprint");

    @Test
    void oneClockRunsForTwoMinutesAndTheProblemItCutsOffIsNoAttempt() {
        TestMatch match = SPRINT.start();
        assertThat(Pupil.play(match, fact -> false)).hasSize(60);
        assertThat(match.attempts()).hasSize(59);
        assertThat(match.transcript()).endsWith("Time is up!\n\nYou got 59 out of 59.\n");
    }

    @Test
    void aSprintWithoutAnAnswerEndsTidily() {
        TestMatch match = SPRINT.option("seconds", "1").start().elapse(Duration.ofSeconds(1));
        assertThat(match.outcome(0)).isEqualTo("0 out of 0");
    }

    @Test
    void aSeedGivesTheSameProblemsWhateverTheAnswersAndSkills() {
        assertThat(Pupil.play(SPRINT.seed(5).start(), fact -> false))
                .isEqualTo(Pupil.play(
                        SPRINT.seed(5).skills(List.of("7*8"), List.of()).start(), fact -> true))
                .isNotEqualTo(Pupil.play(SPRINT.seed(6).start(), fact -> false));
    }

    @Test
    void allFourOperationsComeUpByDefault() {
        assertThat(Pupil.play(SPRINT.start(), fact -> false))
                .map(Fact::operation)
                .contains(Operation.values());
    }

    @Test
    void eachOperationFillsItsRanges() {
        for (Operation operation : Operation.values()) {
            List<Fact> facts = Pupil.play(
                    SPRINT.option("ops", operation.name())
                            .option("seconds", "3600")
                            .start(),
                    fact -> false);
            boolean inverse = operation == Operation.SUB || operation == Operation.DIV;
            int largest = operation == Operation.ADD || operation == Operation.SUB ? 100 : 12;
            assertThat(facts)
                    .map(fact -> inverse ? fact.right() : fact.left())
                    .hasSameElementsAs(IntStream.rangeClosed(2, largest).boxed().toList());
            assertThat(facts)
                    .map(fact -> inverse ? fact.answer() : fact.right())
                    .hasSameElementsAs(IntStream.rangeClosed(2, 100).boxed().toList());
            assertThat(facts)
                    .allMatch(fact -> fact.operation() == operation)
                    .noneMatch(fact -> operation == Operation.DIV && fact.left() % fact.right() != 0);
        }
    }
}
