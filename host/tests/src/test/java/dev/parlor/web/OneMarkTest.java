package dev.parlor.web;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Answer;
import dev.parlor.api.Mark;
import dev.parlor.api.Question;
import dev.parlor.core.history.History;
import java.net.http.HttpResponse;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Plays assignments with misses at random, and holds every place that gives a mark to a count of its own. */
class OneMarkTest extends AtSchool {
    private static final Map<String, String> FRENCH =
            Map.of("one", "un", "two", "deux", "three", "trois", "four", "quatre", "five", "cinq");

    @ParameterizedTest
    @CsvSource({
        "word/spell, set=2, practice, 1",
        "word/spell, set=2, practice, 2",
        "word/study, set=2, practice, 3",
        "word/show, set=2, practice, 14",
        "math/practice, option-tables=3-9&option-questions=12, practice, 5",
        "math/check, option-pause=0, practice, 6",
        "math/classic, " + ONES + ", practice, 7",
        "again/main, '', practice, 8",
        "word/spell, set=2, test, 9",
        "word/study, set=2, test, 10",
        "math/check, '', test, 11",
        "math/practice, '', test, 12"
    })
    void everyPlaceGivesTheSameMark(String way, String options, String kind, long seed) {
        teacher.post(
                "/teacher/list",
                form(
                        "name",
                        "Numbers",
                        "pasted",
                        FRENCH.keySet().stream()
                                .sorted()
                                .map(word -> word + " = " + FRENCH.get(word))
                                .collect(joining("\n"))));
        host.games.install(
                "again",
                match -> FRENCH.keySet().stream()
                        .sorted()
                        .map(word -> Question.of(word, Answer.words(FRENCH.get(word))))
                        .forEach(question -> {
                            while (!match.player().ask(question).isRight()) {
                                match.player().say("Once more.");
                            }
                        }));
        assign(way, options + "&kind=" + kind + "&seed=" + seed);
        Device ana = signedIn(1);
        Random random = new Random(seed);
        Set<String> missed = new HashSet<>();
        Mark expected = Mark.NONE;
        HttpResponse<String> page = asked(ana, ana.post("/work/1", ""));
        for (int place = 0; page.body().contains("data-turn=\"asked\""); place++) {
            Document screen = Jsoup.parse(page.body());
            String question = screen.select("#words").text();
            if (question.contains("again")) {
                page = answer(ana, page, screen.select("#board img").attr("alt").replaceFirst(".*-> ", ""));
                continue;
            }
            boolean right = random.nextInt(5) > 1;
            boolean counts = !way.equals("math/check") || place >= 3;
            // The classic drill makes each problem afresh, however like the last it is.
            boolean retry = !way.equals("math/classic") && (right ? missed.remove(question) : !missed.add(question));
            expected = counts && !retry ? expected.plus(Mark.of(right ? 1 : 0, 1)) : expected;
            page = answer(ana, page, right ? solve(question) : question.contains("=") ? "999" : "zzz");
        }
        String mark = expected.right() + " of " + expected.asked();
        assertThat(expected.right()).isBetween(1, expected.asked() - 1);

        if (kind.equals("test")) {
            teacher.post("/teacher/assignments/1/close", "");
        } else {
            assertThat(marks(page)).containsExactly(mark);
            assertThat(Pattern.compile("(?:You got|Total score:) (\\d+) (?:out )?of (\\d+)")
                            .matcher(text(page))
                            .results()
                            .map(told -> told.group(1) + " of " + told.group(2)))
                    .isSubsetOf(mark);
        }
        for (HttpResponse<String> shown : List.of(
                ana.get("/"),
                ana.get("/work/1"),
                teacher.get("/teacher/assignments/1"),
                teacher.get("/teacher/classes/1/markbook"),
                teacher.get("/teacher/classes/1/reports"))) {
            assertThat(marks(shown)).as(path(shown)).containsOnly(mark);
        }
        for (String csv : List.of("/teacher/classes/1/markbook.csv", "/teacher/assignments/1/marks.csv")) {
            assertThat(teacher.get(csv).body())
                    .contains("\nAna,done," + expected.right() + "," + expected.asked() + "\r");
        }
        List<String> firstTries = teacher.get("/teacher/assignments/1/attempts.csv")
                .body()
                .lines()
                .filter(row -> row.endsWith(",false"))
                .toList();
        assertThat(firstTries)
                .hasSize(expected.asked())
                .filteredOn(row -> row.contains(",right,"))
                .hasSize(expected.right());
        assertThat(host.get(History.class).seats(1).get(0).outcome())
                .isEqualTo(way.equals("again/main") ? "" : expected.outcome().toString());
    }

    private static String solve(String question) {
        String[] numbers = question.split("\\D+", -1);
        if (FRENCH.containsKey(question)) {
            return FRENCH.get(question);
        }
        int left = Integer.parseInt(numbers[0]);
        int right = Integer.parseInt(numbers[1]);
        return "" + (question.contains("÷") ? left / right : left * right);
    }

    private static List<String> marks(HttpResponse<String> page) {
        return Jsoup.parse(page.body()).select(".mark").eachText();
    }
}
