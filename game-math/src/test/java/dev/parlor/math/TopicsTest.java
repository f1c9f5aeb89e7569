package dev.parlor.math;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.data.Control;
import dev.parlor.testkit.GameTester;
import dev.parlor.testkit.TestMatch;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TopicsTest {
    private static final GameTester TOPICS = Pupil.MATH.mode("topics");
    private static final GameTester LEARN = Pupil.MATH.mode("learn");

    @Test
    void aTopicAndAYearAskEachOfTheirSkillsAndNoOther() {
        for (Topic topic : Topic.values()) {
            for (int year = 1; year <= Topic.LAST_YEAR; year++) {
                TestMatch match = guess(TOPICS.option("topic", topic.id()).option("year", "" + year));

                assertThat(skills(match))
                        .hasSize(10)
                        .hasSameElementsAs(topic.skillsOf(year).stream()
                                .map(TopicSkill::id)
                                .toList());
            }
        }
    }

    @Test
    void tenQuestionsOnAYearsMoneyAreTenDifferentOnes() {
        for (int seed = 0; seed < 10; seed++) {
            TestMatch match =
                    guess(TOPICS.option("topic", "money").option("year", "1").seed(seed));

            assertThat(Solver.all("((?:\\(\\d+\\) ?)+)", match.transcript()).stream()
                            .distinct())
                    .hasSize(10);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            5 | arrival-times | %2$d:%3$s      | true
            5 | arrival-times | %1$d:%3$s p. m. | true
            5 | arrival-times | %1$02d:%3$s    | false
            5 | arrival-times | %1$d:%3$s am   | false
            2 | five-minutes  | %1$d:%3$s am   | true
            2 | five-minutes  | %1$d.%3$s pm   | true
            2 | five-minutes  | %4$d           | false
            """)
    void aTimeIsRightInEachOfItsFormsAndNeverTwelveHoursOut(String year, String skill, String form, boolean right) {
        GameTester time = TOPICS.option("topic", "time")
                .option("year", year)
                .option("questions", "1")
                .skills(List.of(skill), List.of())
                .seed(3);
        List<String> parts = Solver.all("\\d+", guess(time).attempts().get(0).expected());
        int hour = Integer.parseInt(parts.get(0)) % 12;
        String typed = form.formatted(hour, hour + 12, parts.get(1), 60 * hour + Integer.parseInt(parts.get(1)));

        TestMatch match = time.start().type(typed);

        assertThat(match.attempts().get(0).isRight()).as(typed).isEqualTo(right);
        assertThat(match.transcript()).doesNotContain("worth the same");
    }

    @Test
    void withoutAYearTheAgeDecidesAndWhatIsDueComesFirst() {
        GameTester time = TOPICS.option("topic", "time").age(7);

        assertThat(skills(guess(time))).containsOnly("quarter-hours", "five-minutes");
        for (String due : List.of("quarter-hours", "five-minutes")) {
            assertThat(skills(guess(time.option("questions", "1").skills(List.of(due), List.of()))))
                    .containsExactly(due);
        }
    }

    @Test
    void aUsualMistakeIsNamedAndThisVeryQuestionIsWorkedThrough() {
        TestMatch match = TOPICS.option("topic", "fractions")
                .option("year", "1")
                .option("questions", "1")
                .skills(List.of("halves"), List.of())
                .start();
        int whole = Integer.parseInt(Solver.all("\\d+", match.prompt().text()).get(0));
        int half = whole / 2;

        assertThat(match.type("" + 2 * whole).transcript())
                .contains(
                        "Not quite. It is " + half + ".",
                        "That is double. Half is smaller.",
                        "Make 2 equal groups: " + half + " + " + half + " = " + whole + ".");
    }

    @Test
    void aSkillPassesOneStageALessonAndTheSkillsOfALevelTakeTurns() {
        String bookmark = "fractions1";
        List<String> lessons = new ArrayList<>();
        for (int lesson = 0; lesson < 6; lesson++) {
            TestMatch match = LEARN.bookmark(bookmark)
                    .option("level", "fractions1")
                    .seed(lesson)
                    .start();
            while (!match.isOver()) {
                String asked = match.prompt().text();
                match.type(
                        asked.equals("Got it")
                                ? ""
                                : ""
                                        + Integer.parseInt(Solver.all("\\d+", asked)
                                                        .get(0))
                                                / (asked.contains("half") ? 2 : 4));
            }
            bookmark = match.bookmark();
            lessons.add(Solver.all("(\\w+): here is how", match.transcript()) + " "
                    + Solver.all("\\d of 6 steps|is done", match.transcript()));
        }

        assertThat(lessons)
                .containsExactly(
                        "[Halves] [1 of 6 steps]",
                        "[Quarters] [2 of 6 steps]",
                        "[Halves] [3 of 6 steps]",
                        "[Quarters] [4 of 6 steps]",
                        "[Halves] [5 of 6 steps]",
                        "[Quarters] [is done]");
    }

    @Test
    void aSkillThatIsMissedTwiceIsWorkedThroughAgainAndKeepsItsStage() {
        TestMatch match = guess(LEARN.bookmark("money4 money4=100"));

        assertThat(Solver.all("Adding prices: here is how", match.transcript())).hasSize(2);
        assertThat(skills(match)).filteredOn("adding-prices"::equals).hasSize(2);
        assertThat(match.bookmark()).isEqualTo("money4 money4=101");
    }

    @Test
    void theDailyOfAChildAmongTheTopicsHasFiveOfThem() {
        assertThat(skills(guess(Pupil.MATH.mode("ten").bookmark("time4"))))
                .hasSize(10)
                .filteredOn(key -> key.matches("[a-z0-9-]*[a-z].*"))
                .hasSize(5);
    }

    private static List<String> skills(TestMatch match) {
        return match.attempts().stream()
                .map(attempt -> attempt.skill().orElseThrow().key())
                .toList();
    }

    private static TestMatch guess(GameTester tester) {
        TestMatch match = tester.start();
        for (int replies = 0; !match.isOver(); replies++) {
            assertThat(replies).as(match.transcript()).isLessThan(20);
            List<String> choices = match.prompt().choices();
            match.type(
                    choices.isEmpty()
                            ? "987654"
                            : match.prompt().text().contains("order")
                                    ? String.join(
                                            " ",
                                            Control.Choice.of(choices, true, Control.Choice.Picks.ORDER)
                                                    .keys())
                                    : choices.get(0));
        }
        return match;
    }
}
