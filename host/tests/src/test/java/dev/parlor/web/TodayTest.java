package dev.parlor.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.parlor.api.Answer;
import dev.parlor.api.Attempt;
import dev.parlor.api.Option;
import dev.parlor.api.Player;
import dev.parlor.api.Prompt;
import dev.parlor.api.Question;
import dev.parlor.api.Skill;
import dev.parlor.core.backup.Erasures;
import dev.parlor.core.players.PlayerStore;
import dev.parlor.core.players.Pupil;
import dev.parlor.core.progress.Memories;
import dev.parlor.core.progress.ProgressStore;
import dev.parlor.core.rewards.Accessory;
import dev.parlor.core.rewards.Profile;
import dev.parlor.core.rewards.Rewards;
import dev.parlor.core.rewards.Wardrobe;
import dev.parlor.core.scores.ScoreTable;
import dev.parlor.core.scores.Scores;
import dev.parlor.math.MathPlugin;
import dev.parlor.school.classes.ClassGoals;
import dev.parlor.school.classes.Dossiers;
import dev.parlor.school.marks.Growth;
import dev.parlor.school.work.Today;
import dev.parlor.word.WordPlugin;
import dev.parlor.wording.Language;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A child's day, what it earns, and what adults see of it, on a stranger's course. */
class TodayTest extends AtSchool {
    private static final List<String> LEVELS = List.of("egg", "chick", "hen");
    private static final Option<Optional<String>> LEVEL =
            Option.choice("level", "", LEVELS.toArray(String[]::new)).optional().with(Option.Trait.LEVEL);

    /** A lesson of two questions. Those under eight start at the first level, and two right answers pass one. */
    @BeforeEach
    void installCourse() {
        host.games.install("birds", mode -> mode.withOptions(LEVEL), match -> {
            Player player = match.player();
            int level = player.bookmark().isEmpty() ? player.age().orElse(0) / 8 : LEVELS.indexOf(player.bookmark());
            player.keepBookmark(LEVELS.get(level));
            for (String skill : List.of("beak", "wing")) {
                player.ask(Question.of(skill + "?", Answer.words("yes")).withSkill(Skill.of(skill, skill)));
            }
            player.keepBookmark(LEVELS.get(Math.min(2, level + player.mark().right() / 2)));
        });
        host.games.uninstall("math");
        host.games.uninstall("word");
    }

    @Test
    void anAgeIsAskedOnceReachesTheGameAndGrows() {
        Device ana = signedIn(1);
        assertThat(text(ana.get("/"))).contains("How old are you?");
        assertThat(text(ana.post("/welcome", "age=99"))).contains("Pick an age from 5 to 12.");
        assertThat(text(ana.post("/welcome", "age=8"))).doesNotContain("How old");
        lesson(ana, "no", "no");
        assertThat(page(ana.get("/progress")).select(".map .here").text()).endsWith("chick");
        assertThat(text(signedIn(2).post("/welcome", "age=0"))).doesNotContain("How old");

        host.clock.pass(Duration.ofDays(400));
        assertThat(Stream.of(1, 2, 3).map(id -> host.get(Memories.class).age(stored(id))))
                .containsExactly(Optional.of(9), Optional.of(0), Optional.empty());
    }

    @Test
    void aLessonOnAClockThatWasAheadDoesNotStandForEveryDayUntilThen() {
        host.clock.setWrongBy(Duration.ofDays(3650));
        Device ana = signedIn(1);
        ana.post("/welcome", "age=6");
        lesson(ana, "yes", "yes");
        host.get(ClassGoals.class).set(1, 50, "");
        host.clock.setWrongBy(Duration.ZERO);

        assertThat(host.get(Today.class).review(stored(1), Language.ROOT).isBegun())
                .isFalse();
        assertThat(host.get(Memories.class).recall(stored(1), "birds").due()).hasSize(2);
        assertThat(host.get(ClassGoals.class).running(1)).isEmpty();
    }

    @Test
    void aMatchOnAChosenLevelIsNotTakenUpAsTheLesson() {
        Device ana = welcomed(1);
        String chosen = path(answer(ana, ana.post("/play/birds/main", "option-level=hen"), "yes"));

        assertThat(path(ana.post("/today", ""))).startsWith("/match/").isNotEqualTo(chosen);
        answer(ana, ana.get(chosen), "yes");
        assertThat(host.get(Today.class).review(stored(1), Language.ROOT).isBegun())
                .isFalse();
    }

    @Test
    void homeworkComesFirstALessonIsTakenUpAgainAndFinishingMeetsTheGoal() {
        host.games.install(new WordPlugin());
        assign("word/study", "set=1&kind=practice");
        Device ana = welcomed(1);
        assertThat(steps(ana)).containsExactly("Animals", "Test birds");
        assertThat(animals(ana, ana.post("/today", ""), "chat", "chien")).contains("Lesson done!", "Keep going");
        assertThat(text(ana.get("/"))).contains("2 of 20 answers");
        assertThat(path(ana.post("/today", ""))).isEqualTo(path(ana.post("/today", "")));

        assertThat(text(lesson(ana, "yes", "no"))).contains("Today is done!", "+14 today", "First daily goal");
        assertThat(text(ana.get("/"))).contains("Goal reached: 4 answers");
        assertThat(path(ana.post("/today", ""))).isEqualTo("/");

        host.clock.pass(Duration.ofDays(1));
        Device again = signedIn(1);
        assertThat(steps(again)).containsExactly("Test birds", "Spelling");
        assertThat(page(again.get("/")).select(".agenda .done")).isEmpty();
        assertThat(purse(1).coins()).isEqualTo(14);
    }

    @Test
    void homeworkWhoseClockRanOutWithNoReplyTicksNoStep() {
        host.games.install(new MathPlugin());
        assign("math/sprint", "option-seconds=30");
        Device ana = welcomed(1);
        asked(ana, ana.post("/today", ""));
        host.clock.passSeconds(40);

        assertThat(host.get(Today.class).review(stored(1), Language.ROOT).isBegun())
                .isFalse();
    }

    @Test
    void aMatchThatIsNotToldAChildsPlaceCannotMoveIt() {
        Device ana = welcomed(1);
        lesson(ana, "yes", "yes");
        ana.post("/join", "code=" + code(teacher.post("/teacher/new/birds/main", "")));
        teacher.post("/teacher/rooms/1/start", "");

        assertThat(text(answer(ana, ana.get("/room/1"), "no"))).contains("wing?");

        assertThat(page(ana.get("/progress")).select(".map .here").text()).endsWith("chick");
    }

    @Test
    void aHardFirstSpellingLessonMovesAChildOfUnknownAgeBack() {
        host.games.install(new WordPlugin());
        Device ana = signedIn(1);

        answer(
                ana,
                ana.post("/play/word/spell", "option-words=1"),
                Collections.nCopies(12, "x").toArray(String[]::new));

        assertThat(host.get(Memories.class).place(stored(1), "word").bookmark()).isEqualTo("year1");
    }

    @Test
    void aDailyThatWasGivenUpOnceIsStillSharedAsTheDaily() {
        host.games.install("quick", match -> match.player().ask(Question.of("Ready?", Answer.words("yes"))));
        Device ana = signedIn(1);
        ana.post(path(ana.post("/daily/quick", "")) + "/discard", "");

        assertThat(page(answer(ana, ana.post("/daily/quick", ""), "yes"))
                        .select("#message, #share-code")
                        .text())
                .endsWith("/join?code=daily_quick");
    }

    @Test
    void ofTwoTriesAtADailyThatAMergeJoinsTheFirstIsRankedAndACorrectionReachesItsMessage() {
        host.games.install("quick", match -> match.player().ask(Question.of("Ready?", Answer.words("yes"))));
        Device guest = pupil("Annie");
        answer(guest, guest.post("/daily/quick", ""), "aye");
        Device ana = signedIn(1);
        answer(ana, ana.post("/daily/quick", ""), "yes");

        teacher.post("/teacher/pupils/4/merge", "into=1");

        assertThat(host.get(Scores.class).tables().get(0).bests())
                .extracting(ScoreTable.Best::match, ScoreTable.Best::score)
                .containsExactly(tuple(1L, 0));
        teacher.post("/teacher/answers/1/0", "right=true");
        assertThat(page(ana.get("/match/1")).select("#message").text()).contains("✅", "Score 1");
    }

    @Test
    void theCodeBoxTakesATerminalsWholeMessage() {
        host.games.install("quick", match -> match.player().ask(Question.of("Ready?", Answer.words("yes"))));
        Device ana = signedIn(1);
        String code = page(answer(ana, ana.post("/play/quick/main", "any-seed="), "yes"))
                .select("#share-code")
                .text();

        assertThat(text(signedIn(2).post("/join", form("code", "Share this match: parlor play --code " + code))))
                .contains("Ready?");
    }

    @Test
    void yesterdaysLessonGivesWayToTodays() {
        Device ana = welcomed(1);
        answer(ana, ana.post("/today", ""), "yes");
        host.clock.pass(Duration.ofDays(1));
        ana = signedIn(1);
        ana.post("/today", "");

        assertThat(page(ana.get("/")).select("[href^=/match/]").eachAttr("href"))
                .containsOnly("/match/2");
        assertThat(purse(1).coins()).isEqualTo(1);
    }

    @Test
    void homeworkThatWasOpenMeanwhileTakesNoLevelBack() {
        Device ana = welcomed(1);
        lesson(ana, "no", "no");
        assign("birds/main", "");
        HttpResponse<String> own = ana.post("/play/birds/main", "");
        HttpResponse<String> work = ana.post("/work/1", "");

        answer(ana, own, "yes", "yes");
        answer(ana, work, "no", "no");

        assertThat(page(ana.get("/progress")).select(".map .here").text()).endsWith("chick");
    }

    @Test
    void aDayKeepsTheGoalThatItHad() {
        Rewards rewards = host.get(Rewards.class);
        rewards.aimFor(stored(1), 10);
        host.games.install(
                "drill",
                match -> IntStream.range(0, 12).forEach(any -> match.player().record(Attempt.of(true))));
        for (int goal : List.of(40, 10)) {
            signedIn(1).post("/play/drill/main", "");
            host.clock.pass(Duration.ofDays(1));
            rewards.aimFor(stored(1), goal);
        }

        assertThat(rewards.profile(stored(1)).week().values())
                .extracting(Profile.Day::metGoal)
                .endsWith(true, false, false);
    }

    @Test
    void minutesThatAreReachedInTheMiddleOfAMatchTickTheirStep() {
        host.games.install(new WordPlugin());
        assign("word/study", "set=1&target=MINUTES&amount-MINUTES=1");
        Device ana = welcomed(1);
        HttpResponse<String> start = ana.post("/today", "");
        host.clock.passSeconds(60);
        answer(ana, start, "x");

        assertThat(steps(ana)).containsExactly("Animals", "Test birds");
        assertThat(page(ana.get("/")).select(".agenda .done")).hasSize(1);
    }

    @Test
    void aGameInAForeignLanguageSaysSoComesLastAndIsNoPartOfToday() {
        List.of(new MathPlugin(), new WordPlugin()).forEach(host.games::install);
        host.games.uninstall("birds");
        Device ana = welcomed(1);
        assertThat(steps(ana)).hasSize(2).endsWith("Spelling");
        assertThat(page(ana.get("/")).select(".foreign")).isEmpty();

        assertThat(steps(ana.reading("de"))).hasSize(1);
        Element card = page(ana.get("/")).select(".game").last();
        assertThat(card.select(".foreign").text()).contains("Englisch");
        assertThat(card.select("form").attr("action")).isEqualTo("/play/word/study");
    }

    @Test
    void coinsComeFromEffortAreSpentOnceAndDressTheAnimalInTheLesson() {
        Device ana = welcomed(1);
        assertThat(text(ana.post("/wardrobe", "wear=bow"))).contains("That takes 10 coins");
        lesson(ana, "no", "no");
        Stream.of("wear=bow", "wear=bow", "off=bow", "wear=bow", "wear=nothing", "wear=cap")
                .forEach(form -> ana.post("/wardrobe", form));
        assertThat(purse(1)).isEqualTo(new Wardrobe.Purse(2, 12, Set.of(Accessory.BOW)));

        host.clock.pass(Duration.ofDays(30));
        assertThat(purse(1).coins()).isEqualTo(2);
        assertThat(page(signedIn(1).post("/today", "")).select("#buddy img").eachAttr("src"))
                .containsExactly("/assets/avatars/cat.svg", "/assets/outfit/bow.svg");
    }

    @Test
    void givingUpEarnsOneCoinHoweverManyWordsItLeaves() {
        host.games.install("search", match -> {
            match.player().ask(Prompt.text("A word: ").withAction("", "Give up"));
            Stream.of("a", "b", "c")
                    .forEach(word -> match.player().record(Attempt.of(false).withExpected(word)));
        });
        Device ana = welcomed(1);
        ana.post(path(ana.post("/play/search/main", "")), "n=0&text=");

        assertThat(purse(1).coins()).isOne();
    }

    @Test
    void theWardrobeLastsASchoolYearAndEachThingHasItsPicture() {
        Profile.Day longest = new Profile.Day(1000, true, true);
        assertThat(Stream.of(Accessory.values()).mapToInt(Accessory::price).sum())
                .isGreaterThan(190 * longest.coins());
        assertThat(Accessory.values())
                .allMatch(each ->
                        teacher.get("/assets/outfit/" + each.id() + ".svg").statusCode() == 200);
    }

    @Test
    void aClassWorksTowardsItsGoalForSevenDays() {
        assertThat(text(teacher.post("/teacher/classes/1/goal", "answers=0"))).contains("A goal is 1 to");
        teacher.post("/teacher/classes/1/goal", form("answers", "4", "treat", "<b>Extra play</b>"));
        lesson(welcomed(1), "no", "no");
        lesson(welcomed(3), "no", "no");
        assertThat(classGoal(2)).contains("2 of 4 answers", "<b>Extra play</b>");
        assertThat(classGoal(3)).isEmpty();

        host.clock.pass(Duration.ofDays(6));
        lesson(welcomed(2), "no", "no");
        assertThat(classGoal(1)).contains("Together you did it");
        host.clock.pass(Duration.ofDays(1));
        assertThat(classGoal(1)).isEmpty();
    }

    @Test
    void aParentAReportAndACertificateShowTheLevelAndWhatChanged() {
        Device mia = pupil("Mia");
        lesson(mia, "yes", "yes");
        host.clock.pass(Duration.ofDays(1));
        HttpResponse<String> begun = mia.post("/today", "");
        host.clock.passSeconds(20);
        answer(mia, begun, "no", "yes");
        lesson(welcomed(1), "no", "no");

        assertThat(text(teacher().get("/teacher/classes/0")))
                .contains(
                        "Days 2 of 7 Minutes 1 Answers 4",
                        "chick (level 2 of 3) Up 1 level, from egg",
                        "Newly known by heart: 1 wing",
                        "Go over these together beak")
                .doesNotContain("Nothing is assigned");
        assertThat(text(teacher().get("/teacher/classes/0/reports")))
                .contains("chick (level 2 of 3) Up 1 level, from egg");
        assertThat(text(teacher().get("/teacher/classes/0/certificates")))
                .contains("Mia 4 answers on 2 days", "moved up to “chick”");
        assertThat(page(teacher().get("/teacher/classes/1/certificates"))
                        .select(".certificate h3")
                        .eachText())
                .containsExactly("Ana");

        host.clock.pass(Duration.ofDays(7));
        assertThat(text(teacher().get("/teacher/classes/0")))
                .contains("Days 0 of 7", "chick (level 2 of 3) Working on this level")
                .doesNotContain("Newly known");
    }

    @Test
    void guestsDoNotCrowdOutAChildWhoPlays() {
        IntStream.range(0, 12).forEach(guest -> host.get(PlayerStore.class).enrol(Pupil.NO_CLASS, "Guest" + guest));
        lesson(pupil("Mia"), "no", "no");
        assertThat(page(teacher.get("/teacher/classes/0"))
                        .select("[id^=child] h2 a")
                        .eachText())
                .hasSize(12)
                .contains("Mia");
    }

    @Test
    void aTestCountsForNothingUntilItsMarksAreReleased() {
        host.games.install(new WordPlugin());
        teacher.post("/teacher/sets/1/give", "class=1");
        Device ana = welcomed(1);
        animals(ana, ana.post("/sets/1/word/study", ""), "chat", "chien");
        host.clock.pass(Duration.ofDays(8));
        teacher = teacher();
        teacher.post("/teacher/classes/1/goal", "answers=9");
        assign("word/study", "set=1&kind=test");
        List<Object> before = records();

        ana = signedIn(1);
        answer(ana, ana.post("/work/1", ""), answers(1)[0], "x");
        ana.post("/test/1", "hand-in=");
        assertThat(records()).isEqualTo(before);
        teacher.post("/teacher/assignments/1/close", "");
        assertThat(purse(1).today()).isEqualTo(2);
        assertThat(classGoal(1)).contains("2 of 9");

        ana = signedIn(1);
        // These make the missed word fluent anew, but once the miss is marked right it has been so all along.
        for (int time = 0; time < 2; time++) {
            host.clock.passSeconds(1);
            animals(ana, ana.post("/sets/1/word/study", ""), "chat", "chien");
        }
        assertThat(week(1).learned()).hasSize(1);
        teacher.post("/teacher/answers/2/1", "right=true");
        assertThat(week(1).learned()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"1, 2", "2, 1"})
    void aMergeKeepsTheHigherLevelWhicheverWayItGoes(long from, long into) {
        lesson(signedIn(1), "yes", "yes");
        Device bo = signedIn(2);
        for (int time = 0; time < 3; time++) {
            answer(bo, bo.post("/play/birds/main", ""), "yes", "no");
        }

        teacher.post("/teacher/pupils/" + from + "/merge", "into=" + into);

        assertThat(host.get(ProgressStore.class).bookmark(stored(into), "birds"))
                .isEqualTo(LEVELS.get(1));
        assertThat(week(into).climbs())
                .extracting(Growth.Climb::from, Growth.Climb::to)
                .containsExactly(tuple(0, 1));
    }

    @ParameterizedTest
    @CsvSource({"1, 2", "2, 1"})
    void aMergeKeepsTheLevelsThatCameBeforeANewcomersHigherOne(long from, long into) {
        lesson(signedIn(1), "no", "no");
        Device bo = signedIn(2);
        bo.post("/welcome", "age=8");
        lesson(bo, "yes", "yes");

        teacher.post("/teacher/pupils/" + from + "/merge", "into=" + into);

        assertThat(week(into).climbs())
                .extracting(Growth.Climb::from, Growth.Climb::to)
                .containsExactly(tuple(0, 2));
    }

    @ParameterizedTest
    @CsvSource({"1, 2", "2, 1"})
    void rightAnswersDecideAMergeWhereTheGameIsGone(long from, long into) {
        lesson(signedIn(1), "yes", "yes");
        lesson(signedIn(2), "yes", "no");
        host.games.uninstall("birds");

        teacher.post("/teacher/pupils/" + from + "/merge", "into=" + into);

        assertThat(host.get(ProgressStore.class).bookmark(stored(into), "birds"))
                .isEqualTo(LEVELS.get(1));
    }

    @Test
    void whatAChildHasEarnedIsMergedExportedAndDeleted() {
        Device guest = pupil("Annie");
        guest.post("/welcome", "age=7");
        lesson(guest, "yes", "yes");
        guest.post("/wardrobe", "wear=bow");

        teacher.post("/teacher/pupils/4/merge", "into=1");
        assertThat(purse(1)).isEqualTo(new Wardrobe.Purse(2, 12, Set.of(Accessory.BOW)));
        assertThat(week(1).climbs())
                .extracting(Growth.Climb::from, Growth.Climb::to)
                .containsExactly(tuple(0, 1));
        Map<String, List<List<Object>>> held = host.get(Dossiers.Store.class).tables(stored(1));
        assertThat(held).containsKeys("accessory", "milestone");
        List<List<Object>> player = held.get("player");
        assertThat(Stream.of("age", "outfit")
                        .map(column -> player.get(1).get(player.get(0).indexOf(column))))
                .containsExactly(7, "bow");

        Pupil ana = stored(1);
        host.get(Erasures.class).erase(List.of(ana));
        // The log is kept, and has only her id.
        assertThat(host.get(Dossiers.Store.class).tables(ana)).containsOnlyKeys("trail");
    }

    @Test
    void aDailyEndsOnItsPlaceAndAScoreBelowZeroIsNotCelebrated() {
        host.games.install(new WordPlugin());
        assertThat(daily(1, ">").select("#daily-place").text()).isEqualTo("Your first try has place 1 so far. Scores");
        Document lost = daily(2, "x");
        assertThat(lost.select(".result").text()).contains("The challenge of ", "Only you see a score below zero.");
        assertThat(lost.select(".earned")).isNotEmpty();
        assertThat(lost.select(".confetti")).isEmpty();
        assertThat(text(signedIn(1).get("/scores"))).contains("Ana").doesNotContain("Bo ");
    }

    @Test
    void aPassIsNotShownAsAWrongAnswer() {
        host.games.install(new WordPlugin());
        Device ana = signedIn(1);
        Document passed = page(ana.post(path(asked(ana, ana.post("/daily/word", ""))), "n=0&pick=%3E"));
        assertThat(passed.select("#verdict").text()).startsWith("The answer was");
        assertThat(passed.select("#text").attr("placeholder")).isEmpty();
    }

    private Document daily(long id, String reply) {
        Device pupil = signedIn(id);
        return page(answer(
                pupil,
                pupil.post("/daily/word", ""),
                Collections.nCopies(14, reply).toArray(String[]::new)));
    }

    private List<Object> records() {
        return List.of(purse(1), week(1), classGoal(2), steps(signedIn(1)));
    }

    private Device welcomed(long id) {
        Device pupil = signedIn(id);
        pupil.post("/welcome", "age=6&avatar=cat");
        return pupil;
    }

    private HttpResponse<String> lesson(Device pupil, String... replies) {
        return answer(pupil, pupil.post("/today", ""), replies);
    }

    private Wardrobe.Purse purse(long id) {
        return host.get(Wardrobe.class).purse(stored(id));
    }

    private Growth week(long id) {
        return host.get(Growth.Finder.class).thisWeek(stored(id));
    }

    private String classGoal(long id) {
        return page(signedIn(id).get("/")).select("#class-goal").text();
    }

    private static List<String> steps(Device pupil) {
        return page(pupil.get("/")).select(".agenda b").eachText();
    }

    private static Document page(HttpResponse<String> response) {
        return Jsoup.parse(response.body());
    }
}
