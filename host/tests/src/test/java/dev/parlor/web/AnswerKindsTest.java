package dev.parlor.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Question;
import dev.parlor.store.Database;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Plays each kind of answer as a pupil does, and sends what a teacher may send by mistake. */
class AnswerKindsTest extends AtSchool {

    private static final String QUIZ = """
            Which are even? {~%50%two ~%-100%three ~%50%four}

            From the smallest {>3
            ant
            cat
            horse
            }

            Half of 7? {=3½}""";

    @Test
    void aTestTakesTicksAnOrderAndAQuantity() {
        teacher.post("/teacher/list", form("name", "Quiz", "pasted", QUIZ));
        assign("word/study", "set=2&kind=test");
        Device ana = signedIn(1);
        Device bo = signedIn(2);
        HttpResponse<String> right = asked(ana, ana.post("/work/1", ""));
        HttpResponse<String> wrong = asked(bo, bo.post("/work/1", ""));
        for (int number = 0; number < 3; number++) {
            right = answer(ana, right, reply(right, List.of("four", "two"), List.of("ant", "cat", "horse"), "3 1/2"));
            wrong = answer(bo, wrong, reply(wrong, List.of("two"), List.of("cat", "ant", "horse"), "31/2"));
        }
        assertThat(text(teacher.get("/teacher/assignments/1")))
                .contains("Ana done 3 of 3", "Bo done 0 of 3", "cat, ant, horse");
    }

    @Test
    void anOrderThatIsUnfinishedIsAskedAgain() {
        teacher.post("/teacher/list", form("name", "Order", "pasted", "::a::Up {>3\n1\n2\n3\n}"));
        assign("word/study", "set=2");
        Device ana = signedIn(1);
        HttpResponse<String> page = ana.post("/work/1", "");
        String solved = Stream.of("1", "2", "3")
                .map(item -> "" + "abc".charAt(choices(page).indexOf(item)))
                .collect(joining(" "));

        assertThat(text(answer(ana, page, "b"))).contains("each of a b c once");
        restart();
        assertThat(text(answer(ana, ana.get(path(page)), solved))).contains("You got 1 of 1");
        assertThat(text(teacher.get("/teacher/sets/2/print")))
                .contains("Number them in the right order.")
                .doesNotContain("order. 1 2 3");
    }

    @Test
    void theOrderInWhichItemsAreShownGivesNoAnswerAway() {
        teacher.post("/teacher/list", form("name", "Orders", "pasted", "Up {>2\n1\n2\n}\n\nDown {>3\n3\n2\n1\n}"));
        Function<Question, Set<List<String>>> shown = question -> {
            Random random = new Random(1);
            return Stream.generate(() -> question.shuffled(random).choices())
                    .limit(100)
                    .collect(toSet());
        };
        assertThat(shown.apply(questions(2).get(0))).hasSize(2);
        assertThat(shown.apply(questions(2).get(1))).hasSize(5).doesNotContain(List.of("3", "2", "1"));
    }

    @Test
    void whatIsTickedWhenTheTimeRunsOutIsTheAnswer() {
        teacher.post(
                "/teacher/list",
                form("name", "Even", "pasted", QUIZ.lines().findFirst().orElseThrow()));
        assign("word/show", "set=2&kind=test&option-seconds=10");
        Device ana = signedIn(1);
        HttpResponse<String> page = asked(ana, ana.post("/work/1", ""));
        host.clock.pass(Duration.ofMillis(10_500));
        ana.post("/test/1", form("n", "0", "draft", "yes", "text", reply(page, List.of("two", "four"), List.of(), "")));

        assertThat(text(teacher.get("/teacher/assignments/1"))).contains("Ana done 1 of 1");
    }

    @Test
    void aSetInNoLanguageTakesEachPupilsDecimalSignInEveryQuestion() {
        teacher.post(
                "/teacher/list", form("name", "Halves", "pasted", "Half of 2.25? {#1.125}\n\nHalf of 5 kg? {=2.5 kg}"));
        assign("word/study", "set=2&kind=test");
        Device ana = signedIn(1).reading("tr");
        Device bo = signedIn(2);
        answer(
                ana,
                ana.post("/work/1", ""),
                Stream.of(answers(1)).map(answer -> answer.replace('.', ',')).toArray(String[]::new));
        answer(bo, bo.post("/work/1", ""), answers(1));

        assertThat(text(teacher.get("/teacher/assignments/1"))).contains("Ana done 2 of 2", "Bo done 2 of 2");
    }

    @Test
    void choicesThatNameOthersKeepTheirLetters() {
        teacher.post(
                "/teacher/list",
                form("name", "Fly", "pasted", "Which swim?\nA. Seal\nB. Hen\nC. Cod\nD. Both A and C\nANSWER: D"));
        assign("word/study", "set=2");
        assertThat(choices(signedIn(1).post("/work/1", "")))
                .containsExactly("A. Seal", "B. Hen", "C. Cod", "D. Both A and C");
    }

    @Test
    void theEditorShowsTheKindAndTheTeacherChangesIt() {
        teacher.post("/teacher/list", form("name", "Half", "pasted", "Half of 5?\t2 1/2"));
        assign("word/study", "set=2");
        Device ana = signedIn(1);
        assertThat(Jsoup.parse(teacher.get("/teacher/sets/2").body())
                        .select("[data-part=KIND][data-stored=''] option[value='']")
                        .text())
                .containsIgnoringCase("number or quantity");
        HttpResponse<String> page = ana.post("/work/1", "");
        assertThat(text(ana.post(path(page), "n=0&text=2.5"))).contains("The value is right, but the form is not.");
        ana.post(path(page), "next=");

        teacher.post("/teacher/sets/2/questions/3", "part=KIND&was=&typed=equal-value");
        assertThat(text(answer(ana, ana.post("/work/1", ""), "2.5"))).contains("You got 1 of 1");

        teacher.post("/teacher/sets/1/questions/1", form("part", "ANSWERS", "was", "=chat", "typed", "=chat|matou"));
        assertThat(questions(1).get(0).answers()).containsExactly("chat", "matou");
    }

    @Test
    void aLongPasteIsReadAndACutOffUploadIsNamed() {
        String list = IntStream.range(0, 20_000)
                .mapToObj(n -> "word " + n + "\tWort " + n)
                .collect(joining("\n"));
        assertThat(text(teacher.post("/teacher/list?preview", form("pasted", list))))
                .contains("Questions: 20000");
        String part = "--cut\r\nContent-Disposition: form-data; name=\"pasted\"\r\n\r\n" + list;
        assertThat(text(teacher.send(
                        "/teacher/list?preview", "multipart/form-data; boundary=cut", part + "\r\n--cut--\r\n")))
                .contains("Questions: 20000");

        HttpResponse<String> cut = teacher.send("/teacher/list", "multipart/form-data; boundary=cut", part);
        assertThat(cut.statusCode()).isEqualTo(400);
        assertThat(text(cut)).contains("Only a part of that arrived");
    }

    @Test
    void thePictureThatWouldPassTheLimitOfASetIsRefused() {
        teacher.post(
                "/teacher/list",
                form(
                        "name",
                        "Many",
                        "pasted",
                        IntStream.range(0, 40).mapToObj(n -> "q" + n + "\ta").collect(joining("\n"))));
        List<Integer> statuses = IntStream.range(3, 43)
                .mapToObj(row -> teacher.upload(
                                "/teacher/sets/2/questions/" + row,
                                "picture",
                                "big.svg",
                                ("<svg xmlns='http://www.w3.org/2000/svg'><desc>" + row + "x".repeat(500_000)
                                                + "</desc></svg>")
                                        .getBytes(UTF_8))
                        .statusCode())
                .toList();
        assertThat(statuses).startsWith(200).endsWith(400);
        assertThat(questions(2).stream().filter(question -> question.picture().isPresent()))
                .hasSize(Collections.frequency(statuses, 200));
    }

    @Test
    void aRegisterSaysWhomItTakesForTheSameChildBeforeItDoes() {
        assertThat(text(teacher.post("/teacher/register?class=1", "pasted=Ana")))
                .contains("taken for the same child: Ana.");
    }

    @ParameterizedTest
    @CsvSource({
        "Fuckface,400",
        "F u c k,400",
        "sh1thead,400",
        "Mr Arse,400",
        "BigAss99,400",
        "Arschloch,400",
        "Harshit,200",
        "Dick,200",
        "Cassandra,200",
        "Ana S,200",
        "Kuk,200",
        "Annika,200",
        "Bob,200",
        "Titus,200",
        "Nazim,200",
        "Pedro,200"
    })
    void aRudeNameCannotBePicked(String name, int status) {
        assertThat(device().post("/name", form("name", name)).statusCode()).isEqualTo(status);
    }

    @Test
    void aSetThatTheLastReleaseStoredOpensWhole(@TempDir Path folder) throws IOException, SQLException {
        Path file = Files.copy(Path.of("../../releases/1.1/tests/parlor.db"), folder.resolve("parlor.db"));
        try (Connection store = DriverManager.getConnection("jdbc:sqlite:" + file);
                Statement sql = store.createStatement()) {
            sql.executeUpdate("""
                    INSERT INTO question_set (id, title) VALUES (9, 'Old');
                    INSERT INTO question VALUES
                      (NULL, 9, 1, 'Path?', 'C:\\new' || char(13, 10, 10) || ' ="x" ', '', '', '', '', NULL),
                      (NULL, 9, 2, 'Pick', 'b', 'c' || char(10) || 'b' || char(10) || '~a', '', '', '', NULL),
                      (NULL, 9, 3, 'Apart', 'z', 'y', '', '', '', NULL),
                      (NULL, 9, 4, 'Unfinished', '', '', '', '', '', NULL)""");
        }
        stop();
        serve(Database.at(file));
        assertThat(questions(9))
                .extracting(question -> question.answers() + " " + question.choices())
                .containsExactly("[C:\\new, =\"x\"] []", "[b] [c, b, ~a]", "[z] [z, y]");
        assertThat(teacher().get("/teacher/sets/9").body()).contains("Unfinished");
    }

    private static String reply(HttpResponse<String> page, List<String> ticks, List<String> order, String typed) {
        List<String> choices = choices(page);
        return page.body().contains("keypad signed")
                ? typed
                : (choices.contains("ant") ? order : ticks)
                        .stream()
                                .map(choice -> "" + (choices.indexOf(choice) + 1))
                                .collect(joining(" "));
    }

    private static List<String> choices(HttpResponse<String> page) {
        return Jsoup.parse(page.body()).select("#choices span").eachText();
    }
}
