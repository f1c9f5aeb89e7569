package dev.parlor.math;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Skill;
import dev.parlor.testkit.TestMatch;
import java.util.List;
import org.junit.jupiter.api.Test;

class FactTest {
    @Test
    void aMultiplicationWithinTheTablesHasItsPlaceInTheGrid() {
        assertThat(Pupil.read("7 * 8").skill().orElseThrow())
                .extracting(Skill::key, Skill::label, Skill::row, Skill::column, Skill::rows, Skill::columns)
                .containsExactly("7*8", "7 * 8", 7, 8, 12, 12);
    }

    @Test
    void otherOperationsWithinTheTablesAreSkillsOutsideTheGrid() {
        assertThat(List.of("144 / 12", "24 - 12", "1 + 12"))
                .allSatisfy(text ->
                        assertThat(Pupil.read(text).skill().map(Skill::rows)).contains(0));
    }

    @Test
    void largerProblemsAreNoSkills() {
        assertThat(List.of("13 * 2", "2 * 13", "26 / 2", "26 / 13", "13 + 2", "15 - 2"))
                .allSatisfy(text -> assertThat(Pupil.read(text).skill()).isEmpty());
    }

    @Test
    void theClassicQuizNamesSkillsToo() {
        TestMatch match = Pupil.MATH.start().type("1", "1", "1");
        assertThat(match.attempts().get(0).skill().map(Skill::key)).contains("1*1");
    }
}
