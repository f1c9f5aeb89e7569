package dev.parlor.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Plays the maths topics and the course in a browser, in a language with other signs, and as a test. */
class MathTopicsTest extends AtSchool {
    @Test
    void aGermanChildReadsEurosAndTypesAComma() {
        Device ana = signedIn(1).reading("de");
        HttpResponse<String> page =
                ana.post("/play/math/topics", "option-topic=money&option-year=4&option-questions=2");
        List<BigDecimal> euros = Pattern.compile("(\\d+(,\\d\\d)?)\\h€")
                .matcher(stage(page))
                .results()
                .map(amount -> new BigDecimal(amount.group(1).replace(',', '.')))
                .toList();
        BigDecimal answer = stage(page).contains("zusammen")
                ? euros.get(0).add(euros.get(1))
                : euros.get(1).subtract(euros.get(0));

        assertThat(Jsoup.parse(page.body()).select("#keypad .sign").first().text())
                .isEqualTo(",");
        page = answer(ana, page, answer.toString().replace('.', ','));
        assertThat(text(page)).contains("Ja!");
        assertThat(miss(ana, page, "999,5").select("#text").attr("placeholder")).isEqualTo("999,5");
    }

    @ParameterizedTest
    @CsvSource({"de, en-GB", "fr, en-US", "es, es-MX", "tr, ''"})
    void aPaperWithDecimalCommasTakesThemFromEveryPupil(String paper, String pupil) {
        teacher.reading(paper);
        assign("math/topics", "kind=test&option-topic=money&option-year=5&option-questions=5&seed=1");
        String[] typed =
                Stream.of(answers(1)).map(each -> each.replace('.', ',')).toArray(String[]::new);
        assertThat(String.join(" ", typed)).contains(",");
        Device ana = signedIn(1).reading(pupil);

        HttpResponse<String> first = asked(ana, ana.post("/work/1", ""));
        assertThat(Jsoup.parse(first.body()).select("#keypad .sign").first().text())
                .isEqualTo(",");
        answer(ana, first, typed);

        assertThat(text(teacher.reading("en").get("/teacher/assignments/1"))).contains("Ana done 5 of 5");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"12000 m|12,000 m", "12000 m|12.000 m", "1234.5|1,234.5", "1.125|1,125"})
    void onSuchAPaperAnEnglishPupilsThousandsAreStillThousands(String right, String typed) {
        teacher.post("/teacher/list", form("name", "Lengths", "pasted", "Question\tAnswer\nHow far?\t" + right));
        teacher.reading("de");
        assign("word/study", "kind=test&set=2");
        Device ana = signedIn(1).reading("en-GB");

        answer(ana, ana.post("/work/1", ""), typed);

        assertThat(text(teacher.reading("en").get("/teacher/assignments/1"))).contains("Ana done 1 of 1");
    }

    @Test
    void aGermanAnswerKeyHasDecimalCommas() {
        Document sheet = Jsoup.parse(teacher.reading("de")
                .post("/teacher/print/math/topics", "option-topic=money&option-year=4&option-questions=10&seed=1")
                .body());
        assertThat(String.join(" ", sheet.select(".key b").eachText()))
                .containsPattern("\\d,\\d")
                .doesNotContain(".", "£", "$");
    }

    @Test
    void germanSumsHaveADotAndAColon() {
        Device ana = signedIn(1).reading("de");

        assertThat(stage(ana.post("/play/math/learn", "option-level=times3"))).containsPattern("3\\h·\\h2");
        assertThat(stage(ana.post("/play/math/learn", "option-level=divide3"))).containsPattern("6\\h:\\h3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"topic=fractions&option-year=1", "topic=time&option-year=2"})
    void aMissKeepsAPictureAndItsReasonIsSpokenEvenAtTheLastQuestion(String options) {
        Device ana = signedIn(1);
        HttpResponse<String> page = ana.post("/play/math/topics", "option-" + options + "&option-questions=1");
        Document miss = miss(ana, page, "999");

        assertThat(miss.select("#match img.figure")).hasSize(1);
        assertThat(miss.select("#match").attr("data-speech"))
                .startsWith("Not quite.")
                .contains("So it is");
    }

    @Test
    void aMissWithoutAPictureSpeaksItsReasonAndNotTheQuestionAgain() {
        Device ana = signedIn(1);
        HttpResponse<String> page =
                ana.post("/play/math/topics", "option-topic=money&option-year=5&option-aloud=always");

        assertThat(miss(ana, page, "999").select("#match").attr("data-speech")).startsWith("Not quite. Work in pence");
    }

    @Test
    void aTopicCanBeATestOrAWorksheetWithItsPictures() {
        assign("math/topics", "kind=test&option-topic=time&option-year=2&option-questions=4");
        Device ana = signedIn(1);

        HttpResponse<String> first = asked(ana, ana.post("/work/1", ""));
        assertThat(text(first)).contains("What time is it?");
        answer(ana, first, answers(1));
        assertThat(Jsoup.parse(ana.get("/work/1").body()).select("td img")).isEmpty();
        teacher.post("/teacher/assignments/1/close", "");
        assertThat(Jsoup.parse(ana.get("/work/1").body()).select("td img[alt^=A clock]"))
                .hasSize(4);
        assertThat(Jsoup.parse(teacher.post(
                                        "/teacher/print/math/topics",
                                        "option-topic=time&option-year=2&option-questions=4")
                                .body())
                        .select("main img[alt^=A clock]"))
                .hasSizeGreaterThanOrEqualTo(4);
    }

    private static String stage(HttpResponse<String> page) {
        return Jsoup.parse(page.body()).select("#stage").text();
    }

    private Document miss(Device pupil, HttpResponse<String> page, String reply) {
        return Jsoup.parse(pupil.post(
                        path(page),
                        form("n", Jsoup.parse(page.body()).select("#n").val(), "text", reply))
                .body());
    }
}
