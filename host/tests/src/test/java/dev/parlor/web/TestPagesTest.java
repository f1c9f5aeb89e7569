package dev.parlor.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Answer;
import dev.parlor.api.Prompt;
import dev.parlor.api.Question;
import dev.parlor.core.games.GameCatalog;
import dev.parlor.core.history.History;
import dev.parlor.core.history.SeatRecord;
import dev.parlor.core.rewards.Profile;
import dev.parlor.core.rewards.Rewards;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.load.ModeInfo;
import dev.parlor.school.classes.Classes;
import dev.parlor.school.paper.Paper;
import dev.parlor.school.sitting.Remarking;
import dev.parlor.school.work.AssignmentStore;
import dev.parlor.testing.FakeVoice;
import dev.parlor.wording.Language;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A teacher's test, from the form to the release of its marks. */
class TestPagesTest extends AtSchool {
    private static final String WORDS =
            "because\nfriend - My friend is tall.\npeople - Many people came, because it was fun.";

    @Test
    void theTeacherSeesTheVeryQuestionsThatAreThenAsked() {
        Document form = Jsoup.parse(teacher.post(
                        "/teacher/assign/math/practice?preview", "class=1&kind=test&option-tables=7&option-questions=5")
                .body());
        assign(
                "math/practice",
                "kind=test&option-tables=7&option-questions=5&seed="
                        + form.select("#seed").val());

        assertThat(form.select("#paper tbody b").eachText()).hasSize(5).containsExactly(answers(1));
        Document assigned = Jsoup.parse(teacher.get("/teacher/assignments/1").body());
        assigned.select("#paper details").remove();
        assertThat(assigned.select("#paper").text())
                .isEqualTo(form.select("#paper").text());
    }

    @ParameterizedTest
    @ValueSource(strings = {"study", "show"})
    void aTestOnASetDoesNotTellHowLongAnAnswerIs(String mode) {
        teacher.post("/teacher/list", form("name", "Short", "pasted", "Capital of Peru? = Lima"));
        teacher.post("/teacher/list", form("name", "Long", "pasted", "Capital of Peru? = City of Kings"));
        assign("word/" + mode, "kind=test&set=2");
        assign("word/" + mode, "kind=test&set=3");
        Device ana = signedIn(1);
        Device bo = signedIn(2);

        assertThat(Jsoup.parse(asked(ana, ana.post("/work/1", "")).body())
                        .select("#stage, #board, #side")
                        .html())
                .contains("Capital of Peru?")
                .isEqualTo(Jsoup.parse(asked(bo, bo.post("/work/2", "")).body())
                        .select("#stage, #board, #side")
                        .html());
    }

    @Test
    void aTestJudgesByWhatItsQuestionAsksForAsPracticeDoes() {
        teacher.post("/teacher/list", form("name", "Sums", "pasted", "question,answer\n7/2 to 2 decimal places?,3.50"));
        assign("word/study", "set=2&kind=test");
        Device ana = signedIn(1);

        answer(ana, ana.post("/work/1", ""), "3.5");

        assertThat(text(teacher.get("/teacher/assignments/1"))).contains("Ana done 0 of 1");
    }

    @Test
    void theFormSaysHowMuchOfASetIsLeftOut() {
        String fields = "class=1&kind=test&set=1&option-questions=";
        assertThat(text(teacher.post("/teacher/assign/word/study?preview", fields + 1)))
                .contains("Left out of this test: 1 of the set");
        assertThat(text(teacher.post("/teacher/assign/word/study?preview", fields + 2)))
                .doesNotContain("Left out");
    }

    @Test
    void aPupilIsToldWhatBecameOfATestThatWasPutOffOrDeletedUnderThem() {
        assign("word/study", "kind=test&set=1");
        Device ana = signedIn(1);
        Device bo = signedIn(2);
        HttpResponse<String> anas = ana.post("/work/1", "");
        bo.post("/work/1", "");
        LocalDate later = host.clock.now().toLocalDate().plusDays(3);

        teacher.post("/teacher/assignments/1/change", "starts=" + later + "&due=" + later);
        assertThat(text(answer(ana, anas, answers(1)))).contains("Handed in");
        teacher.post("/teacher/assignments/1/delete", "");
        assertThat(text(bo.post("/test/1", "n=0&text=chat"))).contains("Your teacher may have taken it away");
    }

    @Test
    void theFormOffersOnlyWhatAppliesInATeachersWords() {
        teacher.post("/teacher/list", form("name", "Words", "pasted", WORDS));
        teacher.post(
                "/teacher/list",
                form("name", "Weeks", "pasted", "question,answer,tags\ncat,chat,week 1\ndog,chien,week 2"));

        assertThat(options("word/spell?kind=practice")).containsExactly("pack", "list", "words", "cover");
        assertThat(Jsoup.parse(teacher.get("/teacher/print/word/search").body())
                        .select(".others")
                        .text())
                .startsWith("Other ways to play: Quiz show Classic");
        assertThat(options("word/spell?set=2&kind=test")).containsExactly("words", "language");
        assertThat(options("word/study?set=1")).containsExactly("questions", "reverse", "language", "lenient");
        assertThat(text(teacher.get("/teacher/assign/word/study?set=3"))).contains("Which questions Any week 1 week 2");
        assertThat(teacher.get("/teacher/assign/boggle/timed").body())
                .contains("cannot be a test")
                .doesNotContain("value=\"test\"");
        for (InstalledGame game : host.get(GameCatalog.class).all().games()) {
            for (ModeInfo mode : game.modes().stream().filter(ModeInfo::isSolo).toList()) {
                for (String query : List.of("", "?set=3&kind=test")) {
                    Document page = Jsoup.parse(teacher.get("/teacher/assign/" + game.id() + "/" + mode.id() + query)
                            .body());
                    page.select("#preview table").remove();
                    assertThat(page.select("#room > section > h2").eachText())
                            .containsExactly("What", "Who", "Practice or test", "When");
                    assertThat(page.select("#room").text())
                            .as(mode.id())
                            .doesNotContainPattern("(?i)\\b(packs?|modes?|seeds?|tags?|bundled|target)\\b|--");
                }
            }
        }
    }

    @Test
    void theModesOwnFlagCannotMakeATestThatIsNone() {
        assign("word/spell", "option-list=year1&option-test=true");

        assertThat(host.get(AssignmentStore.class)
                        .options(host.get(AssignmentStore.class).find(1).orElseThrow())
                        .get("test")
                        .text())
                .isEqualTo("false");
    }

    @Test
    void nothingThatHappensToTheSetOrTheGameChangesATest() {
        assign("word/study", "set=1&kind=test");
        String[] answers = answers(1);
        Device ana = signedIn(1);
        answer(ana, ana.post("/work/1", ""), answers[0]);
        teacher.post("/teacher/sets/1/delete", "");
        host.games.uninstall("word");
        restart();

        assertThat(text(answer(ana, ana.get("/"), answers[1]))).contains("Handed in");
        Device bo = signedIn(2);
        answer(bo, bo.post("/work/1", ""), answers[0], "");
        assertThat(text(teacher.get("/teacher/assignments/1"))).contains("Ana done 2 of 2", "Bo done 1 of 2");
        assertThat(path(ana.post("/work/1", ""))).isEqualTo("/work/1");
    }

    @Test
    void whileAPupilSitsATestEveryAddressLeadsToItAndBeforeAndAfterNoneDoes() {
        assign("word/study", "set=1");
        assign("word/study", "set=1&kind=test");
        Device first = signedIn(1);
        String practice = path(first.post("/work/1", ""));
        first.post("/work/2", "");
        Device ana = tablet(1);

        assertThat(path(signIn(ana, 1))).isEqualTo("/test/2");
        assertThat(routes())
                .filteredOn(route -> !route.path()
                        .matches("/teacher.*|/staff.*|/health|/next|/language|/events|/assets.*|.*(icon|css|js|svg)"))
                .hasSizeGreaterThan(30)
                .allSatisfy(route -> {
                    String path = route.path()
                            .replace("{game}", "word")
                            .replace("{mode}", "study")
                            .replaceAll("\\{\\w+}", "1");
                    assertThat(path(route.method().equals("GET") ? ana.get(path) : ana.post(path, "n=0&text=x")))
                            .as(route.path())
                            .isEqualTo("/test/2");
                });
        assertThat(host.get(History.class).marks(1)).isEmpty();

        ana.post("/test/2", "hand-in=");
        assertThat(path(ana.post("/work/1", ""))).isEqualTo(practice);
        assertThat(path(ana.post("/sets/1/word/study", ""))).startsWith("/match/");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/card?key=some-words", "/class?code="})
    void aSiblingWhoScansACodeIsNotLedIntoTheLastChildsTest(String scanned) {
        assign("word/study", "set=1&kind=test");
        Device phone = signedIn(1);
        phone.post("/work/1", "");

        assertThat(phone.get(scanned
                                + host.get(Classes.class).find(1).orElseThrow().code())
                        .body())
                .doesNotContain("id=\"match\"");
        assertThat(path(signIn(phone, 2))).isEqualTo("/");
        assertThat(path(signIn(tablet(1), 1))).isEqualTo("/test/1");
    }

    @Test
    void theSameTestIsNotSetAgainForSomeOfItsPupils() {
        teacher.post("/teacher/pupils/1/support", "group=Red");
        assign("word/study", "set=1&kind=test");

        assertThat(assign("word/study", "set=1&kind=test&group=Red").statusCode())
                .isEqualTo(400);
        assertThat(teacher.get("/teacher/assignments/2").statusCode()).isEqualTo(404);
    }

    @Test
    void halfAnAnswerInTheBoxCostsASprintNothingWhenItIsHandedIn() {
        assign("math/sprint", "kind=test");
        Device ana = signedIn(1);
        answer(ana, ana.post("/work/1", ""), answers(1)[0]);

        ana.post("/test/1", "hand-in=&n=1&text=0");

        assertThat(text(teacher.get("/teacher/assignments/1"))).contains("Ana done 1 of 1");
    }

    @Test
    void whatDoesNotFitIsNoAnswerAndStopsNobodyHandingIn() {
        assign("math/practice", "kind=test&option-questions=2");
        Device ana = signedIn(1);
        asked(ana, ana.post("/work/1", ""));

        assertThat(path(ana.post("/test/1", "hand-in=&n=0&text=-"))).isEqualTo("/work/1");
    }

    @Test
    void resultsShowAGamesQuestionsAsTheyWereAsked() {
        teacher.reading("de");
        assign("math/topics", "kind=test&option-topic=money&option-year=4&option-questions=2");
        Device ana = signedIn(1).reading("de");
        ana.post("/work/1", "");
        teacher.post("/teacher/assignments/1/close", "");

        assertThat(Jsoup.parse(ana.get("/work/1").body())
                        .select("tbody td:first-child")
                        .text())
                .contains("€")
                .doesNotContain("£");
    }

    @Test
    void anEquationInASetWithoutALanguageTakesEitherDecimalSign() {
        teacher.post("/teacher/list", form("name", "Algebra", "pasted", "Solve 2x = 5\tx = 2.5"));
        assign("word/study", "set=2&kind=test");
        Device ana = signedIn(1).reading("de");
        answer(ana, ana.post("/work/1", ""), "2,5");

        assertThat(text(teacher.get("/teacher/assignments/1"))).contains("Ana done 1 of 1");
    }

    @Test
    void aPupilWithExtraTimeIsToldTheirOwn() {
        teacher.post("/teacher/pupils/1/support", "extra=100");
        assign("math/check", "kind=test");

        assertThat(text(signedIn(1).get("/work/1"))).contains("12 seconds for each");
        assertThat(text(signedIn(2).get("/work/1"))).contains("6 seconds for each");
    }

    @Test
    void aSharedTabletGoesToTheNextChildInMidTest() {
        assign("word/study", "set=1&kind=test");
        Device tablet = signedIn(1);
        tablet.post("/work/1", "");
        tablet.post("/next", "");

        assertThat(text(signIn(tablet, 2))).contains("Hello", "Open the test");
    }

    @Test
    void aTabletOnWhichATestWasLeftTakesNoGuestUntilItIsHandedIn() {
        assign("word/study", "set=1&kind=test");
        Device tablet = signedIn(1);
        tablet.post("/work/1", "");
        tablet.post("/next", "");

        assertThat(text(tablet.post("/name", "name=Eve"))).contains("No guest can play here");
        teacher.post("/teacher/assignments/1/hand-in", "pupil=1");
        assertThat(text(tablet.post("/name", "name=Eve"))).contains("Hello, Eve");
    }

    @Test
    void aTestThatIsHandedInShowsNoMarkUntilItIsReleased() {
        assign("word/study", "set=1&kind=test");
        Device ana = signedIn(1);

        assertThat(text(answer(ana, ana.post("/work/1", ""), answers(1))))
                .contains("Handed in")
                .doesNotContain("Right first time");
        teacher.post("/teacher/assignments/1/close", "");
        assertThat(text(ana.get("/work/1"))).contains("Right first time: 2 of 2");
    }

    @Test
    void aClockRunsWhileItsPupilIsAwayAndStandsOnlyWhileTheServerIsDown() {
        assign("math/sprint", "kind=test&option-seconds=60");
        Device ana = signedIn(1);
        answer(ana, ana.post("/work/1", ""), answers(1)[0]);
        host.clock.passSeconds(20);
        restartAfter(Duration.ofHours(1));
        assertThat(ana.get("/").body()).contains("data-millis=\"40000\"");

        host.clock.pass(Duration.ofMinutes(10));
        assertThat(text(teacher.get("/teacher/assignments/1"))).contains("Ana done 1 of 1");
        assertThat(text(ana.post("/test/1", "n=1&text=" + answers(1)[1]))).contains("Handed in");
        assertThat(text(teacher.get("/teacher/classes/1/markbook")))
                .contains("1 of 1")
                .doesNotContain("100%");
    }

    @Test
    void extraTimeThatIsGivenDuringATestLengthensItsClock() {
        assign("math/sprint", "kind=test&option-seconds=60");
        Device ana = signedIn(1);
        answer(ana, ana.post("/work/1", ""), answers(1)[0]);
        host.clock.passSeconds(20);

        teacher.post("/teacher/pupils/1/support", "extra=50");
        teacher.post("/teacher/pupils/1/support", "extra=0");
        teacher.post("/teacher/pupils/1/support", "extra=50&group=Red");

        assertThat(ana.get("/").body()).contains("data-millis=\"70000\"");
    }

    @Test
    void aDraftThatComesWhileTheServerStillGivesTimeIsNoAnswer() {
        assign("math/check", "kind=test");
        Device ana = signedIn(1);
        asked(ana, ana.post("/work/1", ""));
        host.clock.passSeconds(3);
        assertThat(ana.post("/test/1", "n=0&draft=&text=1").body()).contains("data-n=\"0\"", "data-millis=\"3000\"");
        host.clock.passSeconds(3);
        assertThat(ana.post("/test/1", "n=0&draft=&text=1").body()).contains("data-turn=\"paused\"");
    }

    @Test
    void aQuestionOnASharedClockCanBeLeftBlank() {
        assign("word/show", "kind=test");
        Device ana = signedIn(1);
        assertThat(text(asked(ana, ana.post("/work/1", "")))).contains("Leave it blank");
    }

    @Test
    void anotherSetOnTheFormDoesNotTakeTheLanguageOfTheOneBefore() {
        teacher.post("/teacher/list", form("name", "Words", "pasted", "because\nwhich"));
        assertThat(teacher.post("/teacher/assign/word/spell?preview", "kind=test&set=2&drawn-for=1&option-language=fr")
                        .body())
                .contains("language=en&amp;words=because")
                .doesNotContain("language=fr");
    }

    @Test
    void aCheckKeepsItsWarmUpsPausesAndDraftsAndAnAbsenceCostsOneQuestion() {
        assign("math/check", "kind=test");
        String[] answers = answers(1);
        Device ana = signedIn(1);
        assertThat(text(ana.get("/work/1"))).contains("25 questions. 6 seconds for each.");
        assertThat(text(asked(ana, ana.post("/work/1", "")))).contains("does not count");
        assertThat(text(answer(ana, ana.get("/"), "0", "0", "0"))).contains("1 of 25");

        host.clock.passSeconds(7);
        assertThat(ana.post("/test/1", "n=3&text=" + answers[3]).body())
                .contains("data-turn=\"paused\"", "data-millis=\"3000\"");
        asked(ana, ana.get("/"));
        host.clock.pass(Duration.ofMinutes(10));
        teacher.get("/teacher/assignments/1");
        host.clock.pass(Duration.ofMinutes(10));
        assertThat(asked(ana, ana.post("/test/1", "n=4&text=" + answers[4])).body())
                .contains("data-n=\"5\"", "data-millis=\"6000\"");
        answer(ana, ana.get("/"), Arrays.copyOfRange(answers, 5, answers.length));

        assertThat(text(teacher.get("/teacher/assignments/1"))).contains("Ana done 24 of 25");
    }

    @Test
    void whatOneClockLeavesUnaskedOfAFixedPaperCountsAsMissedButAsNoWeakness() {
        assign("word/show", "kind=test&option-seconds=60");
        Device ana = signedIn(1);
        answer(ana, ana.post("/work/1", ""), answers(1)[0]);
        host.clock.passSeconds(60);
        teacher.post("/teacher/assignments/1/close", "");

        assertThat(text(teacher.get("/teacher/assignments/1"))).contains("Ana done 1 of 14");
        assertThat(text(teacher.get("/teacher/classes/1"))).contains("Ana 1 shaky");
    }

    @Test
    void theTeacherHandsInForAPupilAndGivesAnotherTry() {
        assign("word/study", "set=1&kind=test");
        Device ana = signedIn(1);
        answer(ana, ana.post("/work/1", ""), answers(1)[0]);

        assertThat(text(teacher.post("/teacher/assignments/1/hand-in", "pupil=1")))
                .contains("Ana done 1 of 2");
        assertThat(text(ana.post("/test/1", "n=1&text=" + answers(1)[1]))).contains("Handed in");
        teacher.post("/teacher/assignments/1/close", "");
        assertThat(text(teacher.post("/teacher/assignments/1/again", "pupil=1")))
                .contains("Ana not started");
        assertThat(text(answer(ana, ana.post("/work/1", ""), answers(1))))
                .contains("Handed in")
                .doesNotContain("chien", "of 2");

        teacher.post("/teacher/assignments/1/close", "");
        assertThat(text(ana.get("/work/1"))).contains("Right first time: 2 of 2");
        assertThat(text(teacher.get("/teacher/classes/1/reports"))).contains("Word quiz 1 2 of 2");
        assertThat(teacher.get("/teacher/assignments/1/attempts.csv").body().lines())
                .hasSize(5);
    }

    @Test
    void aMarkStandsIfTheNextTryIsNeverTaken() {
        assign("word/study", "set=1&kind=test");
        Device ana = signedIn(1);
        answer(ana, ana.post("/work/1", ""), answers(1)[0], "x");
        teacher.post("/teacher/assignments/1/close", "");
        String report = text(teacher.get("/teacher/classes/1/reports"));

        teacher.post("/teacher/assignments/1/again", "pupil=1");
        assertThat(text(teacher.get("/teacher/classes/1/reports"))).doesNotContain("1 of 2", "To work on");

        assertThat(text(teacher.post("/teacher/assignments/1/close", ""))).contains("Ana done 1 of 2");
        assertThat(text(teacher.get("/teacher/classes/1/reports")))
                .isEqualTo(report)
                .contains("1 of 2", "To work on");
    }

    @Test
    void whatIsInTheBoxWhenAQuestionsTimeRunsOutIsTheAnswer() {
        assign("word/show", "set=1&kind=test");
        Device ana = signedIn(1);
        Document asked = Jsoup.parse(asked(ana, ana.post("/work/1", "")).body());
        assertThat(asked.select("#reply[data-draft]")).hasSize(1);

        host.clock.pass(Duration.ofMillis(Long.parseLong(asked.select("#match").attr("data-millis")) + 500));
        ana.post("/test/1", "n=0&draft=&text=" + answers(1)[0]);

        assertThat(text(teacher.post("/teacher/assignments/1/hand-in", "pupil=1")))
                .contains("Ana done 1 of 2");
    }

    @Test
    void whatIsInTheBoxWhenTheWholePapersTimeRunsOutIsTheLastAnswer() {
        assign("word/show", "kind=test&option-seconds=10");
        Device ana = signedIn(1);
        String[] answers = answers(1);
        assertThat(answer(ana, ana.post("/work/1", ""), answers[0]).body()).contains("data-draft");

        host.clock.pass(Duration.ofMillis(10_500));
        ana.post("/test/1", "n=1&draft=&text=" + answers[1]);
        ana.post("/test/1", "n=2&text=" + answers[2]);

        assertThat(text(teacher.get("/teacher/assignments/1"))).contains("Ana done 2 of 14");
    }

    @Test
    void noSentenceOnAScreenOrOnPaperSpellsAWordOfTheList() {
        teacher.post("/teacher/list", form("name", "Words", "pasted", """
                don't - I don’t know why.
                rain - I don’t like the rain.
                hop - He hopped and did a hop.
                well-known - It is a well–known song.
                frog - The frog hops away.
                school - My friend is at school.
                freind
                """));
        assign("word/spell", "set=2&kind=test");
        assertThat(paper(1).items().stream().map(Paper.Item::text))
                .containsExactly("I ____ know why.", "", "", "It is a ____ song.", "", "My friend is at ____.", "");
        assertThat(text(teacher.post("/teacher/print/word/spell", "set=2")))
                .contains("I ____ know")
                .doesNotContain("like the ____", "____ hops");

        host.get(Remarking.class).rekey(1, 6, List.of("friend"), Language.ROOT);
        assertThat(paper(1).items().get(5).text()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"20, 0", "20000, 2000"})
    void aGameThatMixesUpItsUnitsOfTimeIsNoTest(long millis, long pause) {
        host.games.install(
                "hasty",
                match -> Stream.of(1, 2, 3).forEach(number -> {
                    match.player()
                            .ask(Prompt.question(Question.of("Double " + number, Answer.number(2L * number)))
                                    .until(match.time().plusMillis(millis)));
                    match.player().pause(Duration.ofSeconds(pause));
                }));
        assertThat(text(assign("hasty/main", "kind=test"))).contains("less than a second for a question, or pauses");
    }

    @Test
    void aGermanDictationCountsEveryCapital() {
        teacher.post("/teacher/list", form("name", "Nomen", "pasted", "Hund\nSchule\nApfel"));
        teacher.post("/teacher/list", form("name", "Wörter", "pasted", "laufen\nessen\nHaus"));
        assign("word/spell", "set=2&kind=test&option-language=de");
        assign("word/spell", "set=3&kind=test&option-language=de");
        Device ana = signedIn(1);
        answer(ana, ana.post("/work/1", ""), "hund", "Schule", "Apfel");
        answer(ana, ana.post("/work/2", ""), "Laufen", "essen", "Haus");

        assertThat(List.of(teacher.get("/teacher/assignments/1"), teacher.get("/teacher/assignments/2")))
                .allSatisfy(page -> assertThat(text(page)).contains("Ana done 2 of 3"));
    }

    @Test
    void theReleaseBringsProgressAndKeepsLaterPracticeTheLatest() {
        assign("word/study", "set=1&kind=test");
        teacher.post("/teacher/sets/1/give", "class=1");
        Device ana = signedIn(1);
        Device bo = signedIn(2);
        Stream.of(ana, bo).forEach(pupil -> animals(pupil, pupil.post("/work/1", ""), "chat", "x"));
        host.clock.pass(Duration.ofDays(1));
        Stream.of(1, 2).forEach(any -> animals(ana, ana.post("/sets/1/word/study", ""), "chat", "chien"));
        assertThat(text(teacher.get("/teacher/classes/1"))).contains("Nobody has missed");

        Stream.of(1, 2).forEach(any -> teacher.post("/teacher/assignments/1/close", ""));

        assertThat(text(teacher.get("/teacher/classes/1")))
                .contains("Bo 1 shaky chien (dog)")
                .doesNotContain("Ana");
        assertThat(text(ana.get("/progress"))).contains("5 of 6");
        assertThat(host.get(Rewards.class).profile(stored(1)).week().values())
                .map(Profile.Day::answers)
                .endsWith(2, 4);
    }

    @Test
    void aTryThatWasNeverReleasedGoesWithItsPupilOrItsTest() {
        assign("word/study", "set=1&kind=test");
        Stream.of(1, 2).map(this::signedIn).forEach(pupil -> answer(pupil, pupil.post("/work/1", ""), "x"));

        teacher.post("/teacher/leavers", "pupil=1&name=Ana");
        assertThat(host.get(History.class).seats(1)).isEmpty();
        assertThat(host.get(History.class).seats(2))
                .extracting(SeatRecord::player)
                .containsExactly("Bo");
        assertThat(teacher.get("/teacher/assignments/1").body()).contains("deleted for good");
        teacher.post("/teacher/assignments/1/delete", "");
        assertThat(host.get(History.class).seats(2)).isEmpty();
        assertThat(path(signedIn(2).get("/"))).isEqualTo("/");
    }

    @Test
    void aWordIsSentAsTheComputersSoundOrTheTeachersAndNeverAsText() {
        teacher.post("/teacher/list", form("name", "Words", "pasted", WORDS));
        String listen = Jsoup.parse(assign("word/spell", "set=2&kind=test").body())
                .select("[data-sound]")
                .get(1)
                .attr("data-sound");
        Device ana = signedIn(1);
        HttpResponse<String> second = answer(ana, ana.post("/work/1", ""), "becos");
        String spoken = sound(second);

        assertThat(second.body()).contains("My ____ is tall.").doesNotContain("friend", "data-speech");
        assertThat(ana.get(spoken).body())
                .startsWith("RIFF")
                .isEqualTo(teacher.get(listen).body());

        assertThat(teacher.upload(listen, "file", "friend.wav", FakeVoice.wave("friend"))
                        .statusCode())
                .isEqualTo(204);
        String recorded = sound(ana.get("/"));
        assertThat(ana.get(recorded).body()).startsWith("RIFF").doesNotContain("friend");
        assertThat(ana.get(spoken).statusCode()).isEqualTo(404);
        assertThat(text(teacher.upload(listen, "file", "notes.txt", "friend".getBytes(UTF_8))))
                .contains("no sound that can be played");
        teacher.post(listen, "remove=");
        assertThat(sound(ana.get("/"))).isEqualTo(spoken);

        assertThat(answer(ana, second, "frend").body()).contains("/sound/").doesNotContain("because", "people");
    }

    @Test
    void withoutAVoiceTheTeacherIsToldAndReadsTheListOut() {
        teacher.post(
                "/teacher/list",
                form("name", "Mots", "pasted", "maison\nfromage - Le fromage pue.", "set-language", "fr"));

        assertThat(text(teacher.get("/teacher/assign/word/spell?set=2&kind=test")))
                .contains("no voice for 2 words");
        assertThat(text(assign("word/spell", "set=2&kind=test")))
                .contains("You need to read out", "2 fromage. Le fromage pue. fromage.");
        Device ana = signedIn(1);
        assertThat(answer(ana, ana.post("/work/1", ""), "maison").body())
                .contains("Word 2: listen to your teacher")
                .doesNotContain("fromage");
    }

    @Test
    void aChildsOwnTestGetsTheSameSoundOrOffersToCover() {
        Device ana = signedIn(1);
        HttpResponse<String> first = asked(ana, ana.post("/play/word/spell", "option-test=true"));
        assertThat(first.body()).doesNotContain("door");
        assertThat(ana.get(sound(first)).body()).startsWith("RIFF");

        host.voice.languages = Set.of();
        restart();
        assertThat(asked(ana, ana.get(path(first))).body())
                .contains("has no voice", "Look, cover, write")
                .doesNotContain("door");
        assertThat(text(asked(ana, ana.post(path(first) + "/again", "without-voice="))))
                .contains("d o o r", "Cover it");
    }

    @Test
    void aListIsPractisedInItsOwnLanguage() {
        teacher.post("/teacher/list", form("name", "Mots", "pasted", "maison\nfromage"));
        assign("word/spell", "set=2&option-language=fr");
        Device ana = signedIn(1);
        assertThat(asked(ana, ana.post("/sets/2/word/spell", "")).body()).contains("data-language=\"fr\"");

        teacher.post("/teacher/sets/2/language", "set-language=de");
        assertThat(asked(ana, ana.post("/sets/2/word/spell", "")).body()).contains("data-language=\"de\"");
        assertThat(teacher.post("/teacher/sets/2/language", "set-language=french")
                        .statusCode())
                .isEqualTo(400);
    }

    private List<String> options(String way) {
        return Jsoup.parse(teacher.get("/teacher/assign/" + way).body())
                .select("[name^=option-], [name=scoring]")
                .eachAttr("name")
                .stream()
                .map(name -> name.replace("option-", ""))
                .distinct()
                .toList();
    }

    private static String sound(HttpResponse<String> page) {
        return Jsoup.parse(page.body()).selectFirst("#hearing").attr("data-sound");
    }
}
