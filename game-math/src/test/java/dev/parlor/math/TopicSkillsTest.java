package dev.parlor.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.api.Question;
import dev.parlor.api.Text;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TopicSkillsTest {
    private static final int DRAWS_A_STAGE = 50;
    private static final Offset<Double> EXACTLY = Offset.offset(1e-6);

    /** What England's curriculum has reached by the end of each year. */
    private record Limits(int largest, int decimals, int denominator, int minuteStep, int product, int divisor) {}

    private static final List<Limits> YEARS = List.of(
            new Limits(100, 0, 0, 30, 0, 0),
            new Limits(100, 0, 4, 5, 0, 0),
            new Limits(1000, 0, 10, 1, 99 * 9, 9),
            new Limits(10_000, 2, 100, 1, 999 * 9, 9),
            new Limits(1_000_000, 3, 100, 1, 9999 * 99, 9),
            new Limits(10_000_000, 3, 100, 1, 9999 * 99, 99));

    static Stream<Named<TopicSkill>> skills() {
        return Stream.of(Topic.values())
                .flatMap(topic -> topic.skills().stream())
                .map(skill -> Named.of(skill.id(), skill));
    }

    @Test
    void everyTopicHasEveryYearAndTheCourseHasEverySkillOnce() {
        assertThat(skills().map(Named::getName))
                .hasSizeGreaterThanOrEqualTo(60)
                .doesNotHaveDuplicates()
                .containsExactlyInAnyOrderElementsOf(Level.COURSE.stream()
                        .flatMap(level -> level.skills().stream())
                        .map(TopicSkill::id)
                        .toList());
        assertThat(Level.COURSE)
                .allMatch(level -> level.facts().isEmpty() != level.skills().isEmpty());
    }

    @ParameterizedTest
    @MethodSource("skills")
    void eachAnswerIsRightEachStepIsTrueAndEachQuestionFitsItsYear(TopicSkill skill) {
        Random random = new Random(skill.id().hashCode());
        Set<Question> different = new HashSet<>();
        assertThat(Solver.worded(skill.name())).isNotBlank();
        for (int draw = 0; draw < DRAWS_A_STAGE * (TopicSkill.LAST_STAGE + 1); draw++) {
            Problem problem = skill.draw(random, draw / DRAWS_A_STAGE);
            Question question = problem.question();
            different.add(question);
            checkAnswer(question);
            checkWorking(problem);
            checkYear(question, skill.year());
            problem.slips().forEach(Solver::worded);
            question.pictureWords().ifPresent(Solver::worded);
        }
        assertThat(different).hasSizeGreaterThanOrEqualTo(5);
    }

    @ParameterizedTest
    @MethodSource("skills")
    void noStageCanBePassedByGivingOneAnswer(TopicSkill skill) {
        Random random = new Random(skill.id().hashCode());
        for (int stage = 0; stage <= TopicSkill.LAST_STAGE; stage++) {
            Map<String, Integer> times = new HashMap<>();
            for (int draw = 0; draw < 200; draw++) {
                times.merge(skill.draw(random, stage).question().answer(), 1, Integer::sum);
            }
            assertThat(Collections.max(times.values()))
                    .as("stage %d: %s", stage, times)
                    .isLessThan(110);
        }
    }

    @Test
    void theChecksRefuseAWrongAnswerAFalseStepAndANumberBeyondTheYear() {
        Text asked = Sums.asked(70, Operation.ADD, 40);

        assertThatThrownBy(() -> checkAnswer(Problem.whole(asked, 111).question()))
                .isInstanceOf(AssertionError.class);
        assertThatThrownBy(() -> checkWorking(Problem.whole(asked, 110).because("columns", Sums.over(7, 2))))
                .isInstanceOf(AssertionError.class);
        assertThatThrownBy(() -> checkYear(Problem.whole(asked, 110).question(), 2))
                .isInstanceOf(AssertionError.class);
    }

    private static void checkAnswer(Question question) {
        String words = Solver.worded(question.words());
        assertThat(question.choices()).as(words).doesNotHaveDuplicates();
        switch (question.words().key()) {
            case "ask.order" ->
                assertThat(question.answers().stream().map(Arithmetic::of).toList())
                        .isSorted()
                        .doesNotHaveDuplicates();
            case "ask.sign" -> {
                List<String> pair = Solver.all("\\d+", words);
                assertThat(question.answer())
                        .as(words)
                        .isEqualTo(List.of("<", "=", ">")
                                .get(1
                                        + Integer.signum(
                                                Integer.parseInt(pair.get(0)) - Integer.parseInt(pair.get(1)))));
            }
            default ->
                assertThat(Arithmetic.of(question.answer().replaceFirst(" [a-z]+$", "")))
                        .as(words)
                        .isCloseTo(new Solver(question).value(), EXACTLY);
        }
        if (question.words().key().equals("ask.simplify")) {
            assertThat(Solver.all("\\d+", question.answer()).stream()
                            .map(BigInteger::new)
                            .reduce(BigInteger::gcd))
                    .contains(BigInteger.ONE);
        }
    }

    private static void checkWorking(Problem problem) {
        assertThat(Solver.worded(problem.question().reason())).containsPattern("\\d");
        equations(problem.question().reason()).forEach(step -> {
            List<Double> sides = step.arguments().stream()
                    .map(Solver::worded)
                    .map(side -> side.matches("[IVXLCDM]+") ? Arithmetic.roman(side) : Arithmetic.of(side))
                    .toList();
            assertThat(sides.get(0)).as(Solver.worded(step)).isCloseTo(sides.get(1), EXACTLY);
        });
    }

    private static Stream<Text> equations(Object term) {
        return !(term instanceof Text text)
                ? Stream.of()
                : text.key().equals("fact.solved")
                        ? Stream.of(text)
                        : text.arguments().stream().flatMap(TopicSkillsTest::equations);
    }

    private static void checkYear(Question question, int year) {
        Limits limits = YEARS.get(year - 1);
        String all = Solver.worded(question.words()) + " " + question.answer() + " " + question.choices();
        Solver.all("-?\\d+(?:\\.\\d+)?", all).stream().map(BigDecimal::new).forEach(number -> {
            assertThat(number.doubleValue()).as(all).isBetween(year < 4 ? 0 : -100.0, (double) limits.largest());
            assertThat(number.scale()).as(all).isLessThanOrEqualTo(limits.decimals());
        });
        assertThat(Solver.all("\\d/(\\d+)", all))
                .as(all)
                .allMatch(bottom -> Integer.parseInt(bottom) <= limits.denominator());
        assertThat(Solver.all("\\d:(\\d\\d)", all))
                .as(all)
                .allMatch(minutes ->
                        Integer.parseInt(minutes) < 60 && Integer.parseInt(minutes) % limits.minuteStep() == 0);
        assertThat(Solver.all("(\\d+):\\d\\d", all))
                .as(all)
                .allMatch(hour -> Integer.parseInt(hour) <= (year < 3 ? 12 : 23));
        assertThat(Solver.all("^\\d+ \\* \\d+ ", all))
                .as(all)
                .allMatch(product -> Arithmetic.of(product) <= limits.product());
        assertThat(Solver.all(" / (\\d+)", all))
                .as(all)
                .allMatch(divisor ->
                        Integer.parseInt(divisor) <= limits.divisor() || (year >= 5 && divisor.matches("10+")));
        assertThat(year >= 5 || !all.contains("%")).as(all).isTrue();
        if (question.words().key().equals("ask.roman")) {
            assertThat(Integer.parseInt(question.answer())).isLessThanOrEqualTo(year < 5 ? 100 : 1000);
        }
        if (year == 1) {
            assertThat(Solver.all("= (\\d+)", all)).as(all).allMatch(total -> Integer.parseInt(total) <= 20);
        }
    }
}
