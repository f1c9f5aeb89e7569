package dev.parlor.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.CookieManager;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Opens the home that each release left, and compares what this build reports with what their files hold. Only the
 * classic modes are held to their wording.
 */
class ReleasedHomesIT extends Scratch {
    /** Each unfinished match: the replies to type, its first seat's score after them, and words that it then shows. */
    private static final String SAVES = """
            1.0 |  9 | keel   |  100 | bottom of a boat
            1.0 | 10 | thé    |  300 | tea
            1.0 | 11 | 56     |    1 | 2 4
            1.0 | 12 | 2      |    1 | 21 2
            1.0 | 13 | where  |    1 | O W E Y
            1.0 | 14 | 1235   |    1 | 3 bulls
            1.0 | 15 | 10     |    1 | Double 14
            1.1 |  1 | 1,table | 800 | autumn and spring
            1.1 |  2 | iris   |  100 | protects your brain
            1.1 |  3 | bleu   |  400 | This colour
            1.1 |  4 | behind |    0 | Is there bread
            1.1 |  5 | mushroom | 100 | sliced onto pizza
            1.1 |  6 | noon,  |    0 | NOON
            1.1 |  7 | tiers  |    2 | E N P E E U
            1.1 |  8 | holen  |    1 | O Z S D
            1.1 |  9 | 6      |    1 | 5 2
            1.1 | 10 |        |    0 | closed
            1.1 | 11 | 56     |    1 | 5 2
            1.1 | 12 | 19     |    1 | 55 39
            1.1 | 13 | 10     |    1 | 11 2
            1.1 | 14 |        |    0 | closed
            1.1 | 15 | moist  |    0 | M O I S T
            1.1 | 16 | Nigeria |   1 | A red circle on white
            1.1 | 17 | a1 flag |  42 | Flags 1 of 8
            1.1 | 18 | e      |    0 | O X X
            1.1 | 19 | b1 1   |    0 | 3 1
            2.0 |  1 | >      |    0 | The answer was neon
            2.0 |  2 | chien  |  400 | The answer was oiseau
            2.0 |  3 | x      |    0 | He ate the pie
            2.0 |  4 |        |    0 | C Y L I N D E R
            2.0 |  5 | ?      |    0 | family of instruments
            2.0 |  6 | b1     |    1 | honeycomb
            2.0 |  7 | dine   |    2 | O D E P
            2.0 |  8 | ?      |   -2 | T H S L
            2.0 |  9 | 4      |    0 | 12 10 120
            2.0 | 10 | 1      |    0 | It is 3 4
            2.0 | 11 | 2      |    0 | 2 2 4
            2.0 | 12 | moist  |    0 | M O I S T
            2.0 | 13 | up     |    4 | Slide which way
            2.0 | 14 | 1      |    0 | Enter a word
            """;

    /** Each match that has a share code, and words that the code's match starts with. */
    private static final String CODES = """
            1.0 |  1 | saved from checkmate
            1.0 |  2 | 2 9
            1.0 |  3 | M Z N G T A X Y
            1.0 |  4 | R Z O H L M R R C D
            1.0 |  5 | tea
            1.0 |  6 | 1 5
            1.0 |  7 | Double 18
            1.0 |  8 | H S S N O M O O
            1.1 | 20 | Qu T U D W S E S
            1.1 | 21 | 1 1
            1.1 | 22 | D A O I Y S E D
            1.1 | 23 | L P T C I J R N E I
            1.1 | 24 | Guess the word
            1.1 | 27 | 1 1
            2.0 | 15 | 1 1
            2.0 | 16 | K E T C H U P
            """;

    private static final String ANA = "parlor=392ff2bd646a88826d79ad57d67eb2c4";
    private static final String BO = "parlor=94cab1a8b3ab6e60b25b3041a0f37856";
    private static final String ELI = "parlor=9d998d026fb63222fb693482a2dbfc56";

    private Path release;
    private String address;

    @ParameterizedTest
    @ValueSource(strings = {"1.0", "1.1", "2.0"})
    void everyPlayerMatchScoreAndAnswerIsThere(String version) throws Exception {
        restore(version);
        assertThat(fields(parlor.run("players", "--json").array(), "name"))
                .containsExactlyInAnyOrderElementsOf(stored("SELECT name FROM player"));
        assertThat(fields(
                        parlor.run("history", "--json").array(),
                        "id",
                        "game",
                        "mode",
                        "player",
                        "score",
                        "finished",
                        "code"))
                .containsExactlyInAnyOrderElementsOf(stored("""
                        SELECT id, game, mode, name, score, iif(state = 'OPEN', 'false', 'true'), code
                        FROM match JOIN seat ON match = id WHERE origin <> 'TEST' OR player IS NOT NULL"""));
        // The export also has the tests whose marks are not released.
        assertThat(fields(parlor.run("export", "--json").array(), "match", "player", "reply", "points"))
                .containsExactlyInAnyOrderElementsOf(
                        stored("SELECT match, name, reply, points FROM attempt JOIN seat USING (match, seat)"));
        assertThat(parlor.run("scores", "--json").array())
                .flatMap(table -> fields((List<?>) ((Map<?, ?>) table).get("scores"), "match", "player", "score"))
                .containsExactlyInAnyOrderElementsOf(stored("""
                        SELECT min(match), name, score FROM ranking JOIN player ON player = player.id JOIN league ON league = league.id
                        WHERE daily = '' OR daily >= date('now', 'localtime', '-6 days') GROUP BY league, player, score"""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.0", "1.1", "2.0"})
    void everyUnfinishedMatchResumesAndTakesItsNextReply(String version) throws Exception {
        restore(version);
        List<String[]> saves = rows(SAVES, version);
        assertThat(saves.stream().map(save -> save[1]))
                .containsExactlyElementsOf(
                        stored("SELECT id FROM match WHERE state = 'OPEN' AND origin NOT IN ('ROOM', 'TEST')"));
        for (String[] save : saves) {
            if (save[4].equals("closed")) {
                // Its mode has new rules, so it stays in the history and cannot go on.
                assertThat(parlor.run("resume", save[1]).refusal()).containsAnyOf("is closed", "no unfinished match");
                continue;
            }
            String shown = parlor.type(save[2].replace(',', '\n') + "\n", "resume", save[1])
                    .ok();
            assertThat(words(shown)).as("match %s", save[1]).contains(" " + save[4] + " ");
            Path classic = release.resolve("classic/" + save[1] + ".txt");
            if (Files.exists(classic)) {
                assertThat(shown).contains(Files.readString(classic));
            }
        }
        assertThat(fields(parlor.run("history", "--json").array(), "id", "seat", "score"))
                .containsAll(
                        saves.stream().map(save -> save[1] + " 0 " + save[3]).toList());
    }

    @Test
    void theClassicModesReplayAsTheyWerePrinted() throws IOException {
        restore("1.0");
        for (String match : List.of("1", "2", "3")) {
            assertThat(parlor.run("replay", match).ok())
                    .contains(Files.readString(release.resolve("classic/" + match + ".txt")));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.0", "1.1", "2.0"})
    void everyShareCodeDealsTheSameMatch(String version) throws Exception {
        restore(version);
        List<String[]> codes = rows(CODES, version);
        assertThat(codes).hasSameSizeAs(stored("SELECT id FROM match WHERE code IS NOT NULL"));
        for (String[] row : codes) {
            String code = stored("SELECT code FROM match WHERE id = " + row[1]).get(0);
            List<String> command = new ArrayList<>(List.of("play", "--code", code));
            stored("SELECT name FROM seat WHERE match = " + row[1])
                    .forEach(name -> command.addAll(List.of("--player", name)));
            assertThat(words(parlor.run(command.toArray(String[]::new)).ok()))
                    .as(code)
                    .contains(" " + row[2] + " ");
        }
    }

    @Test
    void theEndingsOfTheFirstReleaseOpenInABrowser() throws Exception {
        restore("1.0");
        try (Server server = new Server(parlor)) {
            address = server.address;
            assertEndingsOpen(server);
        }
    }

    @Test
    void aSchoolKeepsItsWorkAndItsDevicesAndGoesOnWithItsLiveQuiz() throws Exception {
        restore("1.1");
        assertThat(fields(parlor.run("classes", "--json").array(), "name", "code", "pupils"))
                .containsExactly("4B 7DQ6CQ [Ana, Bo, Zoë]");
        assertThat(fields(parlor.run("sets", "--json").array(), "title", "questions"))
                .containsExactly("Colours 3");
        try (Server server = new Server(parlor)) {
            address = server.address;
            String teacher = "parlor-teacher=" + server.teacherLink.replaceFirst(".*=", "");
            assertThat(visit(teacher, "/teacher/sets/1", "")).contains("This colour", "rouge");
            assertThat(visit(teacher, "/teacher/sets/1/questions/1/picture", ""))
                    .contains("PNG");
            assertThat(visit(teacher, "/teacher/assignments/1/attempts.csv", ""))
                    .contains("Ana", "blue,bleu,bleu,right");
            assertThat(visit(ANA, "/work/1", "")).contains("Week 1");
            assertThat(visit(ANA, "/match/25", "")).contains("400", "vert", "rouge");
            assertThat(visit(ELI, "/", "")).contains("Eli", "lang=\"de\"");
            assertThat(visit("parlor-classes=7DQ6CQ", "/class/pupils/3", "")).contains("Zoë");

            // Ana has answered the first question, and the room waits for Bo.
            String asked = visit(BO, "/match/26", "");
            assertThat(asked).contains("This colour", "<img");
            assertThat(visit(BO, "/match/26", prompt(asked) + "&text=vert")).contains("rouge");
            assertThat(visit(ANA, "/match/26", "")).contains("id=\"score\">100<");
            String projector = "/teacher/rooms/1/projector";
            assertThat(visit(teacher, projector, prompt(visit(teacher, projector, "")) + "&pick="))
                    .contains("blue");
            assertThat(visit(teacher, "/teacher/rooms/1/attempts.csv", ""))
                    .contains("This colour,rouge,rouge,right", "This colour,vert,rouge,wrong");

            assertEndingsOpen(server);
        }
    }

    @Test
    void aTestIsTakenUpWhereItWasAndAChildKeepsWhatSheWears() throws Exception {
        restore("2.0");
        try (Server server = new Server(parlor)) {
            address = server.address;
            String teacher = "parlor-teacher=" + server.teacherLink.replaceFirst(".*=", "");
            assertThat(visit("parlor=756d95448c0606d778ccd958914c84fb", "/", ""))
                    .contains("Ana", "outfit/bow.svg");
            assertThat(visit("parlor=b60b2c20218fd4dc691b125d9fcbad49", "/", ""))
                    .contains("/test/2", "green");
            assertThat(visit(teacher, "/teacher/assignments/2", "")).contains("Colours test", "2 of 3");
            assertThat(visit(teacher, "/teacher/staff", "")).contains("<bdi>Head</bdi>");
        }
        assertThat(fields(parlor.run("history", "--json").array(), "origin").toString())
                .as("before the marks are released")
                .doesNotContainIgnoringCase("test");
        assertThat(parlor.run("replay", "23").refusal()).contains("no match 23");
    }

    /** The teacher hands each player's name to a new browser, which then opens their finished matches. */
    private void assertEndingsOpen(Server server) throws Exception {
        HttpClient teacher = browser();
        send(teacher, HttpRequest.newBuilder(URI.create(server.teacherLink)));
        String finished = " FROM seat JOIN match ON match = id WHERE state = 'FINISHED' AND code IS NOT NULL";
        List<String> players = stored("SELECT DISTINCT player, name" + finished);
        assertThat(players).hasSize(2);
        for (String player : players) {
            String[] idAndName = player.split(" ", 2);
            String ticket = send(teacher, post("/teacher/pupils/" + idAndName[0], ""))
                    .replaceFirst("(?s).*big-code\">(\\w+).*", "$1");
            HttpClient pupil = browser();
            send(pupil, post("/name", "name=" + URLEncoder.encode(idAndName[1], UTF_8) + "&ticket=" + ticket));
            for (String match : stored("SELECT id, score, iif(origin = 'DAILY', occasion, code)" + finished
                    + " AND player = " + idAndName[0])) {
                String[] facts = match.split(" ", 3);
                assertThat(send(pupil, get("/match/" + facts[0])).replace(",", ""))
                        .contains(">" + facts[1] + "<", facts[2]);
            }
        }
    }

    private void restore(String version) throws IOException {
        release = Path.of("../releases", version);
        FileUtils.copyDirectory(release.resolve("home").toFile(), parlor.home.toFile());
    }

    /** Asks the release's own file, which no migration has touched. A row's values are joined by spaces. */
    private List<String> stored(String query) throws SQLException {
        String file = release.resolve("home/parlor.db").toUri() + "?immutable=1";
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + file);
                ResultSet found = connection.createStatement().executeQuery(query)) {
            List<String> rows = new ArrayList<>();
            while (found.next()) {
                List<String> values = new ArrayList<>();
                for (int column = 1; column <= found.getMetaData().getColumnCount(); column++) {
                    values.add(found.getString(column));
                }
                rows.add(String.join(" ", values));
            }
            return rows;
        }
    }

    private static List<String> fields(List<?> objects, String... names) {
        return objects.stream()
                .map(object -> Stream.of(names)
                        .map(name -> String.valueOf(((Map<?, ?>) object).get(name)))
                        .collect(joining(" ")))
                .toList();
    }

    private static List<String[]> rows(String table, String version) {
        return table.lines()
                .filter(row -> row.startsWith(version))
                .map(row -> row.split(" *\\| *", -1))
                .toList();
    }

    /** Drops signs and frames, so that 7 * 8 reads as 7 × 8 does. */
    private static String words(String shown) {
        return (" " + shown + " ").replaceAll("[^\\p{L}\\d]+", " ");
    }

    /** Returns the form field that says which prompt a page's reply is for. */
    private static String prompt(String page) {
        return page.replaceFirst("(?s).*?name=\"n\" value=\"(\\d+)\".*", "n=$1");
    }

    /** Gets a page with a cookie that the release set, or posts to it if there is a form. */
    private String visit(String cookie, String path, String form) throws IOException, InterruptedException {
        return send(
                HttpClient.newBuilder()
                        .followRedirects(HttpClient.Redirect.NORMAL)
                        .build(),
                (form.isEmpty() ? get(path) : post(path, form)).header("Cookie", cookie));
    }

    private HttpRequest.Builder get(String path) {
        return HttpRequest.newBuilder(URI.create(address + path));
    }

    private HttpRequest.Builder post(String path, String form) {
        return get(path)
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(HttpRequest.BodyPublishers.ofString(form));
    }

    private static HttpClient browser() {
        return HttpClient.newBuilder()
                .cookieHandler(new CookieManager())
                .followRedirects(HttpClient.Redirect.NORMAL)
                .build();
    }

    private static String send(HttpClient browser, HttpRequest.Builder request)
            throws IOException, InterruptedException {
        HttpResponse<String> page = browser.send(request.build(), HttpResponse.BodyHandlers.ofString());
        assertThat(page.statusCode()).as("%s", page.uri()).isEqualTo(200);
        return page.body();
    }
}
