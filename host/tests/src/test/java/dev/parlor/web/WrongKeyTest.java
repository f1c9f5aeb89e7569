package dev.parlor.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Answer;
import dev.parlor.api.Question;
import dev.parlor.school.sets.QuestionSet;
import dev.parlor.school.sets.SetEditor;
import dev.parlor.school.sets.SetStore;
import dev.parlor.school.sets.Sets;
import dev.parlor.school.sets.TypedQuestion;
import java.net.http.HttpResponse;
import java.util.List;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A teacher's own answer was wrong, and she puts it right after pupils have met it. */
class WrongKeyTest extends AtSchool {
    private static final String CLASS = "/teacher/classes/1";

    @BeforeEach
    void addSet() {
        teacher.post("/teacher/list", form("name", "Capitals", "pasted", "Australia? = Sydney"));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aTestIsMarkedAgainForEveryone(boolean released) {
        assign("word/study", "set=2&kind=test");
        sit(1, "Sydney");
        sit(2, "canberra");
        if (released) {
            teacher.post("/teacher/assignments/1/close", "");
        }

        assertThat(text(rekey("Canberra"))).contains("Ana done 0 of 1", "Bo done 1 of 1");

        teacher.post("/teacher/assignments/1/close", "");
        restart();
        assertThat(text(signedIn(1).get("/work/1"))).contains("Right first time: 0 of 1", "Canberra");
        assertThat(text(signedIn(2).get("/work/1")))
                .contains("Right first time: 1 of 1")
                .doesNotContain("Sydney");
        assertThat(text(teacher.get(CLASS + "/reports")))
                .contains("Word quiz 1 0 of 1", "Word quiz 1 1 of 1")
                .doesNotContain("Sydney");
        assertThat(teacher.get("/teacher/assignments/1/attempts.csv").body())
                .contains("Sydney,Canberra,wrong", "canberra,Canberra,right");
    }

    @Test
    void theNewAnswerHoldsForLaterTriesAndCopiesAndWhatWasMarkedRightStaysSo() {
        assign("word/study", "set=2&kind=test");
        sit(1, "Kanbera");
        teacher.post("/teacher/answers/1/0", "right=true");

        rekey("Canberra\r\nNgambri");
        sit(2, "ngambri");
        teacher.post(
                "/teacher/assignments/1/copy", "also=2&due=" + host.clock.now().toLocalDate());

        assertThat(text(teacher.get("/teacher/assignments/1"))).contains("Ana done 1 of 1", "Bo done 1 of 1");
        assertThat(answers(2)).containsExactly("Canberra");
    }

    @Test
    void theNewAnswerReachesEveryClassThatHasThisPaperAndNoOtherTest() {
        assign("word/study", "set=2&kind=test&also=2");
        assign("word/study", "set=2&kind=test&title=Later");
        Device other = signedIn(3);
        answer(other, other.post("/work/2", ""), "Canberra");

        assertThat(text(rekey("Canberra")))
                .contains("This test is also set for: 5C.")
                .doesNotContain("answers differ");

        assertThat(text(teacher.get("/teacher/assignments/2"))).contains("Ana done 1 of 1");
        assertThat(answers(3)).containsExactly("Sydney");
    }

    @Test
    void aColleaguesCopyIsLeftAloneAndTheTeacherIsToldOfIt() {
        assign("word/study", "set=2&kind=test&also=2");

        HttpResponse<String> page = colleague("Jo", "teacher", "class=1")
                .post("/teacher/assignments/1/key", form("number", "0", "answer", "Canberra"));

        assertThat(text(page))
                .contains("A class that is not yours has this test too")
                .doesNotContain("5C");
        assertThat(answers(1)).containsExactly("Canberra");
        assertThat(answers(2)).containsExactly("Sydney");
    }

    @Test
    void whatAColleagueHasChangedInTheirCopyStays() {
        assign("word/study", "set=2&kind=test&also=2");
        colleague("Jo", "teacher", "class=2")
                .post("/teacher/assignments/2/key", form("number", "0", "answer", "Ngambri"));

        assertThat(text(rekey("Canberra"))).contains("Some answers differ in the copies for: 5C.");

        assertThat(answers(1)).containsExactly("Canberra");
        assertThat(answers(2)).containsExactly("Ngambri");
    }

    @ParameterizedTest
    @CsvSource(
            quoteCharacter = '"',
            value = {
                "Symbol for cobalt?, cobalt, Co, Co, CO",
                "Length of a ruler?, a foot, 30 cm, 30, 3",
                "Two and three?, 6, five, Five, 6",
                "Zwei Stunden nach 12 Uhr?, 4:00, 2:00, 2 Uhr, 12 Uhr",
                "Write 3 o'clock in digits, 4:00, 3:00, 3.00, 3 o'clock",
                "7/2 to 2 decimal places?, 3.55, 3.50, 3.50, 3.5"
            })
    void aNewAnswerIsJudgedAsIfTheSetHadHadIt(String question, String old, String changed, String right, String wrong) {
        teacher.post("/teacher/list", form("name", "Other", "pasted", "question,answer\n" + question + "," + old));
        assign("word/study", "set=3&kind=test");
        sit(2, wrong);

        rekey(changed);
        sit(1, right);

        assertThat(text(teacher.get("/teacher/assignments/1"))).contains("Ana done 1 of 1", "Bo done 0 of 1");
    }

    @Test
    void anAnswerThatNobodyCouldGiveIsRefusedAndChangesNothing() {
        teacher.post(
                "/teacher/list", form("name", "Choices", "pasted", "Australia?\nA. Sydney\nB. Canberra\nANSWER: A"));
        assign("word/study", "set=3&kind=test");
        assign("math/practice", "kind=test&option-tables=7");

        assertThat(text(rekey("Perth"))).contains("just as pupils see them");
        assertThat(text(rekey(" "))).contains("at least one right answer");
        assertThat(text(teacher.post("/teacher/assignments/2/key", "number=999&answer=1")))
                .contains("no such question");
        assertThat(text(teacher.post("/teacher/assignments/2/key", "number=0&answer=one")))
                .contains("whole number");
        assertThat(answers(1)).containsExactly("Sydney");
        assertThat(Jsoup.parse(rekey("Canberra").body())
                        .select("#paper [checked]")
                        .eachAttr("value"))
                .containsExactly("Canberra");
    }

    @Test
    void aKeyIsShownAndReadWithTheTeachersDecimalSign() {
        host.games.install("grams", match -> match.player().ask(Question.of("In kg?", Answer.quantity("2.5"))));
        assign("grams/main", "kind=test");
        Device ana = signedIn(1).reading("de");
        answer(ana, ana.post("/work/1", ""), "2,75");
        sit(2, "2750");

        assertThat(Jsoup.parse(teacher.reading("de")
                                .get("/teacher/assignments/1")
                                .body())
                        .select("#key0")
                        .text())
                .isEqualTo("2,5");
        assertThat(text(teacher.get("/teacher/classes/1/answers"))).contains("2,5 2,75");
        rekey("2,750");
        teacher.post("/teacher/assignments/1/close", "");

        assertThat(text(teacher.reading("en").get("/teacher/assignments/1")))
                .contains("Ana done 1 of 1", "Bo done 0 of 1");
        assertThat(text(ana.get("/work/1"))).contains("2,75 2,750");
    }

    @Test
    void aLineOfAKeyThatIsLeftAsItWasKeepsItsValue() {
        host.games.install("grams", match -> match.player().ask(Question.of("In g?", Answer.quantity("1,500"))));
        assign("grams/main", "kind=test");
        sit(1, "1500");

        teacher.reading("de");
        rekey("1,500\n1,5 kg");

        assertThat(text(teacher.reading("en").get("/teacher/assignments/1"))).contains("Ana done 1 of 1");
    }

    @Test
    void aGamesWrongNumberCanBeChangedToo() {
        host.games.install("doubles", match -> match.player().ask(Question.of("Double 1?", Answer.number(3))));
        assign("doubles/main", "kind=test");
        Device ana = signedIn(1);
        Device bo = signedIn(2);
        answer(ana, ana.post("/work/1", ""), "02");
        assertThat(teacher.get("/teacher/assignments/1").body()).contains("rekey0");

        rekey("2");
        answer(bo, bo.post("/work/1", ""), "2");

        assertThat(text(teacher.get("/teacher/assignments/1"))).contains("Ana done 1 of 1", "Bo done 1 of 1");
    }

    @Test
    void aFactThatTheSetNoLongerAsksLeavesNeedsHelpAndOthersWithItsAnswerStay() {
        teacher.post("/teacher/list", form("name", "Cities", "pasted", "Capital? = Sydney\nOpera house? = Sydney"));
        assign("word/study", "set=3");
        Device bo = signedIn(2);
        answer(bo, bo.post("/work/1", ""), "Canberra", "Canberra");
        assertThat(text(teacher.get(CLASS))).contains("Sydney (Capital?)", "Sydney (Opera house?)");

        retype(3, "Sydney", "Canberra");
        assertThat(text(teacher.get(CLASS))).contains("Sydney (Opera house?)").doesNotContain("Capital?");

        teacher.post("/teacher/sets/3/questions/5", "drop=");
        assertThat(text(teacher.get(CLASS))).contains("Nobody has missed");
    }

    @ParameterizedTest
    @ValueSource(strings = {"match under way", "test handed in", "test not begun", "deleted assignment"})
    void aCorrectedFactIsNotToBeLearnedAfterA(String occasion) {
        assign("word/study", "set=2" + (occasion.startsWith("test") ? "&kind=test" : ""));
        Device bo = signedIn(2);
        if (occasion.equals("match under way")) {
            bo.post("/work/1", "");
        } else if (!occasion.equals("test not begun")) {
            answer(bo, bo.post("/work/1", ""), "Canberra");
        }
        if (occasion.equals("deleted assignment")) {
            teacher.post("/teacher/assignments/1/delete", "");
        }

        retype(2, "Sydney", "Canberra");
        if (List.of("match under way", "test not begun").contains(occasion)) {
            answer(bo, bo.post("/work/1", ""), "Canberra");
        }
        teacher.post("/teacher/assignments/1/close", "");

        assertThat(text(teacher.get(CLASS + "/answers"))).contains("Sydney Canberra");
        assertThat(text(teacher.get(CLASS))).contains("Nobody has missed");
    }

    @Test
    void aCorrectedWordThatWasDictatedWithoutItsNoteIsNotToBeLearned() {
        retype(2, "Sydney", "Sidney (city)");
        assign("word/spell", "set=2");
        Device bo = signedIn(2);
        answer(bo, bo.post("/work/1", ""), "x");
        assertThat(text(teacher.get(CLASS))).contains("Sidney");

        retype(2, "Sidney (city)", "Canberra (city)");

        assertThat(text(teacher.get(CLASS))).contains("Nobody has missed");
    }

    @Test
    void anAnswerThatIsTypedAgainAsItWasIsStillToBeLearned() {
        assign("word/study", "set=2&kind=test");
        sit(2, "Perth");

        retype(2, "Sydney", "Sydne");
        retype(2, "Sydne", "Sydney");
        teacher.post("/teacher/assignments/1/close", "");

        assertThat(text(teacher.get(CLASS))).contains("Sydney (Australia?)");
    }

    @Test
    void changingOneAnswerBringsBackNoOtherFactThatWasCorrected() {
        assign("word/study", "set=1&kind=test");
        Device ana = signedIn(1);
        answer(ana, ana.post("/work/1", ""), "x", "x");
        teacher.post("/teacher/assignments/1/close", "");
        QuestionSet set = host.get(Sets.class).find(1).orElseThrow();
        SetEditor editor = host.get(SetEditor.class);
        editor.rows(set, 0, 2).forEach(row -> editor.remove(set, row.id()));

        rekey(answers(1)[0] + "\nminou");

        assertThat(text(teacher.get(CLASS))).contains("Nobody has missed");
    }

    private void retype(long id, String was, String now) {
        QuestionSet set = host.get(Sets.class).find(id).orElseThrow();
        SetEditor editor = host.get(SetEditor.class);
        SetStore.Item row = editor.rows(set, 0, 1).get(0);
        editor.edit(
                set,
                row.id(),
                TypedQuestion.Part.ANSWERS,
                List.of("=" + was),
                row.typed().with(TypedQuestion.Part.ANSWERS, "=" + now));
    }

    private void sit(long pupil, String reply) {
        Device tablet = signedIn(pupil);
        answer(tablet, tablet.post("/work/1", ""), reply);
    }

    private HttpResponse<String> rekey(String answer) {
        return teacher.post("/teacher/assignments/1/key", form("number", "0", "answer", answer));
    }
}
