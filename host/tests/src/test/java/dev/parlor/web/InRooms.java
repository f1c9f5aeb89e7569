package dev.parlor.web;

import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.BeforeEach;

/** Starts each test with a teacher, the set Animals, and ways to look at and play in rooms. */
abstract class InRooms extends Served {
    static final String PROJECTOR = "/teacher/rooms/1/projector";

    Device teacher;

    @BeforeEach
    void addAnimals() {
        teacher = teacher();
        teacher.post(
                "/teacher/list",
                AtSchool.form("name", "Animals", "pasted", "cat = chat\ndog = chien\ncow = vache\nhen = poule"));
    }

    /** Opens a players' room 1 that the first of them leads, and returns them. */
    List<Device> friends(String mode, String options, String... names) {
        List<Device> friends = Stream.of(names).map(this::pupil).toList();
        String code = code(friends.get(0).post("/play/" + mode, "together=&" + options));
        friends.forEach(friend -> friend.post("/join", "code=" + code));
        return friends;
    }

    /** Returns the page that a room leads a player to. */
    static Document look(Device player) {
        return page(player.get("/room/1"));
    }

    static Document page(HttpResponse<String> response) {
        assertThat(response.statusCode()).as("%s", response.uri()).isLessThan(500);
        return Jsoup.parse(response.body(), response.uri().getPath());
    }

    static Document reply(Device player, String text) {
        Document page = look(player);
        return page(player.post(page.location(), "n=" + page.select("#n").val() + "&text=" + text));
    }

    /** Presses a button of the match's form on the projector. */
    Document lead(String id) {
        Document stage = page(teacher.get(PROJECTOR));
        Element button = stage.expectFirst("#" + id);
        return page(teacher.post(
                stage.location(), "n=" + stage.select("#n").val() + "&" + button.attr("name") + "=" + button.val()));
    }

    static long millis(Document page) {
        return Long.parseLong(page.select("#match").attr("data-millis"));
    }

    /** Returns the right answer to a question of Animals, or to a sum. */
    static String answer(Document page) {
        String words = page.select("#words").text();
        String[] factors = words.split("\\D+", -1);
        return Map.of("cat", "chat", "dog", "chien", "cow", "vache", "hen", "poule")
                .getOrDefault(
                        words,
                        words.matches("\\d+ × \\d+.*")
                                ? "" + Integer.parseInt(factors[0]) * Integer.parseInt(factors[1])
                                : "line");
    }

    /** Returns the rows of the first game's CSV, by their headers. */
    List<NamedCsvRecord> csv() {
        return CsvReader.builder()
                .ofNamedCsvRecord(teacher.get("/teacher/rooms/1/attempts.csv").body())
                .stream()
                .toList();
    }
}
