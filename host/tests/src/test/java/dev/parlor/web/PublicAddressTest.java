package dev.parlor.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.core.history.History;
import dev.parlor.school.classes.Cards;
import dev.parlor.school.classes.Classes;
import dev.parlor.school.classes.Tablets;
import dev.parlor.web.http.Limits;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The server as its proxy meets it. */
class PublicAddressTest extends AtSchool {
    private static final String URL = "https://parlor.example.org";

    @BeforeEach
    void publish() {
        url = URL;
        restart();
        teacher = teacher();
    }

    @Test
    void theAddressDrivesLinksCookiesAndTheOriginCheckAndNoProxiedRequestIsFromHere() {
        assertThat(device().get(teacherPath()).statusCode()).isEqualTo(401);
        assertThat(teacher.get("/teacher/classes/1/pupils").body()).contains(URL);
        assertThat(device().post("/language", "language=de", "Origin", "http://127.0.0.1:" + server.port())
                        .statusCode())
                .isEqualTo(403);

        HttpResponse<String> page = device().post("/language", "language=de", "Origin", URL);

        assertThat(page.previousResponse().orElseThrow().headers().firstValue("Set-Cookie"))
                .get()
                .asString()
                .startsWith("__Host-")
                .endsWith("; Secure");
        assertThat(page.headers().firstValue("Strict-Transport-Security")).isPresent();
        assertThat(device().get("/health").body()).isEqualTo("ok\n");
    }

    @Test
    void withADamagedStoreStaffAreToldSoInPlaceOfASignInThatCannotWork() {
        server.close();
        host.restart();
        server = host.get(WebServer.class);
        server.publish(URL);
        server.startRecovery(0, false);

        assertThat(List.of(device().get("/teacher"), device().get("/staff")))
                .allMatch(page -> page.statusCode() == 503 && text(page).contains("restore a snapshot"));
        assertThat(text(teacher().get("/teacher"))).contains("Restore");
    }

    @Test
    void aCardSignsItsChildInUntilItIsReplaced() {
        String words = Jsoup.parse(
                        teacher.get("/teacher/classes/1/letters?pupil=2").body())
                .select(".words")
                .text();
        Device home = device();
        assertThat(Cards.words())
                .doesNotHaveDuplicates()
                .allMatch(word -> word.matches("[a-z]{3,6}"))
                .doesNotContain("freak", "corpse", "racist");
        assertThat(Math.pow(Cards.words().size(), words.split(" ", -1).length)).isGreaterThan(Math.pow(2, 50));

        assertThat(text(home.post(
                        "/card",
                        form("key", " " + words.toUpperCase(Locale.ROOT).replace(" ", ", ")))))
                .contains("Hello, Bo");
        teacher.post("/teacher/pupils/2/card", "");

        assertThat(home.get("/me").statusCode()).isEqualTo(401);
        assertThat(home.post("/card", form("key", words)).statusCode()).isEqualTo(400);
    }

    @Test
    void tilesNeedAnEnrolledDeviceAndReachingThemSignsTheLastChildOut() {
        teacher.post("/teacher/pupils/1/change", "name=Ana Silva");
        assertThat(tablet(1).get("/").body()).doesNotContain("Ana");
        assertThat(text(device().get("/class?code="
                        + host.get(Classes.class).find(1).orElseThrow().code())))
                .contains("Enrol tablets");
        teacher.post("/teacher/classes/1/enrol", "");
        Device tablet = tablet(1);
        host.clock.pass(Tablets.WINDOW);
        assertThat(signIn(tablet(1), 1).statusCode()).isEqualTo(404);

        assertThat(text(tablet.get("/"))).contains("Ana S.").doesNotContain("Silva");
        assertThat(tablet.get("/class/pupils/1").body()).doesNotContain("Silva");
        assertThat(text(signIn(tablet, 1))).contains("Hello, Ana");
        tablet.get("/class/pupils/2");
        assertThat(text(tablet.get("/"))).contains("Who is playing").doesNotContain("Hello");

        teacher.post("/teacher/classes/1/code", "");
        assertThat(tablet.get("/").body()).doesNotContain("Ana");
    }

    @Test
    void aStrangerBecomesAPlayerOnlyInATeachersRoomAndCanDoNothingElse() {
        Device guest = device();
        assertThat(guest.post("/name", "name=Eve").statusCode()).isEqualTo(403);
        String code = code(teacher.post("/teacher/new/math/sprint", ""));
        teacher.post("/teacher/rooms/1/start", "");

        assertThat(guest.get("/join?code=" + code).body())
                .contains("Or play as a guest")
                .doesNotContain("class-code");
        assertThat(guest.post("/name", "name=Eve&room=" + code).body()).doesNotContain("/scores");

        assertThat(path(guest.post("/join", "code=" + code))).isEqualTo("/match/1");
        assertThat(List.of(
                        guest.get("/scores"),
                        guest.post("/play/math/race", "together="),
                        guest.post("/join", "code=daily-math")))
                .allMatch(page -> page.statusCode() >= 400);
        assertThat(host.get(History.class).latest(Optional.empty(), 9)).hasSize(1);
    }

    @Test
    void guessingCodesRunsOutForStrangersAndNotForPupilsAtTheSameAddress() {
        String code = code(teacher.post("/teacher/new/math/sprint", ""));
        Device bo = device().from("192.0.2.7");
        bo.post("/card", "key=" + host.get(Cards.class).of(List.of(stored(2))).get(stored(2)));
        String friends = code(bo.post("/play/math/race", "together="));
        Device stranger = device().from("203.0.113.1, 192.0.2.7");
        assertThat(stranger.get("/stage/" + friends).statusCode()).isEqualTo(401);

        IntStream.range(0, 300)
                .forEach(guess -> host.get(Limits.class).guessesByAddress.spend("192.0.2.7"));

        assertThat(stranger.get("/join?code=" + code).statusCode()).isEqualTo(429);
        assertThat(path(bo.post("/join", "code=" + code))).isEqualTo("/room/1");
        host.clock.pass(Duration.ofDays(1));
        assertThat(stranger.post("/name", "name=Eve&room=" + code).statusCode()).isEqualTo(403);
    }
}
