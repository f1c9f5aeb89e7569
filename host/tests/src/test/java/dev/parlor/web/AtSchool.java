package dev.parlor.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Question;
import dev.parlor.core.players.Players;
import dev.parlor.core.players.Pupil;
import dev.parlor.school.classes.Classes;
import dev.parlor.school.paper.Paper;
import dev.parlor.school.sets.Sets;
import dev.parlor.school.sitting.Papers;
import dev.parlor.school.staff.Accounts;
import java.net.URLEncoder;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.BeforeEach;

/** Starts each test with the classes 4B (Ana 1, Bo 2) and 5C (Ana 3), and the set Animals. */
abstract class AtSchool extends Served {
    static final String PASSWORD = "plum-otter-window";

    Device teacher;

    @BeforeEach
    void openSchool() {
        teacher = teacher();
        teacher.post("/teacher/register", form("name", "4B", "pasted", "Ana\nBo"));
        teacher.post("/teacher/register", form("name", "5C", "pasted", "Ana"));
        teacher.post("/teacher/list", form("name", "Animals", "pasted", "cat = chat\ndog = chien"));
    }

    /** Invites someone to teach these classes, and returns the device on which they have chosen their password. */
    Device colleague(String name, String role, String classes) {
        String link = Jsoup.parse(teacher.post("/teacher/staff", "name=" + name + "&role=" + role)
                        .body())
                .select("#link")
                .val();
        teacher.post(
                "/teacher/staff/" + host.get(Accounts.class).require(name).id() + "/change",
                "role=" + role + "&" + classes);
        Device device = device();
        assertThat(path(device.post("/staff/welcome", link.substring(link.indexOf("key=")) + "&password=" + PASSWORD)))
                .isEqualTo("/teacher");
        return device;
    }

    Pupil stored(long id) {
        return host.get(Players.class).find(id).orElseThrow();
    }

    Device tablet(long schoolClass) {
        Device tablet = device();
        tablet.get("/class?code="
                + host.get(Classes.class).find(schoolClass).orElseThrow().code());
        return tablet;
    }

    Device signedIn(long pupil) {
        Device tablet = tablet(stored(pupil).schoolClass());
        assertThat(signIn(tablet, pupil).body()).contains("Next child");
        return tablet;
    }

    HttpResponse<String> signIn(Device tablet, long pupil) {
        return tablet.post(
                "/class/pupils/" + pupil,
                "picture="
                        + String.join(
                                "&picture=",
                                host.get(Classes.class).password(stored(pupil)).ids()));
    }

    /** Assigns a mode to 4B, due in a week. */
    HttpResponse<String> assign(String mode, String fields) {
        return teacher.post("/teacher/assign/" + mode, "class=1&" + fields);
    }

    /** Goes on from whatever holds a pupil up, and returns the next page with a question, or the one that they end on. */
    HttpResponse<String> asked(Device pupil, HttpResponse<String> from) {
        HttpResponse<String> page = from;
        while (page.body().matches("(?s).*data-turn=\"(paused|ready|missed)\".*")) {
            if (page.body().contains("data-turn=\"paused\"")) {
                host.clock.pass(Duration.ofMillis(
                        Long.parseLong(Jsoup.parse(page.body()).select("#match").attr("data-millis"))));
                page = pupil.get(path(page));
            } else {
                page = pupil.post(path(page), "next=");
            }
        }
        return page;
    }

    /** Gives these replies in turn, and returns the page after the last. */
    HttpResponse<String> answer(Device pupil, HttpResponse<String> from, String... replies) {
        HttpResponse<String> page = from;
        for (String reply : replies) {
            page = asked(pupil, page);
            page = pupil.post(
                    path(page), form("n", Jsoup.parse(page.body()).select("#n").val(), "text", reply));
        }
        return asked(pupil, page);
    }

    List<Question> questions(long set) {
        return host.get(Sets.class).questions(host.get(Sets.class).find(set).orElseThrow());
    }

    Paper paper(long test) {
        return host.get(Papers.class).of(test).orElseThrow();
    }

    /** Returns the right answer to each item of a test. */
    String[] answers(long test) {
        return paper(test).items().stream().map(Paper.Item::answer).toArray(String[]::new);
    }

    /** Plays a match on Animals to its end, and returns every page that it showed. */
    String animals(Device pupil, HttpResponse<String> start, String forCat, String forDog) {
        StringBuilder shown = new StringBuilder(start.body());
        String page = start.body();
        for (int number = 0; number < 2; number++) {
            shown.append(pupil.post(path(start), "n=" + number + "&text=" + (page.contains(">cat<") ? forCat : forDog))
                    .body());
            page = pupil.post(path(start), "next=").body();
            shown.append(page);
        }
        return shown.toString();
    }

    /** Answers the products on a match's page, and misses those of the 7 times table. Returns what was asked. */
    static List<String> products(Device pupil, HttpResponse<String> start, int questions) {
        List<String> asked = new ArrayList<>();
        String page = start.body();
        for (int number = 0; number < questions; number++) {
            String[] factors = page.replaceFirst("(?s).*class=\"sum\">(\\d+)\\D+(\\d+).*", "$1 $2")
                    .split(" ", -1);
            asked.add(factors[0] + "*" + factors[1]);
            int product = Integer.parseInt(factors[0]) * Integer.parseInt(factors[1]);
            pupil.post(path(start), "n=" + number + "&text=" + (factors[0].equals("7") ? 1 : product));
            page = pupil.post(path(start), "next=").body();
        }
        return asked;
    }

    static String form(String... namesAndValues) {
        return IntStream.range(0, namesAndValues.length / 2)
                .mapToObj(at -> namesAndValues[2 * at] + "=" + URLEncoder.encode(namesAndValues[2 * at + 1], UTF_8))
                .collect(joining("&"));
    }

    /** Returns a page's words. */
    static String text(HttpResponse<String> page) {
        return page.body().replaceAll("<[^>]*>", " ").replaceAll("[\\s\\u00A0]+", " ");
    }
}
