package dev.parlor.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Answer;
import dev.parlor.api.Attempt;
import dev.parlor.api.Game;
import dev.parlor.api.Mode;
import dev.parlor.api.Option;
import dev.parlor.api.Outcome;
import dev.parlor.api.Prompt;
import dev.parlor.api.Question;
import dev.parlor.api.Screen;
import dev.parlor.api.Verdict;
import dev.parlor.core.progress.ProgressStore;
import dev.parlor.school.work.Homework;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorkPagesTest extends AtSchool {
    @Test
    void anAssignmentLeadsTheHomeAndGoesFromNotStartedToDone() {
        assertThat(text(assign("word/study", "set=1&target=TIMES&amount-TIMES=2")))
                .contains("Animals", "2 not started");
        Device ana = signedIn(1);
        assertThat(text(ana.get("/"))).containsSubsequence("From your teacher", "Animals", "0 of 2", "Boggle");

        HttpResponse<String> first = ana.post("/work/1", "");
        assertThat(path(ana.post("/work/1", ""))).isEqualTo(path(first));
        assertThat(animals(ana, first, "chat", "x")).contains("1 of 2");
        assertThat(text(teacher.get("/teacher/assignments/1"))).contains("1 not started 1 started 0 done");
        animals(ana, ana.post("/work/1", ""), "chat", "chien");
        assertThat(text(teacher.get("/teacher/assignments/1")))
                .contains("1 not started 0 started 1 done", "Ana done 3 of 4");
        assertThat(text(ana.get("/scores"))).doesNotContain("Ana 900");
    }

    @Test
    void minutesCountPlayAndNotATabletThatLiesThere() {
        assign("word/study", "set=1&target=MINUTES&amount-MINUTES=2");
        Device ana = signedIn(1);
        String match = path(ana.post("/work/1", ""));
        host.clock.pass(Duration.ofMinutes(9));
        ana.post(match, "n=0&text=x");
        assertThat(text(ana.get("/"))).contains("Play for 2 min", "1 of 2");

        ana.post(match, "next=");
        host.clock.passSeconds(60);
        ana.post(match, "n=1&text=x");
        assertThat(text(teacher.get("/teacher/assignments/1"))).contains("Ana done");
    }

    @Test
    void aScoreMustBeReachedInOneMatchAndOnlyChosenPupilsHaveIt() {
        assign("word/study", "set=1&pupil=1&target=SCORE&amount-SCORE=900");
        Device ana = signedIn(1);
        animals(ana, ana.post("/work/1", ""), "chat", "x");
        animals(ana, ana.post("/work/1", ""), "x", "chien");
        assertThat(text(teacher.get("/teacher/assignments/1")))
                .contains("Ana started")
                .doesNotContain("Bo ");
        animals(ana, ana.post("/work/1", ""), "chat", "chien");

        assertThat(text(teacher.get("/teacher/assignments/1"))).contains("Ana done");
        assertThat(signedIn(2).post("/work/1", "").statusCode()).isEqualTo(404);
    }

    @Test
    void whatCannotBeAssignedSaysWhy() {
        assertThat(text(assign("word/study", "due=2001-01-01"))).contains("from today on");
        assertThat(text(assign("word/study", "target=SCORE&amount-SCORE=lots"))).contains("whole number");
        assertThat(text(assign("word/study", "set=1&pupil=3"))).contains("not in this class");
        assertThat(text(assign("word/live", ""))).contains("several players");
        assertThat(text(assign("math/learn", "target=TEST"))).contains("cannot be a test");
        assertThat(text(assign("math/ten", "kind=test"))).contains("cannot be a test");
        assertThat(text(assign("boggle/timed", "target=TEST"))).contains("cannot be a test");
        assertThat(teacher.get("/teacher/assignments/1").statusCode()).isEqualTo(404);
    }

    @Test
    void aTestHidesAllThatAGameSaysOrDrawsBetweenAnAnswerAndTheNextQuestion() {
        host.games.install("chatty", match -> {
            for (int n = 21; n <= 23; n++) {
                match.player().progress(n - 20, 3);
                Verdict verdict = match.player().ask(Question.of("Double " + n + ".", Answer.number(2L * n)));
                match.player().say(verdict.isRight() ? "Splendid" : "Alas");
                match.player().draw(Screen.empty().withText("It is " + 2 * n + "."));
            }
        });
        assign("chatty/main", "target=TEST");
        Device ana = signedIn(1);
        String match = path(ana.post("/work/1", ""));
        assertThat(text(ana.post(match, "n=0&text=1")))
                .contains("Double 22.")
                .doesNotContain("42", "Alas", "Not quite");
        restart();
        assertThat(text(ana.get(match))).contains("Double 22.").doesNotContain("42", "Alas", "Not quite");
    }

    @Test
    void aGameWhoseLinesOnlyAPerfectPupilWouldSeeCannotBeSetAsATest() {
        host.games.install("keeper", match -> {
            for (int n = 21; n <= 24; n++) {
                match.player().progress(n - 20, 4);
                match.player().say("Points so far: " + match.player().score());
                match.player().say("Take " + n + " pears.");
                if (!match.player()
                                .ask(Question.of("Double them.", Answer.number(2L * n)))
                                .isRight()
                        && n == 22) {
                    throw new IllegalStateException();
                }
            }
        });
        assertThat(text(assign("keeper/main", "target=TEST"))).contains("depends on the earlier answers");
    }

    @Test
    void norCanOneThatDrawsItsScore() {
        host.games.install(
                "drawer",
                match -> IntStream.rangeClosed(1, 3).forEach(n -> {
                    match.player().progress(n, 3);
                    match.player()
                            .draw(Screen.empty()
                                    .withText("Score " + match.player().score()));
                    match.player().ask(Question.of("Double " + n + ".", Answer.number(2L * n)));
                }));
        assertThat(text(assign("drawer/main", "target=TEST"))).contains("depends on the earlier answers");
    }

    @Test
    void aGameWhosePassageATestWouldHideCannotBeSetAsOne() {
        host.games.install(
                "passages",
                match -> List.of("Paris", "Rome").forEach(city -> {
                    match.player().draw(Screen.empty().withText("All about " + city));
                    match.player()
                            .ask(Question.of("Which city, of " + city.length() + " letters?", Answer.words(city)));
                }));
        assertThat(text(assign("passages/main", "target=TEST"))).contains("cannot be a test");
    }

    @Test
    void aTestOfTheClassicQuizSellsNoLetters() {
        assign("word/classic", "target=TEST");
        Device ana = signedIn(1);
        HttpResponse<String> start = ana.post("/work/1", "");
        assertThat(text(start)).contains("4 letters").doesNotContain("Request a letter");
        assertThat(ana.post(path(start), "n=0&pick=2").body()).doesNotContain("class=\"slots\"");
    }

    @Test
    void aGameThatJudgesForItselfCannotBeSetAsATest() {
        host.games.install(
                "plain",
                match -> match.player()
                        .record(Attempt.of(match.player()
                                        .ask(Prompt.number("1 + 1 = "))
                                        .isNumber(2))
                                .withExpected("2")));
        assertThat(text(assign("plain/main", "target=TEST")))
                .contains("cannot be a test", "marks some of its questions itself");
    }

    @Test
    void startedHomeworkGoesOnInARewordedGameAndStartsAfreshInOneWithOtherRules() {
        BiConsumer<String, Integer> install = (words, revision) -> host.games.install(
                "doubles",
                mode -> mode.withRevision(revision),
                match -> List.of(1, 2, 3)
                        .forEach(n -> match.player().ask(Question.of(words + n, Answer.number(2L * n)))));
        install.accept("Double ", 1);
        assign("doubles/main", "target=TIMES&amount=1");
        Device ana = signedIn(1);
        String match = path(ana.post("/work/1", ""));
        ana.post(match, "n=0&text=2");

        install.accept("Twice ", 1);
        restart();
        assertThat(text(ana.post("/work/1", ""))).contains("Twice 2");

        install.accept("Twice ", 2);
        restart();
        assertThat(text(ana.post("/work/1", ""))).contains("Your answers so far are kept.", "Play again");
        assertThat(text(teacher.get("/teacher/assignments/1"))).contains("1 of 1");
        assertThat(path(ana.post("/work/1", ""))).isNotEqualTo(match);
    }

    @Test
    void resultsShowASumAsItsQuestionDid() {
        assign("math/classic", "target=TEST&" + ONES);
        Device ana = signedIn(1);
        String match = path(ana.post("/work/1", ""));
        IntStream.range(0, 6).forEach(number -> ana.post(match, "n=" + number + "&text=1"));
        teacher.post("/teacher/assignments/1/close", "");
        assertThat(text(ana.get("/work/1"))).contains("1 × 1 =", "1 ÷ 1 =").doesNotContain("1 * 1");
    }

    @Test
    void bareWordsAreAssignedAsSpelling() {
        teacher.post("/teacher/list", form("name", "Words", "pasted", "because\nfriend\npeople"));
        assertThat(path(teacher.get("/teacher/assign?set=2"))).isEqualTo("/teacher/assign/word/spell");
    }

    @Test
    void aSpellingTestOfOnesOwnShowsNoVerdictOrScoreUntilItsEnd() {
        Device ana = signedIn(1);
        String match = path(ana.post("/play/word/spell", "option-list=year1&option-test=true&option-words=2"));
        assertThat(ana.post(match, "n=0&text=the").body())
                .contains(score(0), "data-verdict=\"plain\"", "I saw ____ fox.");
        restart();

        assertThat(text(ana.post(match, "n=1&text=uh"))).contains("Score 1", "✓ the", "✗ a, not");
    }

    @Test
    void theCourseKeepsAChildsPlaceAcrossMatchesAndTheDailyFitsIt() {
        Device ana = signedIn(1);
        String match = path(ana.post("/play/math/learn", ""));
        IntStream.range(0, 3).forEach(number -> ana.post(match, "n=" + number + "&text=99"));
        assertThat(host.get(ProgressStore.class).bookmark(stored(1), "math")).isEqualTo("add5");

        String next = path(ana.post("/play/math/learn", ""));
        String first = text(ana.get(next));
        restart();
        assertThat(text(ana.get(next))).isEqualTo(first).contains("1 of 20");
        assertThat(text(ana.post("/daily/math", ""))).containsPattern("1 of 10 .*[1-4] \\+ [1-4] =");
    }

    @Test
    void theDailyPlacesAChildByTheirAge() {
        Device ana = signedIn(1);
        ana.post("/welcome", "age=5");

        assertThat(text(ana.post("/daily/math", ""))).containsPattern("1 of 10 .*[0-5] \\+ [0-5] =");
        assertThat(host.get(ProgressStore.class).bookmark(stored(1), "math")).isEqualTo("add5");
    }

    @Test
    void everyMatchOnOneTopicOfOneYearIsRanked() {
        Device ana = signedIn(1);
        for (int match = 0; match < 2; match++) {
            HttpResponse<String> start =
                    ana.post("/play/math/topics", "option-topic=written&option-year=1&option-questions=4");
            assertThat(text(answer(ana, start, "99", "99", "99", "99"))).contains("Share");
        }
    }

    @Test
    void closingStopsAMatchAndOpeningAgainLetsItGoOn() {
        assign("word/study", "set=1");
        Device ana = signedIn(1);
        String match = path(ana.post("/work/1", ""));
        teacher.post("/teacher/assignments/1/close", "");
        assertThat(text(ana.post(match, "n=0&text=x"))).contains("stopped this match");

        teacher.post("/teacher/assignments/1/reopen", "");
        assertThat(text(ana.post("/work/1", ""))).contains("1 of 2");
    }

    @Test
    void aFormThatIsSentTwiceMakesOneRoomOrAssignment() {
        assertThat(Stream.of(1, 2).map(any -> path(teacher.post("/teacher/new/math/sprint", "once=a"))))
                .containsOnly("/teacher/rooms/1");
        assertThat(Stream.of(1, 2).map(any -> path(assign("math/sprint", "once=b"))))
                .containsOnly("/teacher/assignments/1");
    }

    @Test
    void goingBackAndAssigningATestAgainGivesNobodyASecondTry() {
        String test = "kind=test&option-tables=7&due=2099-01-01";
        assign("math/practice", test + "&once=a");

        assertThat(text(assign(
                        "math/practice",
                        test + "&once=b&also=2&starts=" + host.clock.now().toLocalDate())))
                .contains("4B has this test already");
        assertThat(text(teacher.post("/teacher/assignments/1/copy", "also=1&due=2099-01-01")))
                .contains("4B has this test already");
        assertThat(teacher.get("/teacher/assignments/2").statusCode()).isEqualTo(404);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "option-tables=8&due=2099-01-01",
                "option-tables=7&due=2099-01-02",
                "option-tables=7&due=2099-01-01&title=Afternoon",
                "option-tables=7&due=2099-01-01&pupil=2"
            })
    void aSecondTestThatDiffersInAnyWayIsSet(String other) {
        assign("math/practice", "kind=test&option-tables=7&due=2099-01-01&pupil=1");

        assertThat(path(assign("math/practice", "kind=test&" + other))).isEqualTo("/teacher/assignments/2");
    }

    @Test
    void anAnswerInHomeworkThatWasClosedHalfDoneCanBeMarkedRight() {
        assign("word/study", "set=1");
        Device ana = signedIn(1);
        answer(ana, ana.post("/work/1", ""), "minou");
        teacher.post("/teacher/assignments/1/close", "");

        teacher.post("/teacher/answers/1/0", "right=true");

        assertThat(text(teacher.get("/teacher/assignments/1"))).contains("1 of 1");
        teacher.post("/teacher/assignments/1/reopen", "");
        assertThat(path(ana.post("/work/1", ""))).isEqualTo("/match/2");
    }

    @Test
    void anEndingGivesOnlyTheMarkThatStandsAfterACorrection() {
        assign("word/show", "set=1");
        Device ana = signedIn(1);
        assertThat(text(answer(ana, ana.post("/work/1", ""), "minou", "toutou")))
                .contains("0 of 2");

        teacher.post("/teacher/answers/1/0", "right=true");
        assertThat(text(ana.get("/match/1")))
                .contains("marked more of your answers right", "1 of 2")
                .doesNotContain("0 of 2");
        teacher.post("/teacher/answers/1/0", "right=false");
        assertThat(text(ana.get("/match/1"))).doesNotContain("marked more of your answers right", "1 of 2");
    }

    @Test
    void aScoreThatNoMatchComesNearIsRefused() {
        String fields = "option-questions=5&target=SCORE&amount-SCORE=500";

        assertThat(text(assign("math/practice", fields))).contains("Nobody can score 500 here", "scores about 5.");
        assertThat(path(assign("math/practice", fields + "&scoring=accuracy"))).isEqualTo("/teacher/assignments/1");
        assertThat(path(assign("boggle/timed", "target=SCORE&amount-SCORE=500")))
                .isEqualTo("/teacher/assignments/2");
    }

    @Test
    void aPuzzleIsNotMarkedOnItsGuesses() {
        host.games.install("hunt", match -> {
            match.player()
                    .record(Attempt.of(
                            match.player().ask(Prompt.text("A word: ")).is("cat")));
            match.player().finish(Outcome.outOf(1, 113));
        });
        assign("hunt/main", "");
        Device ana = signedIn(1);
        answer(ana, ana.post("/work/1", ""), "cat");

        assertThat(text(teacher.get("/teacher/assignments/1")))
                .contains("Ana done")
                .doesNotContain("1 of 1 ", "100%");
    }

    @Test
    void practiceIsNotOfferedWhileItsGameOrModeIsMissing() {
        host.games.install("echo", match -> match.player().ask(Prompt.text("Say: ")));
        assign("echo/main", "");
        Device ana = signedIn(1);
        assertThat(ana.get("/").body()).contains("/work/1");
        host.games.uninstall("echo");
        assertThat(ana.get("/").body()).doesNotContain("/work/1");

        host.games.install("echo", mode -> Mode.of("renamed", Game.class), match -> {});
        assertThat(ana.get("/").body()).doesNotContain("/work/1");
        assertThat(text(teacher.get("/teacher/assignments/1"))).contains("Pupils cannot start this work", "(main)");
    }

    @Test
    void theTeacherIsToldOfPracticeWhoseOptionsAnUpdateRefusesAndCanStillMarkIt() {
        installCats(10);
        assign("cats/main", "option-rounds=6");
        Device ana = signedIn(1);
        answer(ana, ana.post("/work/1", ""), "kitty");
        assertThat(text(teacher.get("/teacher/classes/1"))).doesNotContain("cannot start");

        installCats(4);

        assertThat(host.get(Homework.class).current(stored(2))).isEmpty();
        assertThat(Stream.of(
                        teacher.get("/teacher/classes/1"),
                        teacher.get("/teacher/assignments/1"),
                        teacher.post(
                                "/teacher/assignments/1/copy",
                                "also=2&due=" + host.clock.now().toLocalDate())))
                .allSatisfy(page ->
                        assertThat(text(page)).contains("Pupils cannot start this work", "(rounds = 6), so close it"));
        assertThat(ana.get("/work/1").body()).doesNotContain("action=\"/work/1\"");
        teacher.post("/teacher/answers/1/0", "right=true");
        assertThat(text(teacher.get("/teacher/assignments/1"))).contains("Ana done 1 of 1");

        installCats(6);
        assertThat(host.get(Homework.class).current(stored(2))).hasSize(1);
    }

    private void installCats(int mostRounds) {
        host.games.install(
                "cats",
                mode -> mode.withOptions(
                        Option.number("rounds", "Rounds", 1, mostRounds).withDefault("1")),
                match -> match.player().ask(Prompt.question(Question.of("Who purrs?", List.of("cat")))));
    }

    @Test
    void theTeacherIsToldWhyTheGameOfAnAssignmentFailsUntilItNoLongerDoes() {
        host.games.install("brittle", match -> {
            if (match.player().ask(Prompt.text("Say: ")).text().equals("boom")) {
                throw new IllegalStateException("out of questions");
            }
        });
        assign("brittle/main", "");
        Device ana = signedIn(1);
        answer(ana, ana.post("/work/1", ""), "boom");
        assertThat(text(teacher.get("/teacher/assignments/1"))).contains("out of questions");
        answer(ana, ana.post("/work/1", ""), "fine");
        assertThat(text(teacher.get("/teacher/assignments/1"))).doesNotContain("out of questions");
    }
}
