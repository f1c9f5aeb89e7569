package dev.parlor.math;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Attempt;
import dev.parlor.testkit.GameTester;
import dev.parlor.testkit.TestMatch;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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
        assertThat(play(LEARN, fact -> false).bookmark()).isEqualTo("divide6");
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
    void onEveryLevelANewFactIsShownWithAPictureBeforeItIsAskedAndFewAreNew() {
        for (Level level : Level.COURSE) {
            TestMatch match = LEARN.option("level", level.id()).start();
            Set<String> shown = new HashSet<>();
            while (!match.isOver()) {
                if (match.prompt().text().equals("Got it")) {
                    assertThat(match.picture(0).type()).isEqualTo("image/svg+xml");
                    shown.add(level.facts().get(shown.size()).key());
                    match.type("");
                } else {
                    Fact fact = asked(match);
                    assertThat(shown).as(level.id()).contains(fact.key());
                    match.type("" + fact.answer());
                }
            }
            assertThat(shown).hasSizeBetween(3, 8);
        }
    }

    @Test
    void aFactBuildsOnThoseThatWereMet() {
        List<String> met = Level.COURSE.stream()
                .flatMap(level -> level.facts().stream())
                .map(Fact::key)
                .filter(key -> !key.equals("8*7") && !key.equals("56/7"))
                .distinct()
                .toList();

        assertThat(LEARN.skills(List.of(), met)
                        .option("level", "tables")
                        .start()
                        .transcript())
                .contains("You have met 7 * 8 = 56, so 8 * 7 = 56.");
        assertThat(LEARN.skills(List.of("8*7"), met)
                        .option("level", "divide6")
                        .start()
                        .transcript())
                .contains("7 * 8 = 56 and 8 * 7 = 56, so 56 / 7 = 8.");
    }

    @Test
    void fiveStubbornFactsAreRestedAndNeverFillALesson() {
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
                .isBetween(10L, attempts.size() / 4L);
    }

    @Test
    void aLevelIsPassedOnlyWhenItsFactsAreQuickAsWellAsRight() {
        GameTester met = LEARN.bookmark("add5")
                .skills(Level.COURSE.get(0).facts().stream().map(Fact::key).toList(), List.of());
        TestMatch slow = met.start();
        while (!slow.isOver()) {
            slow.elapse(Duration.ofSeconds(15)).type("" + asked(slow).answer());
        }

        assertThat(slow.bookmark()).isEqualTo("add5");
        TestMatch quick = play(met, fact -> false);
        assertThat(quick.bookmark()).isEqualTo("add10");
        assertThat(quick.transcript()).contains("mastered a level", "#@..");
    }

    @Test
    void theEarlyLevelsAreReadAloudUnlessThatIsSwitchedOff() {
        assertThat(LEARN.start().speech(0)).matches("What is \\d plus \\d\\?");
        assertThat(LEARN.option("level", "bonds10").start().speech(0)).isEqualTo("9 and 1 make 10.");
        assertThat(LEARN.option("level", "times2").start().speech(0)).isEmpty();
        assertThat(LEARN.option("level", "times2")
                        .option("aloud", "always")
                        .start()
                        .speech(0))
                .isEqualTo("2 times 2 is 4.");
        assertThat(LEARN.option("aloud", "never").start().speech(0)).isEmpty();
    }

    @Test
    void theDailyAsksTenFromTheLevelsBehindTheChildAndPlacesOneWhoHasNone() {
        GameTester daily = Pupil.MATH.mode("ten");
        for (Level level : Level.COURSE) {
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
