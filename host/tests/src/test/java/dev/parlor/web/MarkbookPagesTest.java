package dev.parlor.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Prompt;
import dev.parlor.api.Question;
import dev.parlor.api.Skill;
import dev.parlor.core.history.History;
import dev.parlor.core.players.PlayerStore;
import dev.parlor.core.players.Pupil;
import dev.parlor.core.progress.ProgressStore;
import dev.parlor.core.progress.SkillRecord;
import dev.parlor.engine.skill.Memory;
import dev.parlor.school.work.Assignment;
import dev.parlor.school.work.AssignmentStore;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;

class MarkbookPagesTest extends AtSchool {
    @Test
    void theMarkbookSetsPupilsAgainstTablesWordsAndAssignmentsForARangeOfDates() {
        teacher.post("/teacher/pupils/1/change", "name=%3DAna");
        Device ana = signedIn(1);
        LocalDate first = host.clock.now().toLocalDate();
        assign("word/study", "set=1");
        animals(ana, ana.post("/work/1", ""), "chat", "x");
        host.clock.pass(Duration.ofDays(2));
        List<String> asked = products(ana, ana.post("/play/math/practice", "option-tables=2&option-questions=5"), 5);
        String table = asked.get(0).replaceFirst("\\*.*", "");

        assertThat(text(teacher.get("/teacher/classes/1/markbook"))).contains("=Ana 1 of 2 50% Bo not started");
        assertThat(teacher.get("/teacher/classes/1/markbook.csv?game=word")
                        .body()
                        .lines())
                .containsExactly(
                        "\uFEFFPupil,chien (dog): right,chien (dog): out of,chat (cat): right,chat (cat): out of",
                        "'=Ana,0,1,1,1",
                        "Bo,,,,");
        assertThat(text(teacher.get("/teacher/classes/1/markbook?game=math"))).contains(table + " times table");
        assertThat(text(teacher.get("/teacher/classes/1/markbook?game=math&to=" + first.plusDays(1))))
                .contains("nothing for these dates");
        assertThat(text(teacher.get("/teacher/classes/1/markbook?game=word&from=" + first.plusDays(1))))
                .contains("nothing for these dates");
        assertThat(text(teacher.get("/teacher/classes/1/reports")))
                .containsSubsequence(
                        "=Ana",
                        "printed on",
                        "Word quiz 1 1 of 2 (50%)",
                        "1 of 1 done",
                        "chien (dog)",
                        "Bo",
                        "No answers",
                        "0 of 1 done");
    }

    @Test
    void needsHelpAssignsEachChildTheirOwnWorstFactsOnce() {
        Device ana = signedIn(1);
        Device bo = signedIn(2);
        List<String> missed =
                products(ana, ana.post("/play/math/practice", "option-tables=7&option-questions=4"), 4).stream()
                        .filter(fact -> fact.startsWith("7*"))
                        .toList();
        teacher.post("/teacher/sets/1/give", "class=1");
        animals(bo, bo.post("/sets/1/word/study", ""), "chat", "x");
        assertThat(text(teacher.get("/teacher/classes/1")))
                .containsSubsequence("Needs help", "Ana 4 shaky", "Bo 1 shaky chien (dog)");
        assertThat(text(teacher.get("/teacher/pupils/2/worksheet")))
                .contains("dog chien")
                .doesNotContain("cat");

        teacher.post("/teacher/classes/1/help", "");
        teacher.post("/teacher/classes/1/help", "");
        assertThat(host.get(AssignmentStore.class).of(1)).hasSize(2);
        assertThat(products(ana, ana.post("/work/1", ""), 2)).containsAnyElementsOf(missed);
        assertThat(bo.post("/work/2", "").body()).contains(">dog<");
        assertThat(bo.post("/work/1", "").statusCode()).isEqualTo(404);
    }

    @Test
    void aGameThatFailsOrIsGoneKeepsNobodyElseFromTheirDrill() {
        host.games.install("brittle", match -> {
            match.player()
                    .ask(Prompt.question(
                            Question.of("Who purrs?", List.of("cat")).withSkill(Skill.of("cat", "cat"))));
            throw new IllegalStateException();
        });
        Device ana = signedIn(1);
        Device bo = signedIn(2);
        answer(ana, ana.post("/play/brittle/main", ""), "x");
        teacher.post("/teacher/sets/1/give", "class=1");
        animals(bo, bo.post("/sets/1/word/study", ""), "chat", "x");

        assertThat(text(teacher.post("/teacher/classes/1/help", ""))).contains("Tricky ones: Animals", "Ana 1 shaky");
        assertThat(text(teacher.post("/teacher/classes/1/help", "")))
                .contains("no missed fact that a game can still ask");

        host.games.uninstall("brittle");
        assertThat(text(teacher.get("/teacher/classes/1")))
                .contains("Bo 1 shaky")
                .doesNotContain("Ana 1 shaky");
    }

    @Test
    void drillsOnOneListAreToldApartByTheirModes() {
        Device ana = signedIn(1);
        Device bo = signedIn(2);
        teacher.post("/teacher/sets/1/give", "class=1");
        animals(ana, ana.post("/sets/1/word/study", ""), "chat", "x");
        answer(bo, bo.post("/sets/1/word/spell", ""), "x");

        teacher.post("/teacher/classes/1/help", "");

        assertThat(host.get(AssignmentStore.class).of(1))
                .extracting(Assignment::title)
                .containsExactlyInAnyOrder("Tricky ones: Animals · Study", "Tricky ones: Animals · Spelling");
    }

    @Test
    void anAnswerMarkedRightChangesTheScoreAndTheMemoryUntilItIsTakenBack() {
        assign("word/study", "set=1&scoring=streak&target=SCORE&amount-SCORE=300");
        Device ana = signedIn(1);
        animals(ana, ana.post("/work/1", ""), "matou", "toutou");
        List<SkillRecord> before = skills();
        assertThat(text(teacher.get("/teacher/classes/1/answers"))).contains("cat chat matou Mark right");

        Stream.of(0, 0, 1).forEach(number -> teacher.post("/teacher/answers/1/" + number, "right=true"));
        assertThat(text(teacher.get("/teacher/assignments/1"))).contains("Ana done 2 of 2 300");
        assertThat(text(ana.get("/match/1"))).contains("Score 300");
        assertThat(host.get(History.class).seats(1).get(0).outcome()).isEqualTo("2 out of 2");
        assertThat(skills()).allMatch(skill -> skill.memory().level() == Memory.Level.FLUENT && skill.right() == 1);

        Stream.of(0, 1).forEach(number -> teacher.post("/teacher/answers/1/" + number, "right=false"));
        assertThat(text(teacher.get("/teacher/assignments/1"))).contains("Ana started 0 of 2 0");
        assertThat(skills())
                .extracting(SkillRecord::memory)
                .isEqualTo(before.stream().map(SkillRecord::memory).toList());
    }

    @Test
    void aNumberCanBeMarkedRightWhereAPersonWroteTheKey() {
        teacher.post("/teacher/list", form("name", "Keys", "pasted", "question,answer\nSeven eights?,54"));
        assign("word/study", "set=2&target=TEST");
        Device ana = signedIn(1);
        answer(ana, ana.post("/work/1", ""), "56");
        products(ana, ana.post("/play/math/practice", "option-tables=7&option-questions=4"), 4);

        assertThat(Jsoup.parse(teacher.get("/teacher/classes/1/answers").body())
                        .select("#misses tbody tr")
                        .eachText())
                .containsExactly("Ana Seven eights? 54 56 Mark right");
        teacher.post("/teacher/answers/1/0", "right=true");
        assertThat(text(teacher.get("/teacher/assignments/1"))).contains("1 of 1");
    }

    @Test
    void aReportListsEveryTestCountsWhatItLeavesOutAndPrintsOnlyReleasedMarks() {
        assign("word/study", "set=1&target=TEST&due=" + host.clock.now().toLocalDate());
        IntStream.range(0, 10).forEach(each -> assign("word/study", "set=1&title=Practice" + each));
        Device ana = signedIn(1);
        animals(ana, ana.post("/work/1", ""), "chat", "x");

        assertThat(printedReport())
                .contains("1 of 11 done", "Animals (test)", "printed once it is released", "And 3 more.")
                .doesNotContain("1 of 2");
        teacher.post("/teacher/assignments/1/close", "");
        assertThat(printedReport()).contains("done 1 of 2");
    }

    @Test
    void halfATestHasNoMarkAndAPupilWhoMovesKeepsTheirs() {
        assign("word/study", "set=1&target=TEST");
        Device ana = signedIn(1);
        Device bo = signedIn(2);
        animals(ana, ana.post("/work/1", ""), "chat", "x");
        String half = path(bo.post("/work/1", ""));
        bo.post(half, "n=0&text=chat");
        teacher.post("/teacher/pupils/1/change", "class=2&name=Anna");

        assertThat(text(teacher.get("/teacher/classes/1/markbook"))).contains("Bo started Anna 1 of 2 50%");
        assertThat(teacher.get("/teacher/classes/1/markbook.csv").body()).contains("Bo,started,,\r\nAnna,done,1,2");
        assertThat(teacher()
                        .reading("de")
                        .get("/teacher/classes/1/markbook.csv")
                        .body())
                .containsPattern("Anna;\\w+;1;2");
        assertThat(text(teacher.get("/teacher/classes/1/reports"))).doesNotContainPattern("started \\d of");

        assertThat(text(teacher.get("/teacher/classes/2/reports?pupil=1")))
                .containsPattern("Animals \\(test\\) .* done 1 of 2");

        teacher.post("/teacher/pupils/2/change", "class=2");
        teacher.post("/teacher/assignments/1/close", "");
        assertThat(text(bo.get("/work/1"))).containsPattern("Right first time: [01] of 2");
    }

    @Test
    void twoPupilsWhoBothSatATestAndAreMergedHaveOneMark() {
        assign("word/study", "set=1&kind=test");
        Device ana = signedIn(1);
        Device bo = signedIn(2);
        animals(ana, ana.post("/work/1", ""), "chat", "x");
        animals(bo, bo.post("/work/1", ""), "chat", "chien");
        teacher.post("/teacher/assignments/1/close", "");
        teacher.post("/teacher/pupils/1/merge", "into=2");

        assertThat(teacher.get("/teacher/classes/1/markbook.csv").body()).endsWith("\r\nBo,done,1,2\r\n");
        assertThat(text(teacher.get("/teacher/classes/1/reports")))
                .contains("Word quiz 1 1 of 2", "done 1 of 2")
                .doesNotContain("of 4");
        assertThat(Jsoup.parse(bo.get("/work/1").body()).select("tbody tr")).hasSize(2);
        assertThat(text(teacher.get("/teacher/classes/1"))).contains("chien (dog)");
        assertThat(text(teacher.get("/teacher/classes/1/reports"))).contains("2 answers");
    }

    @Test
    void typedAnswersSayWhichAreLaterTriesAndLeaveOutWordsThatWereNotFound() {
        assign("word/crossword", "set=1");
        assign("word/search", "set=1");
        Device ana = signedIn(1);
        answer(ana, ana.post("/work/1", ""), "first", "again");
        assertThat(text(answer(ana, ana.post("/work/2", ""), ""))).contains("0 of 2");
        teacher.post("/teacher/assignments/1/close", "");

        assertThat(Jsoup.parse(teacher.get("/teacher/classes/1/answers").body())
                        .select("tbody td:has(.chip)")
                        .eachText())
                .containsExactly("first", "again A later try, which is not in the mark");
    }

    @Test
    void anAnswerInAHalfFinishedTestCanBeMarkedRightBeforeAndAfterItIsClosed() {
        teacher.post("/teacher/list", form("name", "Three", "pasted", "one = un\ntwo = deux\nthree = trois"));
        assign("word/study", "set=2&kind=test");
        Device ana = signedIn(1);
        answer(ana, ana.post("/work/1", ""), "nope", "nah");
        teacher.post("/teacher/answers/1/0", "right=true");
        assertThat(text(teacher.get("/teacher/classes/1/answers"))).contains("nope Take back", "nah Mark right");
        teacher.post("/teacher/assignments/1/close", "");
        teacher.post("/teacher/answers/1/1", "right=true");

        assertThat(text(teacher.get("/teacher/assignments/1"))).contains("Ana done 2 of 3");
        assertThat(text(ana.get("/work/1"))).contains("Right first time: 2 of 3");
        assertThat(skills()).filteredOn(skill -> skill.right() == 1).hasSize(2);
    }

    @Test
    void everyColumnSaysWhetherItIsATestAndNoTwoHeadersAreTheSame() {
        Stream.of("practice", "test").forEach(kind -> assign("word/study", "set=1&kind=" + kind));
        teacher.post("/teacher/assignments/2/close", "");
        assign("word/study", "set=1&kind=test");
        assign("word/study", "set=1&title=ANIMALS");

        assertThat(Jsoup.parse(teacher.get("/teacher/classes/1/markbook").body())
                        .select("thead bdi")
                        .eachText())
                .containsExactly(
                        "ANIMALS (practice) (2)", "Animals (test) (2)", "Animals (test)", "Animals (practice)");
        assertThat(teacher.get("/teacher/classes/1/markbook.csv")
                        .body()
                        .lines()
                        .findFirst()
                        .orElseThrow())
                .contains(
                        "\"Animals (test) (2), due 2026-03-09\",Animals (test) (2): right,Animals (test) (2): out of,\"Animals (test), due");
        assertThat(teacher.get("/teacher/assignments/1").body()).contains("Its column goes from the markbook");
    }

    @Test
    void needsHelpListsEveryoneAndDoingItsWorkClearsThem() {
        teacher.post("/teacher/register?class=1", form("pasted", "Ana\nBo\nCy\nDi\nEd\nFay\nGus\nHal\nIvy\nJo"));
        teacher.post("/teacher/sets/1/give", "class=1");
        for (Pupil pupil : host.get(PlayerStore.class).in(1)) {
            Device tablet = signedIn(pupil.id());
            animals(tablet, tablet.post("/sets/1/word/study", ""), "chat", "x");
        }
        assertThat(Jsoup.parse(teacher.get("/teacher/classes/1").body()).select("#help li"))
                .hasSize(10);

        teacher.post("/teacher/classes/1/help", "pupil=1");
        Device ana = signedIn(1);
        while (text(teacher.get("/teacher/assignments/1")).contains("0 done")) {
            animals(ana, ana.post("/work/1", ""), "chat", "chien");
        }
        assertThat(text(teacher.get("/teacher/classes/1")))
                .contains("until it is right twice in a row", "Jo 1 shaky")
                .doesNotContain("Ana");
    }

    @Test
    void aPrintedSpellingTestHasItsSentencesOnTheTeachersSheetAlone() {
        String sentence = "I like their dog, though it barks at every single person who comes to the front door.";
        teacher.post("/teacher/list", form("name", "Words", "pasted", "because\ntheir - " + sentence));

        for (String path : List.of("/teacher/sets/2/print", "/teacher/print/word/spell?set=2")) {
            Document sheets = Jsoup.parse(teacher.get(path).body());
            assertThat(sheets.select(".key").text()).contains("because", sentence);
            assertThat(sheets.select(".sheet:not(.key)").text()).doesNotContain("because", "their");
        }
    }

    private List<SkillRecord> skills() {
        return host.get(ProgressStore.class).skills(stored(1), "word");
    }

    private String printedReport() {
        Document report =
                Jsoup.parse(teacher.get("/teacher/classes/1/reports?pupil=1").body());
        report.select(".unprinted").remove();
        return report.text();
    }
}
