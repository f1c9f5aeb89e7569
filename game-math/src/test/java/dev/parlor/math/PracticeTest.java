package dev.parlor.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.api.Attempt;
import dev.parlor.api.InputException;
import dev.parlor.api.Skill;
import dev.parlor.engine.skill.Grade;
import dev.parlor.engine.skill.Memory;
import dev.parlor.engine.skill.Recall;
import dev.parlor.testkit.GameTester;
import dev.parlor.testkit.TestMatch;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PracticeTest {
    private static final GameTester PRACTICE = Pupil.MATH.mode("practice");
    private static final double CHANCE = 5 / 121.0;

    @Test
    void itAsksTwentyDifferentMultiplicationsByDefault() {
        TestMatch match = PRACTICE.start();
        assertThat(Pupil.play(match, fact -> false))
                .hasSize(20)
                .doesNotHaveDuplicates()
                .allMatch(fact -> fact.operation() == Operation.MUL);
        assertThat(match.outcome(0)).isEqualTo("20 out of 20");
    }

    @Test
    void itKeepsToTheChosenTablesAndOperations() {
        TestMatch match = PRACTICE.option("tables", "8, 6-7,7")
                .option("ops", "DIV, sub")
                .option("questions", "66")
                .skills(List.of("7*8", "4/2", "no fact"), List.of("3+3"))
                .start();
        assertThat(Pupil.play(match, fact -> false))
                .hasSize(66)
                .doesNotHaveDuplicates()
                .allSatisfy(fact -> {
                    assertThat(fact.operation()).isIn(Operation.DIV, Operation.SUB);
                    assertThat(fact.right()).isBetween(6, 8);
                    assertThat(fact.answer()).isBetween(2, 12);
                });
    }

    @Test
    void aMissIsExplainedAndReturnsAFewQuestionsLater() {
        TestMatch match = PRACTICE.skills(List.of("8*9"), List.of()).start().type("71");
        assertThat(match.feedback()).isEqualTo("""
                Sorry, 8 * 9 = 72. You have 0 correct so far.
                Times 9 is times 10 with one 8 taken away: 8 * 10 = 80, then 80 - 8 = 72.
                """);
        List<Fact> rest = Pupil.play(match, fact -> false);
        assertThat(rest).hasSize(19);
        assertThat(rest.indexOf(Pupil.read("8 * 9"))).isBetween(2, 5);
    }

    @Test
    void dueFactsComeFirstMixedWithKnownAndNewOnes() {
        List<String> due = IntStream.range(0, 33)
                .mapToObj(i -> (7 + i / 11) + "*" + (2 + i % 11))
                .toList();
        List<String> known = List.of("2*2", "2*3");
        List<String> asked = Pupil.play(PRACTICE.skills(due, known).start(), fact -> false).stream()
                .map(Fact::key)
                .toList();
        assertThat(asked).startsWith("7*2").contains("2*2").anyMatch(key -> !due.contains(key) && !known.contains(key));
        assertThat(asked.stream().filter(due::contains)).hasSizeGreaterThanOrEqualTo(10);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 50, 90, 100})
    void oneTableFillsALongMatchWithoutAskingAFactTwiceRunning(int percentMissed) {
        Random random = new Random(1);
        List<Fact> asked = Pupil.play(
                PRACTICE.option("tables", "7").option("questions", "500").start(),
                fact -> random.nextInt(100) < percentMissed);
        assertThat(asked).hasSize(500);
        assertThat(new HashSet<>(asked)).hasSize(11);
        assertThat(IntStream.range(1, 500)).noneMatch(i -> asked.get(i).equals(asked.get(i - 1)));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 24, 168})
    void fiveStubbornFactsComeUpThreeTimesAsOftenAsChanceOverTenMatches(int hoursApart) {
        for (int player = 0; player < 10; player++) {
            Set<Fact> stubborn = five(player);
            Map<String, Memory> memories = new HashMap<>();
            List<Fact> asked = new ArrayList<>();
            for (int round = 0; round < 10; round++) {
                Instant now = Instant.EPOCH.plus(Duration.ofHours((long) round * hoursApart));
                Recall recall = Recall.of(memories, now);
                TestMatch match = PRACTICE.seed(100L * player + round)
                        .skills(recall.due(), recall.known())
                        .start();
                asked.addAll(Pupil.play(match, stubborn::contains));
                for (Attempt attempt : match.attempts()) {
                    Skill skill = attempt.skill().orElseThrow();
                    memories.put(skill.key(), Memory.after(memories.get(skill.key()), Grade.of(attempt, skill), now));
                }
            }
            assertOftenButNotOnly(asked, stubborn);
        }
    }

    @Test
    void fiveStubbornFactsComeUpThreeTimesAsOftenAsChanceInOneLongMatch() {
        for (int player = 0; player < 20; player++) {
            Set<Fact> stubborn = five(player);
            TestMatch match = PRACTICE.seed(player).option("questions", "200").start();
            assertOftenButNotOnly(Pupil.play(match, stubborn::contains), stubborn);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            practice | tables    | 9-3         | '9-3' runs backwards; write 3-9.
            practice | tables    | 0           | '0' is not a table; the tables run from 1 to 12.
            practice | tables    | 2-13        | '13' is not a table
            practice | tables    | 99999999999 | '99999999999' is not a table
            practice | tables    | -3          | '-3' is not a table
            practice | tables    | six         | write tables as 6,7,8 or 2-12.
            practice | tables    | 6,,7        | The list lacks a table
            practice | tables    | ""          | The list lacks a table
            practice | ops       | pow         | 'pow' is not an operation; choose among add,sub,mul,div.
            practice | questions | 0           | too small
            sprint   | ops       | add,        | The list lacks an operation
            sprint   | seconds   | 0           | too small
            check    | seconds   | 0           | too small
            check    | pause     | -1          | too small
            """)
    void anImpossibleOptionIsRefusedInOneLine(String mode, String option, String value, String reason) {
        assertThatThrownBy(() -> Pupil.MATH.mode(mode).option(option, value).start())
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("--" + option + ": ")
                .hasMessageContaining(reason)
                .hasMessageNotContaining("\n");
    }

    private static Set<Fact> five(int player) {
        List<Fact> facts = Practice.facts(IntStream.rangeClosed(2, 12).boxed().toList(), List.of(Operation.MUL));
        Collections.shuffle(facts, new Random(player));
        return Set.copyOf(facts.subList(0, 5));
    }

    private static void assertOftenButNotOnly(List<Fact> asked, Set<Fact> stubborn) {
        assertThat(asked.stream().filter(stubborn::contains).count() / (double) asked.size())
                .isBetween(3 * CHANCE, 0.6);
        assertThat(new HashSet<>(asked)).hasSizeGreaterThan(30);
    }
}
