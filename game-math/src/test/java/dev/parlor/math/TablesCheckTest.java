package dev.parlor.math;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.testkit.GameTester;
import dev.parlor.testkit.TestMatch;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.ToIntFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class TablesCheckTest {
    private static final GameTester CHECK = Pupil.MATH.mode("check");

    @Property(seed = "1", tries = 10_000)
    void everyPaperKeepsTheLimits(@ForAll long seed) {
        List<Fact> paper = CheckQuestions.draw(new Random(seed));
        assertThat(paper)
                .hasSize(25)
                .map(fact -> List.of(Math.min(fact.left(), fact.right()), Math.max(fact.left(), fact.right())))
                .doesNotHaveDuplicates();
        for (ToIntFunction<Fact> factor : List.<ToIntFunction<Fact>>of(Fact::left, Fact::right)) {
            List<Integer> tables = paper.stream().map(factor::applyAsInt).toList();
            assertThat(tables).allMatch(table -> table >= 2 && table <= 12);
            assertEach(tables, List.of(2, 10), 0, 2);
            assertEach(tables, List.of(3, 4, 5, 11), 1, 3);
            assertEach(tables, List.of(6, 7, 8, 9, 12), 2, 4);
            assertThat(tables.stream().filter(Set.of(2, 5, 10)::contains).count())
                    .isBetween(3L, 7L);
        }
    }

    @Test
    void everyFactComesUpAboutAsOftenAsItsReverse() {
        Map<Fact, Integer> counts = new HashMap<>();
        Random random = new Random(1);
        for (int i = 0; i < 2000; i++) {
            CheckQuestions.draw(random).forEach(fact -> counts.merge(fact, 1, Integer::sum));
        }
        assertThat(counts)
                .hasSize(121)
                .allSatisfy((fact, count) -> assertThat(counts.get(new Fact(fact.right(), Operation.MUL, fact.left())))
                        .isBetween(count * 2 / 3, count * 3 / 2));
    }

    @Test
    void threePracticeQuestionsComeBeforeTheTwentyFiveThatCount() {
        TestMatch match = CHECK.start();
        assertThat(Pupil.play(match, fact -> false)).hasSize(28).doesNotHaveDuplicates();
        assertThat(match.attempts()).hasSize(25);
        assertThat(match.transcript()).endsWith("You got 25 out of 25.\n");
    }

    @Test
    void eachQuestionHasSixSecondsAfterAPauseOfThree() {
        assertThat(secondDeadline(CHECK)).isEqualTo(Duration.ofSeconds(1 + 3 + 6));
        assertThat(secondDeadline(CHECK.option("seconds", "10").option("pause", "0")))
                .isEqualTo(Duration.ofSeconds(1 + 10));
    }

    @Test
    void aTimeOutIsAMissAndOnlyTheResultGivesAVerdict() {
        TestMatch match = CHECK.start().type("0", "0", "0");
        Fact late = Pupil.asked(match);
        assertThat(match.elapse(Duration.ofSeconds(6)).feedback()).isEmpty();
        Fact wrong = Pupil.asked(match);
        Pupil.play(match, wrong::equals);
        assertThat(match.attempts().get(0).isRight()).isFalse();
        assertThat(match.transcript())
                .doesNotContain("Yes", "Sorry", "so far")
                .endsWith("You got 23 out of 25.\nMissed:\n  " + late + " = " + late.answer() + "\n  " + wrong + " = "
                        + wrong.answer() + "\n");
    }

    private static Duration secondDeadline(GameTester check) {
        return check.start()
                .elapse(Duration.ofSeconds(1))
                .type("0")
                .prompt()
                .deadline()
                .orElseThrow();
    }

    private static void assertEach(List<Integer> factors, List<Integer> tables, int fewest, int most) {
        tables.forEach(
                table -> assertThat(Collections.frequency(factors, table)).isBetween(fewest, most));
    }
}
