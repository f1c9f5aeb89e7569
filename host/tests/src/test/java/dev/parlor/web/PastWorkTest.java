package dev.parlor.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Attempt;
import dev.parlor.api.Prompt;
import dev.parlor.core.players.Players;
import dev.parlor.core.progress.Memories;
import dev.parlor.school.classes.Classes;
import dev.parlor.school.marks.Dates;
import dev.parlor.school.marks.MarkStore;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.LocalDate;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Work stays with those who had it, whoever changes class or group. */
class PastWorkTest extends AtSchool {
    private static final String LAST_YEAR = "?from=2026-01-01&to=2026-07-31";

    @Test
    void aMarkOutlastsAChangeOfGroupWhoseNameMayBeInAnyCase() {
        teacher.post("/teacher/pupils/1/support", "group=Blue");
        teacher.post("/teacher/pupils/2/support", "group=blue");
        assign("word/study", "set=1&kind=test&group=Blue");
        Device ana = signedIn(1);
        answer(ana, ana.post("/work/1", ""), answers(1));

        teacher.post("/teacher/pupils/1/support", "group=Red");

        assertThat(text(teacher.get("/teacher/assignments/1"))).contains("Ana done 2 of 2", "Bo not started");
    }

    @Test
    void lastYearsWorkIsNotThatOfThisYearsChildren() {
        assign("word/study", "set=1&kind=test");
        host.clock.pass(Duration.ofDays(200));
        teacher = teacher();
        move(2, 2);
        teacher.post("/teacher/register", form("name", "4B", "class", "1", "pasted", "Ivy"));

        assertThat(text(teacher.get("/teacher/assignments/1")))
                .contains("Ana not started", "Bo not started")
                .doesNotContain("Ivy");
        assertThat(signedIn(4).get("/").body()).doesNotContain("/work/1");
        assertThat(text(teacher.get("/teacher/classes/2/reports" + LAST_YEAR))).contains("Animals");

        teacher.post("/teacher/assignments/1/change", "due=2027-01-01");
        assertThat(signedIn(4).get("/").body()).contains("/work/1");
    }

    @Test
    void aMovedPupilSitsATestOnceAndTheirFormerTeacherCanStillMarkIt() {
        Device uma = colleague("Uma", "teacher", "class=1");
        assign("word/study", "set=1&kind=test&also=2");
        Device bo = signedIn(2);
        answer(bo, bo.post("/work/1", ""), answers(1)[0], "x");

        move(2, 2);

        teacher.post(
                "/teacher/assignments/2/change",
                "due=" + host.clock.now().toLocalDate().plusDays(20));
        assertThat(signedIn(2).get("/").body()).contains("Handed in").doesNotContain("/work/2");
        assertThat(text(teacher.get("/teacher/assignments/2"))).doesNotContain("Bo not started");
        uma.post("/teacher/answers/1/1", "right=true");
        assertThat(uma.get("/teacher/assignments/1").body()).doesNotContain("/teacher/pupils/2");
        assertThat(text(uma.get("/teacher/assignments/1"))).contains("Bo done 2 of 2");
    }

    @Test
    void leaversAreArchivedClassByClassWithinTheirTeachersReach() {
        Device uma = colleague("Uma", "teacher", "class=1");

        teacher.post("/teacher/leavers", "archive=&pupil=2&pupil=3");

        assertThat(host.get(Players.class).all())
                .extracting(entry -> entry.fullName())
                .contains("Bo@Left 4B", "Ana@Left 5C");
        assertThat(Stream.of(2, 3).map(id -> uma.get("/teacher/pupils/" + id).statusCode()))
                .containsExactly(200, 404);
    }

    @Test
    void aPupilWhoSatTheTestsOfTwoGroupsHasBothMarksInTheMarkbook() {
        teacher.post("/teacher/pupils/1/support", "group=Red");
        teacher.post("/teacher/pupils/2/support", "group=Blue");
        assign("word/study", "set=1&kind=test&group=Red");
        assign("word/study", "set=1&kind=test&group=Blue");
        Device ana = signedIn(1);
        answer(ana, ana.post("/work/1", ""), answers(1));
        teacher.post("/teacher/pupils/1/support", "group=Blue");
        assertThat(Jsoup.parse(teacher.get("/teacher/classes/1/markbook").body())
                        .select("tbody tr")
                        .first()
                        .select("td"))
                .hasSize(1);

        answer(ana, ana.post("/work/2", ""), "x", "x");

        assertThat(text(teacher.get("/teacher/classes/1/markbook"))).contains("2 of 2", "0 of 2");
    }

    @Test
    void aPupilWhoChangesGroupSitsATestForBothOnce() {
        teacher.post("/teacher/pupils/1/support", "group=Red");
        teacher.post("/teacher/pupils/2/support", "group=Blue");
        assign("word/study", "set=1&kind=test&group=Red&group=Blue");
        Device ana = signedIn(1);
        String own = Jsoup.parse(ana.get("/").body())
                .select("[action^=/work/], [href^=/work/]")
                .first()
                .outerHtml();
        int sat = own.contains("/work/1") ? 1 : 2;
        answer(ana, ana.post("/work/" + sat, ""), "x", "x");

        teacher.post("/teacher/pupils/1/support", "group=Blue");

        assertThat(ana.post("/work/" + (3 - sat), "").statusCode()).isEqualTo(404);
        assertThat(text(teacher.get("/teacher/assignments/" + (3 - sat))))
                .contains("Bo not started")
                .doesNotContain("Ana not started");
    }

    @Test
    void aPupilWhoMissedTheirGroupsTestAndSatAnothersOwesItNoLonger() {
        teacher.post("/teacher/pupils/1/support", "group=Blue");
        teacher.post("/teacher/pupils/2/support", "group=Red");
        assign("word/study", "set=1&kind=test&group=Blue&group=Red");
        assertThat(text(teacher.get("/teacher/assignments/1"))).contains("also set for: 4B (Red)");
        teacher.post("/teacher/assignments/1/close", "");
        teacher.post("/teacher/pupils/1/support", "group=Red");
        Device ana = signedIn(1);

        answer(ana, ana.post("/work/2", ""), "x", "x");

        assertThat(text(teacher.get("/teacher/assignments/1"))).doesNotContain("Ana not started");
    }

    @Test
    void aReleasedMarkOutlastsItsTestThoughAnotherTryWasGiven() {
        assign("word/study", "set=1&kind=test");
        Device ana = signedIn(1);
        Device bo = signedIn(2);
        answer(ana, ana.post("/work/1", ""), answers(1)[0], "x");
        teacher.post("/teacher/assignments/1/close", "");
        teacher.post("/teacher/assignments/1/again", "pupil=1");
        answer(ana, ana.post("/work/1", ""), answers(1));
        answer(bo, bo.post("/work/1", ""), "x", "x");
        teacher.post("/teacher/assignments/1/again", "pupil=2");

        teacher.post("/teacher/assignments/1/delete", "");

        assertThat(text(teacher.get("/teacher/classes/1/reports")))
                .contains("1 of 2")
                .doesNotContain("2 of 2", "0 of 2", "3 of 4");
    }

    @Test
    void theMarkThatComesBackIsNotOneThatAMergeHadDropped() {
        assign("word/study", "set=1&kind=test");
        Device ana = signedIn(1);
        Device bo = signedIn(2);
        answer(ana, ana.post("/work/1", ""), answers(1));
        answer(bo, bo.post("/work/1", ""), "x", "x");
        teacher.post("/teacher/assignments/1/close", "");
        teacher.post("/teacher/pupils/2/merge", "into=1");
        teacher.post("/teacher/assignments/1/again", "pupil=1");

        teacher.post("/teacher/assignments/1/delete", "");

        assertThat(text(teacher.get("/teacher/classes/1/reports")))
                .contains("2 of 2")
                .doesNotContain("0 of 2", "Bo");
    }

    @Test
    void aTestsSetIsGivenToTheClassOnlyOnceAllHaveSatIt() {
        assign("word/study", "set=1&kind=test");
        Device ana = signedIn(1);
        Device bo = signedIn(2);
        answer(ana, ana.post("/work/1", ""), answers(1));
        teacher.post("/teacher/assignments/1/close", "");
        teacher.post("/teacher/assignments/1/reopen", "");
        assertThat(text(bo.get("/"))).doesNotContain("Practise a list");

        answer(bo, bo.post("/work/1", ""), answers(1));
        teacher.post("/teacher/assignments/1/close", "");

        assertThat(text(bo.get("/"))).contains("Practise a list");
    }

    @Test
    void aTestThatIsPutOffKeepsItsMarksAndIsNotMovedOntoItsDouble() {
        LocalDate today = host.clock.now().toLocalDate();
        assign("word/study", "set=1&kind=test&due=" + today.plusDays(1));
        assign("word/study", "set=1&kind=test&due=" + today.plusDays(2));
        assertThat(text(teacher.post("/teacher/assignments/2/change", "due=" + today.plusDays(1))))
                .contains("has this test already");
        Device ana = signedIn(1);
        answer(ana, ana.post("/work/1", ""), answers(1));

        teacher.post("/teacher/assignments/1/change", "starts=" + today.plusDays(18) + "&due=" + today.plusDays(20));

        assertThat(text(teacher.get("/teacher/classes/1/markbook"))).contains("2 of 2");
    }

    @Test
    void aPupilWhoMovedInMidTestCanBeGivenAnotherTryByWhoeverReachesThem() {
        Device uma = colleague("Uma", "teacher", "class=1");
        assign("word/study", "set=1&kind=test");
        signedIn(2).post("/work/1", "");
        move(2, 2);
        teacher.post("/teacher/assignments/1/close", "");

        assertThat(text(uma.get("/teacher/assignments/1"))).doesNotContain("Another try");
        assertThat(text(teacher.get("/teacher/assignments/1"))).contains("Another try");
        teacher.post("/teacher/assignments/1/again", "pupil=2");
        Device bo = signedIn(2);
        answer(bo, bo.post("/work/1", ""), answers(1));
        assertThat(text(uma.get("/teacher/assignments/1"))).contains("Bo done 2 of 2");
    }

    @Test
    void homeworkThatWasBegunOutlastsAChangeOfGroupAndIsNotCopiedToNobody() {
        Stream.of(1, 2).forEach(pupil -> teacher.post("/teacher/pupils/" + pupil + "/support", "group=Red"));
        assign("word/study", "set=1&group=Red");
        Device ana = signedIn(1);
        ana.post("/work/1", "");

        assertThat(text(teacher.post(
                        "/teacher/assignments/1/copy",
                        "also=2&due=" + host.clock.now().toLocalDate())))
                .contains("Nobody in 5C is in the group Red");
        Stream.of(1, 2).forEach(pupil -> teacher.post("/teacher/pupils/" + pupil + "/support", "group=Blue"));

        assertThat(ana.get("/work/1").statusCode()).isEqualTo(200);
        assertThat(signedIn(2).get("/work/1").statusCode()).isEqualTo(404);
    }

    @Test
    void aClassesTeacherCanReadButNotChangeAColleaguesSetThatItHas() {
        Device uma = colleague("Uma", "teacher", "class=1");
        Device vic = colleague("Vic", "teacher", "class=2");
        LocalDate later = host.clock.now().toLocalDate().plusDays(3);
        assign("word/study", "set=1&starts=" + later);

        assertThat(text(uma.get("/teacher/sets"))).contains("Animals");
        assertThat(Stream.of(
                        uma.get("/teacher/sets/1"), uma.post("/teacher/sets/1/delete", ""), vic.get("/teacher/sets/1")))
                .map(HttpResponse::statusCode)
                .containsExactly(200, 404, 404);

        assertThat(signedIn(1).get("/sets/1").statusCode()).isEqualTo(404);
        teacher.post("/teacher/assignments/1/change", "due=" + later);
        assertThat(signedIn(1).get("/sets/1").statusCode()).isEqualTo(200);
    }

    @Test
    void aSprintThatIsLeftEndsByItself() {
        assign("math/sprint", "option-ops=mul&option-seconds=30");
        Device ana = signedIn(1);
        answer(ana, ana.post("/work/1", ""), "1");

        host.clock.passSeconds(40);

        assertThat(text(teacher.get("/teacher/assignments/1"))).contains("Ana done");
    }

    @Test
    void aClockThatRunsOutOnlyAfterALongShutdownMakesNoWorkLate() {
        assign(
                "math/sprint",
                "option-ops=mul&option-seconds=30&due=" + host.clock.now().toLocalDate());
        for (int pupil = 1; pupil <= 2; pupil++) {
            Device tablet = signedIn(pupil);
            answer(tablet, tablet.post("/work/1", ""), "1");
        }
        restartAfter(Duration.ofDays(3));
        signedIn(1).post("/work/1", "");
        Device bo = signedIn(2);
        answer(bo, bo.post("/work/1", ""), "1");

        host.clock.passSeconds(40);

        assertThat(text(teacher().get("/teacher/assignments/1"))).containsPattern("Ana done \\d.*Bo done late");
    }

    @ParameterizedTest
    @CsvSource({
        "practice, 0, 750, done 0 of 2, 2",
        "practice, 2, 690, done late 0 of 2, 1",
        "test, 0, 750, done 0 of 2, 2",
        "test, 2, 690, done late 0 of 2, 1"
    })
    void workThatWasBegunBeforeTheClocksChangedIsDatedByTheNewTime(
            String kind, int offset, int minutes, String status, int onTheDay) {
        LocalDate today = host.clock.now().toLocalDate();
        assign("word/study", "set=1&kind=" + kind + "&due=" + today);
        Device ana = signedIn(1);
        String page = path(answer(ana, ana.post("/work/1", ""), "x"));

        host.clock.setOffset(offset);
        host.clock.pass(Duration.ofMinutes(minutes));
        answer(ana, ana.get(page), "x");

        teacher = teacher();
        teacher.post("/teacher/assignments/1/close", "");
        assertThat(text(teacher.get("/teacher/assignments/1"))).contains("Ana " + status);
        MarkStore marks = host.get(MarkStore.class);
        Dates dates = new Dates(today, today);
        assertThat(marks.played(stored(1), dates).get(0).mark().asked()).isEqualTo(onTheDay);
        assertThat(marks.effort(stored(1), dates).answers()).isEqualTo(onTheDay);
    }

    @Test
    void anotherTryAfterTheDueDateIsNotLate() {
        assign("word/study", "set=1&kind=test&due=" + host.clock.now().toLocalDate());
        Device ana = signedIn(1);
        answer(ana, ana.post("/work/1", ""), "x", "x");
        host.clock.pass(Duration.ofDays(3));
        teacher = teacher();
        teacher.post("/teacher/assignments/1/again", "pupil=1");
        for (int pupil = 1; pupil <= 2; pupil++) {
            Device tablet = signedIn(pupil);
            answer(tablet, tablet.post("/work/1", ""), answers(1));
        }

        assertThat(text(teacher.get("/teacher/assignments/1"))).contains("Ana done 2 of 2", "Bo done late 2 of 2");
    }

    @Test
    void practiceThatAMoveHasStoppedCanBeMarked() {
        assign("word/study", "set=1");
        Device bo = signedIn(2);
        answer(bo, bo.post("/work/1", ""), "x");

        move(2, 2);

        assertThat(text(teacher.get("/teacher/assignments/1"))).contains("x Mark right");
    }

    @ParameterizedTest
    @ValueSource(strings = {"extra=100", "extra=0&untimed=on"})
    void aMinuteOfPracticeIsAMinuteForAChildWithSupport(String support) {
        teacher.post("/teacher/pupils/1/support", support);
        assign("math/sprint", "target=MINUTES&amount-MINUTES=1");
        Device ana = signedIn(1);
        HttpResponse<String> page = asked(ana, ana.post("/work/1", ""));
        for (int reply = 0; reply < 3; reply++) {
            assertThat(text(teacher.get("/teacher/assignments/1"))).doesNotContain("Ana done");
            host.clock.passSeconds(21);
            page = asked(ana, answer(ana, page, "0"));
        }

        assertThat(text(teacher.get("/teacher/assignments/1"))).contains("Ana done");
    }

    @Test
    void extraTimeAlsoCountsWhereThereIsNoClock() {
        host.games.install("slow", match -> {
            match.player().ask(Prompt.text("Say: "));
            match.player().record(Attempt.of(true));
            match.say("Took " + match.time().toSeconds());
            match.player().ask(Prompt.text("Again: "));
        });
        teacher.post("/teacher/pupils/1/support", "extra=100");
        Device ana = signedIn(1);
        HttpResponse<String> page = ana.post("/play/slow/main", "");
        host.clock.passSeconds(10);

        assertThat(text(answer(ana, page, "x"))).contains("Took 5");
        assertThat(host.get(Memories.class).progress(stored(1)).get(0).recent().seconds())
                .isEqualTo(10);
    }

    @Test
    void workThatAChildLeftBeforeItWasDueIsOffTheirRecordUnlessTheyComeBack() {
        assign(
                "word/study",
                "set=1&pupil=2&due=" + host.clock.now().toLocalDate().plusDays(1));
        teacher.post("/teacher/pupils/2/change", "class=2");
        teacher.post("/teacher/pupils/2/change", "class=1");
        assertThat(signedIn(2).get("/").body()).contains("/work/1");

        teacher.post("/teacher/pupils/2/change", "class=2");
        host.clock.pass(Duration.ofDays(3));

        assertThat(text(teacher().get("/teacher/assignments/1"))).doesNotContain("Bo not started");
        assertThat(text(teacher().get("/teacher/classes/2/reports?pupil=2"))).doesNotContain("Animals");
    }

    @Test
    void aChildWhoWasAwayWhileTheirWorkWasClosedIsListedForItAgain() {
        assign(
                "word/study",
                "set=1&pupil=2&due=" + host.clock.now().toLocalDate().plusDays(1));
        teacher.post("/teacher/pupils/2/change", "class=2");
        teacher.post("/teacher/assignments/1/close", "");
        teacher.post("/teacher/pupils/2/change", "class=1");
        teacher.post("/teacher/assignments/1/reopen", "");

        assertThat(text(teacher.get("/teacher/assignments/1"))).contains("Bo not started");
    }

    @Test
    void aNewcomerOwesClosedWorkOnlyOnceItIsOpenedAgain() {
        assign("word/study", "set=1&due=" + host.clock.now().toLocalDate().plusDays(3));
        teacher.post("/teacher/assignments/1/close", "");
        teacher.post("/teacher/pupils/3/change", "class=1&name=Gus");
        teacher.post("/teacher/pupils/2/change", "class=2");
        teacher.post(
                "/teacher/assignments/1/change",
                "due=" + host.clock.now().toLocalDate().plusDays(4));
        assertThat(text(teacher.get("/teacher/assignments/1")))
                .contains("Ana not started")
                .doesNotContain("Gus");

        teacher.post("/teacher/assignments/1/reopen", "");

        host.clock.pass(Duration.ofDays(7));
        assertThat(text(teacher().get("/teacher/assignments/1")))
                .contains("Gus not started")
                .doesNotContain("Bo not started");
    }

    @Test
    void minutesThatWereOnlyBegunInTimeAreLate() {
        assign(
                "word/study",
                "set=1&target=MINUTES&amount-MINUTES=1&due=" + host.clock.now().toLocalDate());
        Device ana = signedIn(1);
        answer(ana, ana.post("/work/1", ""), "x");
        host.clock.pass(Duration.ofDays(3));
        ana = signedIn(1);
        HttpResponse<String> resumed = ana.post("/work/1", "");
        ana.post(path(resumed), "next=");
        host.clock.passSeconds(61);
        ana.post(path(resumed), "n=1&text=x");
        assertThat(text(teacher().get("/teacher/assignments/1"))).contains("Ana done late");
    }

    @Test
    void workThatIsFinishedLateSaysSoAndEachAnswerCountsOnItsOwnDay() {
        LocalDate first = host.clock.now().toLocalDate();
        assign("word/study", "set=1&due=" + first);
        Device bo = signedIn(2);
        animals(bo, bo.post("/work/1", ""), "chat", "chien");
        Device ana = signedIn(1);
        HttpResponse<String> start = ana.post("/work/1", "");
        boolean catFirst = start.body().contains(">cat<");
        answer(ana, start, catFirst ? "chat" : "chien");
        host.clock.pass(Duration.ofDays(3));
        teacher = teacher();
        ana = signedIn(1);
        answer(ana, ana.post("/work/1", ""), "cheval", catFirst ? "chien" : "chat");
        String before = "?from=" + first + "&to=" + first;
        String after = "?from=" + first.plusDays(1) + "&to=" + first.plusDays(3);

        assertThat(text(teacher.get("/teacher/assignments/1"))).contains("Ana done late 1 of 2", "Bo done 2 of 2");
        assertThat(text(teacher.get("/teacher/classes/1/markbook")))
                .contains("Ana 1 of 2 50% · late Bo 2 of 2 100%")
                .containsOnlyOnce("· late");
        assertThat(teacher.get("/teacher/assignments/1/marks.csv").body())
                .contains("done, late")
                .containsOnlyOnce("late");
        assertThat(text(teacher.get("/teacher/classes/1/reports" + before))).contains("Word quiz 1 1 of 1");
        assertThat(text(teacher.get("/teacher/classes/1/reports" + after))).contains("Word quiz 1 0 of 1");
        assertThat(text(teacher.get("/teacher/classes/1/markbook" + after + "&game=word")))
                .contains("0 of 1")
                .doesNotContain("1 of 1");
        assertThat(text(teacher.get("/teacher/classes/1/answers" + after))).contains("cheval");
        assertThat(text(teacher.get("/teacher/classes/1/answers" + before))).doesNotContain("cheval");
    }

    @Test
    void aTestThatIsHandedInForAPupilDaysLaterIsNeitherLateNorSplit() {
        LocalDate day = host.clock.now().toLocalDate();
        assign("word/study", "set=1&kind=test&due=" + day);
        Device ana = signedIn(1);
        answer(ana, ana.post("/work/1", ""), answers(1)[0]);
        host.clock.pass(Duration.ofDays(3));
        teacher = teacher();

        assertThat(text(teacher.post("/teacher/assignments/1/close", ""))).contains("Ana done 1 of 2");
        assertThat(text(teacher.get("/teacher/classes/1/reports?from=" + day + "&to=" + day)))
                .contains("Word quiz 1 1 of 2");
    }

    @Test
    void lettingTheClockRunOutIsNotDoingTheWork() {
        assign("word/show", "set=1&option-seconds=12");
        Device ana = signedIn(1);
        HttpResponse<String> start = asked(ana, ana.post("/work/1", ""));
        host.clock.passSeconds(20);

        assertThat(text(asked(ana, ana.get(path(start))))).contains("0 of 0").doesNotContain("done!");
        assertThat(text(teacher.get("/teacher/assignments/1"))).contains("Ana started");
    }

    private void move(long pupil, long to) {
        host.get(Classes.class)
                .change(
                        stored(pupil),
                        stored(pupil).name(),
                        host.get(Classes.class).find(to).orElseThrow());
    }
}
