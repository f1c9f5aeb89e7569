package dev.parlor.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Answer;
import dev.parlor.api.Question;
import dev.parlor.core.games.GameCatalog;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.school.paper.Worksheet;
import dev.parlor.school.sets.SetStore;
import dev.parlor.school.sets.Sets;
import dev.parlor.wording.Language;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SetPagesTest extends AtSchool {
    @Test
    void anEditReachesTheNextMatchAndNeverOneUnderWay() {
        assign("word/study", "set=1");
        Device ana = signedIn(1);
        HttpResponse<String> before = ana.post("/work/1", "");
        edit(1, "ANSWERS", "=chat", "=minou");
        restart();
        assertThat(animals(ana, before, "chat", "chien")).contains("You got 2 of 2");
        assertThat(animals(ana, ana.post("/work/1", ""), "minou", "chien")).contains("You got 2 of 2");

        teacher.post("/teacher/sets/1/delete", "");
        assertThat(animals(ana, ana.post("/work/1", ""), "minou", "chien")).contains("You got 2 of 2");
    }

    @Test
    void anEditReachesARoomUntilItStarts() {
        String code = code(teacher.post("/teacher/new/word/study", "set=1"));
        edit(1, "ANSWERS", "=chat", "=minou");
        teacher.post("/teacher/rooms/1/start", "");
        edit(1, "ANSWERS", "=minou", "=matou");
        Device ana = signedIn(1);
        assertThat(animals(ana, ana.post("/join", "code=" + code), "minou", "chien"))
                .contains("You got 2 of 2");
    }

    @Test
    void theLastEditOutlastsItsSetInARoomAndInNeedsHelp() {
        assign("word/study", "set=1");
        Device ana = signedIn(1);
        animals(ana, ana.post("/work/1", ""), "minou", "x");
        String code = code(teacher.post("/teacher/new/word/study", "set=1"));
        edit(1, "ANSWERS", "=chat", "=minou");
        teacher.post("/teacher/sets/1/delete", "");

        assertThat(text(teacher.get("/teacher/pupils/1/worksheet")))
                .contains("dog chien")
                .doesNotContain("chat");
        teacher.post("/teacher/rooms/1/start", "");
        assertThat(animals(ana, ana.post("/join", "code=" + code), "minou", "chien"))
                .contains("You got 2 of 2");
    }

    @Test
    void needsHelpStillDrillsATagThatWasRenamed() {
        edit(1, "TAGS", "", "wk1");
        assign("word/study", "set=1&option-tag=wk1");
        Device ana = signedIn(1);
        ana.post(path(ana.post("/work/1", "")), "n=0&text=x");
        edit(1, "TAGS", "wk1", "week1");
        assertThat(text(teacher.get("/teacher/pupils/1/worksheet"))).contains("cat chat");
    }

    @Test
    void homeworkWhoseTagIsGoneWaitsAndNeverAsksWhatWasMended() {
        edit(1, "TAGS", "", "wk1");
        assign("word/study", "set=1&option-tag=wk1");
        Device ana = signedIn(1);
        edit(1, "ANSWERS", "=chat", "=minou");

        edit(1, "TAGS", "wk1", "week1");
        assertThat(ana.get("/").body()).doesNotContain("/work/1");
        assertThat(text(teacher.get("/teacher/classes/1"))).contains("no longer has a question with the tag", "wk1");

        edit(1, "TAGS", "week1", "WK1");
        edit(1, "ANSWERS", "=minou", "=");
        assertThat(ana.get("/").body()).doesNotContain("/work/1");
        edit(1, "ANSWERS", "=", "=minou");
        assertThat(text(answer(ana, ana.post("/work/1", ""), "minou"))).contains("You got 1 of 1");

        edit(1, "TAGS", "WK1", "");
        teacher.post("/teacher/sets/1/delete", "");
        assertThat(teacher.get("/teacher/sets/1").statusCode()).isEqualTo(404);
        Device bo = signedIn(2);
        assertThat(bo.get("/").body()).doesNotContain("/work/1");
        teacher.post("/teacher/assignments/1/reopen", "");
        assertThat(animals(bo, bo.post("/work/1", ""), "minou", "chien")).contains("You got 2 of 2");
    }

    @Test
    void homeworkOnAnEmptiedSetWaitsAndSeeingThatWritesNothing() {
        assign("word/study", "set=1");
        Device ana = signedIn(1);
        SetStore sets = host.get(SetStore.class);
        edit(1, "ANSWERS", "=chat", "=");
        assertThat(ana.get("/").body()).contains("/work/1");
        assertThat(sets.packed(sets.find(1).orElseThrow())).isEmpty();

        edit(2, "ANSWERS", "=chien", "=");

        assertThat(ana.get("/").body()).doesNotContain("/work/1");
        assertThat(text(teacher.get("/teacher/classes/1"))).contains("has no question with an answer");
    }

    @Test
    void needsHelpNeverDrillsAnAnswerThatWasMended() {
        assign("word/study", "set=1");
        Device ana = signedIn(1);
        animals(ana, ana.post("/work/1", ""), "minou", "x");
        edit(1, "ANSWERS", "=chat", "=minou");
        assertThat(text(teacher.get("/teacher/pupils/1/worksheet")))
                .contains("dog chien")
                .doesNotContain("chat");

        teacher.post("/teacher/classes/1/help", "");
        edit(2, "ANSWERS", "=chien", "=toutou");
        assertThat(animals(ana, ana.post("/work/2", ""), "minou", "toutou")).contains("You got 2 of 2");
    }

    @Test
    void twoWindowsNeverOverwriteEachOther() {
        edit(1, "TEXT", "cat", "a cat");
        assertThat(edit(1, "ANSWERS", "=chat", "=un chat").body()).doesNotContain("another window");
        assertThat(teacher.post("/teacher/sets/1/questions/1", "part=ANSWERS&was=%3Dchat&typed=%3Dle+chat&TEXT=cat")
                        .body())
                .contains("another window");
        edit(1, "ANSWERS", "=chat", "=un chat");
        teacher.post("/teacher/sets/1/questions/2", "drop=");
        teacher.post("/teacher/sets/1/questions/2", "part=ANSWERS&was=%3Dchien&typed=%3Dun+chien&TEXT=dog");
        teacher.post("/teacher/sets/1/questions/2", "part=TEXT&was=hound&typed=dog&ANSWERS=%3Dun+chien");

        assertThat(questions(1))
                .extracting(question -> question.text() + "=" + question.answer())
                .containsExactly("a cat=un chat", "cat=le chat", "dog=un chien");
    }

    @Test
    void aSetIsTypedReorderedPicturedDuplicatedAndExportedWhole() {
        teacher.post("/teacher/sets/1/append", "");
        assertThat(edit(3, "TEXT", "", "Which?").body()).contains("needs an answer");
        assertThat(questions(1)).hasSize(2);
        edit(3, "ANSWERS", "=", "=b");
        edit(3, "KIND", "", "choice");
        edit(3, "ANSWERS", "=b", "~a\r\n=b\r\n~c\r\n~");
        teacher.upload(
                "/teacher/sets/1/questions/3",
                "picture",
                "dot.svg",
                "<svg xmlns='http://www.w3.org/2000/svg'/>".getBytes(UTF_8));
        assertThat(text(teacher.upload("/teacher/sets/1/questions/3", "picture", "x.png", new byte[9])))
                .contains("x.png is not a picture");
        teacher.post("/teacher/sets/1/questions/3", "move=1");
        assertThat(text(teacher.post("/teacher/sets/1/duplicate", ""))).contains("Animals (2)");
        Sets sets = host.get(Sets.class);
        teacher.upload("/teacher/list", "file", "Back.zip", sets.export(sets.require("animals (2)")));

        assertThat(questions(3))
                .isEqualTo(questions(1))
                .extracting(Question::text)
                .containsExactly("Which?", "cat", "dog");
        assertThat(questions(3).get(0).choices()).containsExactly("a", "b", "c");
        assertThat(questions(3).get(0).picture()).isPresent();
        assertThat(teacher.get("/teacher/sets/3/export").headers().firstValue("Content-Disposition"))
                .contains("attachment; filename=Animals-2-2.zip");
    }

    @Test
    void aClassPractisesOnlyTheSetsThatItWasGiven() {
        Device ana = signedIn(1);
        assertThat(ana.post("/sets/1/word/study", "").statusCode()).isEqualTo(404);
        teacher.post("/teacher/sets/1/give", "class=1");

        assertThat(ana.get("/").body()).contains("Animals");
        assertThat(animals(ana, ana.post("/sets/1/word/study", ""), "chat", "chien"))
                .contains("You got 2 of 2", "/sets/1/word/study")
                .doesNotContain("share-code");
        assertThat(signedIn(3).post("/sets/1/word/study", "").statusCode()).isEqualTo(404);
    }

    @Test
    void thePreviewFollowsTheColumnsTheTagReverseAndTheNumberOfQuestions() {
        byte[] three = "red,rouge,rot\nblue,bleu,blau".getBytes(UTF_8);
        assertThat(text(teacher.upload("/teacher/new/word/study?preview=", "option-pack", "c.csv", three)))
                .contains("Name the two", "3: rot, blau")
                .doesNotContain("--columns", "1,2");
        assertThat(text(teacher.upload(
                        "/teacher/new/word/study?preview=&option-columns=1&option-columns=3",
                        "option-pack",
                        "c.csv",
                        three)))
                .contains("red rot");

        edit(2, "TAGS", "", "pets");
        assertThat(text(teacher.post("/teacher/new/word/study?preview=", "set=1&option-tag=pets&option-reverse=true")))
                .contains("Questions each time: 1. For example: Question Answer chien dog");
        assertThat(text(teacher.post("/teacher/new/word/study?preview=", "option-questions=7")))
                .contains("Questions each time: 7.");
    }

    @Test
    void onPaperTheRightChoiceStandsInEveryPlace() {
        List<Question> sums = IntStream.range(2, 20)
                .mapToObj(n -> Question.of(n + " x 7?", List.of("" + 7 * n))
                        .withChoices(List.of("" + 7 * (n - 1), "" + 7 * n, "" + 7 * (n + 1))))
                .toList();

        Worksheet sheet = Worksheet.of("Sevens", sums, Language.ROOT);

        assertThat(sheet.items())
                .map(item -> item.choices().indexOf(item.answer()))
                .containsOnly(0, 1, 2);
        assertThat(Worksheet.of("Sevens", sums, Language.ROOT)).isEqualTo(sheet);
    }

    @Test
    void aWorksheetComesFromASetOrAnyModeWithAnswers() {
        assertThat(text(teacher.get("/teacher/sets/1/print")))
                .contains("Name Date cat dog Answers: Animals cat chat dog chien");
        String sums = text(teacher.post("/teacher/print/math/practice", "option-tables=7&option-questions=11"));
        assertThat(IntStream.rangeClosed(2, 12))
                .allMatch(n -> sums.contains("7 × " + n + " = " + 7 * n) || sums.contains(n + " × 7 = " + 7 * n));
        assertThat(text(teacher.get("/teacher/print/boggle/timed"))).contains("no questions with answers");
    }

    @Test
    void aModesKeyHasEveryRightAnswer() {
        edit(1, "ANSWERS", "=chat", "=chat\n=minou");

        assertThat(text(teacher.post("/teacher/print/word/study", "set=1"))).contains("cat chat / minou");
    }

    @Test
    void aRowThatIsRewrittenIsJudgedByWhatItIsNow() {
        edit(1, "ANSWERS", "=chat", "=30 cm");
        assign("word/study", "set=1&kind=test");

        assertThat(paper(1).items())
                .extracting(item -> item.key().answer().kind())
                .containsExactlyInAnyOrder(Answer.Kind.QUANTITY, Answer.Kind.WORDS);
    }

    @Test
    void aKindThatTheQuestionGaveOutlastsItsRewording() {
        teacher.post("/teacher/list", form("name", "Metals", "pasted", "The symbol for cobalt?\tCo"));
        teacher.post(
                "/teacher/sets/2/questions/3",
                form("part", "TEXT", "was", "The symbol for cobalt?", "typed", "Cobalt?"));

        assertThat(questions(2).get(0).text()).isEqualTo("Cobalt?");
        assertThat(questions(2).get(0).expected().has(Answer.Rule.CAPITALS)).isTrue();
    }

    @Test
    void aLanguageThatIsChosenAfterTheAnswersStillGivesBothGenders() {
        teacher.post("/teacher/sets/1/questions/2", "drop=");
        edit(1, "ANSWERS", "=chat", "=gato/a");
        teacher.post("/teacher/sets/1/language", "set-language=es");
        assign("word/study", "set=1&kind=test");
        Device ana = signedIn(1);
        answer(ana, ana.post("/work/1", ""), "gata");

        assertThat(text(teacher.get("/teacher/assignments/1"))).contains("Ana done 1 of 1");
    }

    @Test
    void anExportedSetIsPlayedInItsOwnLanguageUnlessAnotherIsGiven() {
        teacher.post("/teacher/sets/1/language", "set-language=fr");
        Sets sets = host.get(Sets.class);
        byte[] exported = sets.export(sets.require("Animals"));
        OptionValue file = OptionValue.lazy("animals.zip", null, () -> exported);
        GameCatalog games = host.get(GameCatalog.class);

        assertThat(Stream.of(Map.of("pack", file), Map.of("pack", file, "language", OptionValue.text("de")))
                        .map(given -> games.prepare(games.game("word"), "spell", given)
                                .options()
                                .get("language")
                                .text()))
                .containsExactly("fr", "de");
    }

    @Test
    void aSetThatGivesAModeNothingToAskIsRefusedInTheGamesWords() {
        teacher.post("/teacher/list", form("name", "Terms", "pasted", "the long way ".repeat(6) + "round = detour"));

        for (String purpose : List.of("assign", "new", "print")) {
            assertThat(text(teacher.post("/teacher/" + purpose + "/word/pairs", "class=1&set=2")))
                    .contains("A clue may have 60 characters");
        }
        assertThat(teacher.get("/teacher/assignments/1").statusCode()).isEqualTo(404);
        assertThat(teacher.get("/teacher/rooms/1").statusCode()).isEqualTo(404);
    }

    private HttpResponse<String> edit(int question, String part, String was, String typed) {
        return teacher.post("/teacher/sets/1/questions/" + question, form("part", part, "was", was, "typed", typed));
    }
}
