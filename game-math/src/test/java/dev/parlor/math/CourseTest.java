package dev.parlor.math;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CourseTest {
    private static final int MONTH = 30;
    private static final Child.Ability ABLE = new Child.Ability(0.9, 0.6, 0.99, 0.9, Duration.ofSeconds(2));
    private static final Child.Ability STRUGGLING = new Child.Ability(0.25, 0.4, 0.9, 0.7, Duration.ofSeconds(5));

    @Test
    void anAbleTenYearOldWhoPlaysDailyStillMeetsSomethingNewInMonthSix() {
        List<Child.Day> days = new Child(ABLE, 10, 1).play(6 * MONTH);

        assertThat(days.subList(5 * MONTH, 6 * MONTH)).anyMatch(Child.Day::metSomethingNew);
        assertThat(days.get(6 * MONTH - 1).level()).endsWith("6");
    }

    @ParameterizedTest
    @ValueSource(ints = {6, 10})
    void aStrugglingChildIsRightSevenTimesInTenInEveryMonthAndMovesOn(int age) {
        List<Child.Day> days = new Child(STRUGGLING, age, age).play(6 * MONTH);

        for (int month = 0; month < 6; month++) {
            List<Child.Day> some = days.subList(month * MONTH, (month + 1) * MONTH);
            assertThat(100.0
                            * some.stream().mapToInt(Child.Day::right).sum()
                            / some.stream().mapToInt(Child.Day::asked).sum())
                    .as("month %d", month + 1)
                    .isGreaterThan(70);
        }
        assertThat(days.stream().map(Child.Day::level).distinct()).hasSizeGreaterThan(4);
    }
}
