package dev.parlor.engine.skill;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.parlor.api.Attempt;
import dev.parlor.api.Skill;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The expected values are those that py-fsrs publishes in its tests for FSRS-6. */
class MemoryTest {
    private static final Instant START = Instant.parse("2026-03-01T12:00:00Z");

    private static Memory after(Grade... grades) {
        Memory memory = null;
        for (Grade grade : grades) {
            memory = Memory.after(memory, grade, START);
        }
        return memory;
    }

    @Test
    void aLapseAndFiveRecallsReachTheReferenceState() {
        Fsrs state = Fsrs.first(Grade.AGAIN);
        for (int days : new int[] {0, 1, 3, 8, 21}) {
            state = state.next(Grade.GOOD, days);
        }
        assertThat(state.stability()).isCloseTo(53.62691, within(1e-4));
        assertThat(state.difficulty()).isCloseTo(6.3574867, within(1e-4));
    }

    /** The reference spends the reviews that are marked 0 on steps of a few minutes. */
    @Test
    void reviewsOnTimeGiveTheReferenceIntervals() {
        int[] intervals = {0, 2, 11, 46, 163, 498, 0, 0, 2, 4, 7, 12, 21};
        Fsrs state = Fsrs.first(Grade.GOOD);
        for (int i = 1; i < intervals.length; i++) {
            state = state.next(intervals[i] == 0 ? Grade.AGAIN : Grade.GOOD, intervals[i - 1]);
            if (intervals[i] > 0) {
                assertThat(Math.round(state.stability())).isEqualTo(intervals[i]);
            }
        }
    }

    @Test
    void onOneDayOnlyAMissLowersStability() {
        assertThat(after(Grade.EASY, Grade.HARD, Grade.HARD, Grade.HARD).state().stability())
                .isEqualTo(8.2956);
        assertThat(after(Grade.EASY, Grade.AGAIN).state().stability()).isLessThan(3);
    }

    @Test
    void recallIsNinetyPercentAfterOneStability() {
        assertThat(new Fsrs(10, 5).recall(10)).isCloseTo(0.9, within(1e-9));
    }

    @Test
    void aSlowOrHintedAnswerIsWeakerThanAQuickOne() {
        Skill skill = Skill.of("a", "A").fluentWithin(Duration.ofSeconds(4));
        List<Grade> grades = Stream.of(1999, 2000, 4000, 4001)
                .map(millis -> Grade.of(Attempt.of(true).withTime(Duration.ofMillis(millis)), skill))
                .toList();
        assertThat(grades).containsExactly(Grade.EASY, Grade.GOOD, Grade.GOOD, Grade.HARD);
        assertThat(Grade.of(Attempt.of(true).withHints(1), skill)).isEqualTo(Grade.HARD);
        assertThat(Stream.of(Grade.values())
                        .map(grade -> Fsrs.first(Grade.GOOD).next(grade, 3).stability())
                        .toList())
                .isSorted()
                .doesNotHaveDuplicates();
    }

    @Test
    void theLastTwoAttemptsGiveTheLevel() {
        assertThat(Stream.of(
                                after(Grade.GOOD),
                                after(Grade.EASY, Grade.HARD),
                                after(Grade.AGAIN, Grade.EASY),
                                after(Grade.AGAIN, Grade.GOOD, Grade.GOOD))
                        .map(Memory::level))
                .containsExactly(Memory.Level.FLUENT, Memory.Level.SLOW, Memory.Level.SHAKY, Memory.Level.FLUENT);
    }

    @Test
    void aLapseNeverStrengthensAMemory() {
        assertThat(new Fsrs(0.5, 1).next(Grade.AGAIN, 1000).stability()).isLessThan(0.5);
    }

    @Test
    void missedSkillsAreDueFirstAndOthersWhenTheyFade() {
        Map<String, Memory> memories = Map.of(
                "quick",
                after(Grade.EASY),
                "slow",
                after(Grade.HARD),
                "mended",
                after(Grade.AGAIN, Grade.GOOD),
                "missed",
                after(Grade.EASY, Grade.AGAIN));
        assertThat(Recall.of(memories, START))
                .isEqualTo(new Recall(List.of("missed", "mended"), List.of("slow", "quick"), Set.of("quick"), ""));
        assertThat(Recall.of(memories, START.plus(Duration.ofDays(2))).known()).containsExactly("quick");
        assertThat(Recall.of(memories, START.minus(Duration.ofHours(1))).known())
                .hasSize(2);
        assertThat(Recall.of(memories, START.minus(Duration.ofDays(400))).due())
                .as("reviewed on a clock that was ahead")
                .hasSize(4);
    }
}
