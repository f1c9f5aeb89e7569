package dev.parlor.math;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Attempt;
import dev.parlor.testkit.GameTester;
import dev.parlor.testkit.TestMatch;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LearnTest {
    private static final GameTester LEARN = Pupil.MATH.mode("learn");
    private static final Pattern BOND = Pattern.compile("(\\d+) \\+ \\? = (\\d+): ");

    @Test
    void aPlacementStopsWhereTheChildDoesAndIsShort() {
        assertThat(play(LEARN, fact -> true).bookmark()).startsWith("add5");
        assertThat(play(LEARN, fact -> fact.operation() == Operation.SUB).bookmark())
                .startsWith("bonds10");
        assertThat(play(LEARN, fact -> fact.operation() == Operation.MUL).bookmark())
                .startsWith("times2");
        assertThat(play(LEARN, fact -> false).bookmark()).startsWith("divide6");
    }

    @Test
    void aFixedLevelAsksOnlyItsOwnFactsAndLeavesTheChildsPlaceAlone() {
        TestMatch match = play(LEARN.bookmark("times3").option("level", "add5"), fact -> false);

        assertThat(match.attempts())
                .isNotEmpty()
                .allMatch(attempt -> attempt.question().contains("+") && Integer.parseInt(attempt.expected()) <= 5);
        assertThat(match.bookmark()).startsWith("times3");
    }

    @Test
    void oneMissHasOneSecondTryHoweverOftenItsFactComesBack() {
        TestMatch match = LEARN.option("level", "add5").seed(11).start().type("99");
        while (!match.isOver()) {
            match.type(
                    match.prompt().text().equals("Got it")
                            ? ""
                            : "" + asked(match).answer());
        }

        assertThat(match.attempts()).filteredOn(Attempt::isRetry).hasSize(1);
    }

    @Test
    void noOneAnswerDoesForALessonOfSums() {
        for (String level : List.of("add10", "add20")) {
            for (int seed = 0; seed < 10; seed++) {
                List<String> answers = play(LEARN.option("level", level).seed(seed), fact -> false).attempts().stream()
                        .map(attempt -> attempt.expected())
                        .toList();

                assertThat(answers).allMatch(answer -> Collections.frequency(answers, answer) <= answers.size() / 4);
            }
        }
    }

    @Test
    void anAgePicksTheFirstQuestionsAndAChildWhoFindsThemHardStartsLower() {
        assertThat(LEARN.age(5).start().transcript()).doesNotContain("see what you can do");
        assertThat(LEARN.age(5).start().bookmark()).isEmpty();
        assertThat(asked(LEARN.age(5).start())).isEqualTo(new Fact(1, Operation.ADD, 1));
        assertThat(asked(LEARN.age(7).start()).operation()).isEqualTo(Operation.SUB);
        assertThat(asked(LEARN.age(10).start()).operation()).isEqualTo(Operation.MUL);
        assertThat(play(LEARN.age(40), fact -> false).bookmark()).startsWith("divide6");
        assertThat(play(LEARN.age(10), fact -> fact.operation() == Operation.MUL)
                        .bookmark())
                .startsWith("times2");
        assertThat(play(LEARN.age(10), fact -> true).bookmark()).startsWith("add5");
    }

    @Test
    void anAbleChildIsNotPlacedPastTheTopicsOfTheirOwnYear() {
        Map.of(6, "place-value1", 7, "place-value2").forEach((age, level) -> {
            TestMatch match = LEARN.age(age).start();
            while (!match.isOver()) {
                match.type(
                        match.bookmark().isEmpty()
                                ? "" + asked(match).answer()
                                : match.prompt().text().equals("Got it") ? "" : "1");
            }
            assertThat(match.bookmark()).startsWith(level + " " + level + "=");
        });
    }

    @Test
    void newFactsCannotBeAnsweredByCountingOn() {
        List<Integer> answers = play(LEARN.option("level", "bonds20"), fact -> false).attempts().stream()
                .map(attempt -> Integer.parseInt(attempt.expected()))
                .toList();
        assertThat(IntStream.range(1, answers.size()).filter(at -> answers.get(at) == answers.get(at - 1) + 1))
                .hasSizeLessThan(answers.size() / 3);
    }

    @Test
    void theCourseLeavesOutTheTopicsThatAChildIsTooOldFor() {
        Level last = Level.named("divide11").orElseThrow();
        Level early = Level.named("take10").orElseThrow();

        assertThat(last.next(OptionalInt.empty()).map(Level::id)).contains("place-value3");
        assertThat(last.next(OptionalInt.of(11)).map(Level::id)).contains("place-value4");
        assertThat(early.next(OptionalInt.of(6)).map(Level::id)).contains("place-value1");
        assertThat(early.next(OptionalInt.of(8)).map(Level::id)).contains("add20");
    }

    @Test
    void aChildWhoKnowsALevelIsShownNothingAndIsToldWhatTheyCanDo() {
        TestMatch match = play(LEARN.option("level", "add10"), fact -> false);

        assertThat(match.attempts()).hasSize(20);
        assertThat(match.transcript()).contains("Adding within 10: you can do 20 of 35.");
    }

    @Test
    void onEveryLevelABeginnerIsShownFactsAndEachIsThenAskedAndCounted() {
        for (Level level :
                Level.COURSE.stream().filter(each -> each.topic().isEmpty()).toList()) {
            TestMatch match = LEARN.option("level", level.id()).start();
            int shown = 0;
            while (!match.isOver()) {
                if (match.prompt().text().equals("Got it")) {
                    assertThat(match.picture(0).type()).isEqualTo("image/svg+xml");
                    shown++;
                    match.type("");
                } else {
                    Fact fact = asked(match);
                    boolean seen = match.transcript()
                            .contains(
                                    fact.isBond()
                                            ? fact.right() + " + " + fact.answer() + " = " + fact.left()
                                            : fact + " = " + fact.answer());
                    match.type(seen ? "" + fact.answer() : "999");
                }
            }
            assertThat(shown).as(level.id()).isBetween(1, 10);
            assertThat(match.attempts().stream().filter(Attempt::isRight).count())
                    .as(level.id())
                    .isGreaterThanOrEqualTo(Math.round(0.65 * match.attempts().size()));
            assertThat(match.transcript()).as(level.id()).containsPattern("you can do ([1-9]|them all)");
        }
    }

    @Test
    void aShownFactBuildsOnOneThatWasMet() {
        assertThat(play(
                                LEARN.option("level", "times7").skills(List.of(), List.of("7*2", "7*3", "7*4", "7*5")),
                                fact -> true)
                        .transcript())
                .containsPattern("7 \\* (\\d) = \\d+, so \\1 \\* 7 = ");
    }

    @Test
    void theLongestNotesFitABookmarkAndThoseOfTheOwnLevelStay() {
        String bookmark = "tables 7*8:2";
        for (String level : List.of("tables", "add20", "take20", "add10", "divide2")) {
            bookmark = play(LEARN.bookmark(bookmark).option("level", level), fact -> false)
                    .bookmark();
            assertThat(bookmark)
                    .startsWith("tables tables=")
                    .contains(level + "=")
                    .hasSizeLessThan(1000);
        }
    }

    @Test
    void aFactThatWasKnownAtOnceComesBackEvenAmongOthersThatKeepBeingMissed() {
        List<Fact> facts = Level.named("tables").orElseThrow().facts();
        String notes = "802z" + "065a".repeat(facts.size() - 1);

        assertThat(play(LEARN.bookmark("tables tables=" + notes).option("level", "tables"), fact -> false)
                        .transcript())
                .contains(facts.get(0) + " = ");
    }

    @Test
    void fiveStubbornFactsNeverFillALesson() {
        List<String> stubborn = List.of("7*8", "8*7", "6*7", "7*6", "9*7");
        List<String> known = Level.named("tables").orElseThrow().facts().stream()
                .map(Fact::key)
                .filter(key -> !stubborn.contains(key))
                .toList();
        String bookmark = "";
        List<Attempt> attempts = new ArrayList<>();
        for (int lesson = 0; lesson < 12; lesson++) {
            TestMatch match = play(
                    LEARN.seed(lesson)
                            .option("level", "tables")
                            .skills(stubborn, known)
                            .bookmark(bookmark),
                    fact -> stubborn.contains(fact.key()));
            bookmark = match.bookmark();
            attempts.addAll(match.attempts());
        }

        assertThat(attempts.stream().filter(attempt -> !attempt.isRight()).count())
                .isBetween(10L, attempts.size() / 3L);
    }

    @Test
    void aLevelIsPassedOnlyWhenItsFactsAreQuickAsWellAsRight() {
        GameTester met = LEARN.bookmark("add5")
                .skills(Level.COURSE.get(0).facts().stream().map(Fact::key).toList(), List.of());
        TestMatch slow = met.start();
        while (!slow.isOver()) {
            slow.elapse(Duration.ofSeconds(15)).type("" + asked(slow).answer());
        }

        assertThat(slow.bookmark()).startsWith("add5");
        assertThat(slow.transcript()).contains("you can do them all! Next, get quicker.");
        TestMatch quick = play(met, fact -> false);
        assertThat(quick.bookmark()).startsWith("add10");
        assertThat(quick.transcript()).contains("Adding within 5 is done.", "Next: Adding within 10", "#@..");
    }

    @Test
    void theEarlyLevelsAreReadAloudUnlessThatIsSwitchedOff() {
        assertThat(LEARN.start().speech(0)).matches("What is \\d plus \\d\\?");
        assertThat(LEARN.option("level", "bonds10").start().speech(0)).isEqualTo("9 and what make 10?");
        assertThat(LEARN.option("level", "times2").start().speech(0)).isEmpty();
        assertThat(LEARN.option("level", "times2")
                        .option("aloud", "always")
                        .start()
                        .speech(0))
                .isEqualTo("What is 2 times 2?");
        assertThat(LEARN.option("aloud", "never").start().speech(0)).isEmpty();
    }

    @Test
    void theDailyAsksTenFromTheLevelsBehindTheChildAndPlacesOneWhoHasNone() {
        GameTester daily = Pupil.MATH.mode("ten");
        for (Level level :
                Level.COURSE.stream().filter(each -> each.topic().isEmpty()).toList()) {
            List<String> keys = (level.number() == 0 ? level.facts() : level.earlier())
                    .stream().map(Fact::key).toList();
            assertThat(play(daily.bookmark(level.id()), fact -> true).attempts())
                    .hasSize(10)
                    .allMatch(attempt ->
                            keys.contains(attempt.skill().orElseThrow().key()));
        }
        assertThat(play(daily, fact -> true).bookmark()).isEqualTo("add5");
    }

    private static TestMatch play(GameTester tester, Predicate<Fact> misses) {
        TestMatch match = tester.start();
        while (!match.isOver()) {
            if (match.prompt().text().equals("Got it")) {
                match.type("");
            } else {
                match.type("" + (asked(match).answer() + (misses.test(asked(match)) ? 1 : 0)));
            }
        }
        return match;
    }

    private static Fact asked(TestMatch match) {
        Matcher bond = BOND.matcher(match.prompt().text());
        return bond.matches()
                ? new Fact(Integer.parseInt(bond.group(2)), Operation.SUB, Integer.parseInt(bond.group(1)))
                : Pupil.asked(match);
    }
}
