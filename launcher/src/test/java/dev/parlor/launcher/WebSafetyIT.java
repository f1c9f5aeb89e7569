package dev.parlor.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.CookieManager;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class WebSafetyIT extends Scratch {
    private Server server;

    /** One browser, with its own cookies. */
    private final class Device {
        private final HttpClient client = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .cookieHandler(new CookieManager())
                .followRedirects(HttpClient.Redirect.NORMAL)
                .build();

        HttpResponse<String> get(String path) {
            return send(HttpRequest.newBuilder(URI.create(server.address + path)));
        }

        HttpResponse<String> post(String path, String form, String... headers) {
            HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(server.address + path))
                    .header("Content-Type", "application/x-www-form-urlencoded");
            return send((headers.length > 0 ? request.headers(headers) : request)
                    .POST(HttpRequest.BodyPublishers.ofString(form)));
        }

        private HttpResponse<String> send(HttpRequest.Builder request) {
            return client.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                    .join();
        }
    }

    private Device pupil(String name) {
        Device device = new Device();
        assertThat(device.post("/name", "name=" + URLEncoder.encode(name, UTF_8))
                        .body())
                .contains("Hello");
        return device;
    }

    private Device teacher() {
        Device device = new Device();
        assertThat(device.get(server.teacherLink.substring(server.address.length()))
                        .statusCode())
                .isEqualTo(200);
        return device;
    }

    private static String code(HttpResponse<String> page) {
        return page.body().replaceFirst("(?s).*big-code\">(\\w+).*", "$1");
    }

    @BeforeEach
    void start() throws IOException {
        server = new Server(parlor.with("-Dparlor.patience=3", "-Dparlor.idle=2"));
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void theGateRefusesWhatIsNotTheTeachersOrNotFromHere() throws IOException {
        teacher().post("/teacher/new/math/sprint", "");
        Device pupil = pupil("Ana");
        for (String path : List.of(
                "",
                "/",
                "?key=wrong",
                "/rooms/1",
                "/rooms/1/attempts.csv",
                "/rooms/1/events",
                "/rooms/1/qr.svg",
                "/pupils/1",
                "/nothing")) {
            assertThat(pupil.get("/teacher" + path).statusCode()).as(path).isEqualTo(403);
        }
        assertThat(pupil.post("/teacher/rooms/1/start", "").statusCode()).isEqualTo(403);
        assertThat(pupil.post("/play/math/sprint", "", "Origin", "http://elsewhere.example")
                        .statusCode())
                .isEqualTo(403);
        assertThat(pupil.post("/join", "code=" + "A".repeat(40_000)).statusCode())
                .isEqualTo(413);
        assertThat(new Device().get("/events").statusCode()).isEqualTo(401);
        assertThat(pupil.get("/").headers().firstValue("Content-Security-Policy"))
                .get()
                .asString()
                .startsWith("default-src 'self'");
        assertThat(new Device()
                        .get(server.teacherLink.substring(server.address.length()))
                        .headers()
                        .firstValue("Set-Cookie"))
                .get()
                .asString()
                .contains("HttpOnly", "SameSite");
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), Integer.parseInt(server.port()))) {
            socket.getOutputStream()
                    .write("GET / HTTP/1.1\r\nHost: elsewhere.example\r\nConnection: close\r\n\r\n".getBytes(UTF_8));
            assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                    .startsWith("HTTP/1.1 403");
        }
        assertThat(parlor.run("serve", "--port", server.port()).refusal()).contains("is busy");
    }

    @Test
    void aNameIsItsDevicesUntilTheTeacherHandsItBack() {
        Device first = pupil("Ana");
        String match = first.post("/play/math/classic", "").uri().getPath();
        Device other = pupil("Bo");
        assertThat(other.get(match).statusCode()).isEqualTo(404);
        assertThat(other.post(match, "n=0&text=5").statusCode()).isEqualTo(404);
        assertThat(other.post("/name", "name=ANA").statusCode()).isEqualTo(409);
        assertThat(other.post("/name", "name=Ana&ticket=BCDFGH").statusCode()).isEqualTo(409);

        String ticket = code(teacher().post("/teacher/pupils/1", ""));
        Device next = new Device();
        assertThat(next.post("/name", "name=Ana&ticket=" + ticket).body()).contains("Continue");
        assertThat(first.get(match).statusCode()).isEqualTo(401);
        assertThat(other.post("/name", "name=Ana&ticket=" + ticket).statusCode())
                .isEqualTo(409);
    }

    @Test
    void aReplyCountsOnceAndAnIdleMatchComesBack() throws InterruptedException {
        Device pupil = pupil("Ana");
        String match = pupil.post("/play/math/classic", "option-multiplication-limit=1&option-division-limit=1")
                .uri()
                .getPath();
        pupil.post(match, "n=0&text=1");
        assertThat(pupil.post(match, "n=0&text=1").body())
                .contains("1 correct so far")
                .doesNotContain("2 correct");
        Thread.sleep(3500);
        assertThat(pupil.post(match, "n=1&text=1").body()).contains("2 correct so far");
    }

    @Test
    void aReplyThatTheStoreRefusesIsNotAcknowledged() {
        Device pupil = pupil("Ana");
        String match = pupil.post("/play/math/classic", "option-multiplication-limit=1&option-division-limit=1")
                .uri()
                .getPath();
        parlor.type("1\n", "resume", "--player", "Ana").ok();
        assertThat(pupil.post(match, "n=0&text=7").body()).doesNotContain("Sorry");
        assertThat(pupil.post(match, "n=1&text=1").body()).contains("2 correct so far");
    }

    @Test
    void aGamesLastWordsWaitUntilTheRoomHasFinished() throws InterruptedException {
        Device teacher = teacher();
        String code = code(teacher.post("/teacher/new/boggle/timed", "option-board=PERS/LATG/SINE/TERS"));
        Device quick = pupil("Ana");
        Device slow = pupil("Bo");
        List.of(quick, slow).forEach(pupil -> pupil.post("/join", "code=" + code));
        teacher.post("/teacher/rooms/1/start", "");
        String match = quick.get("/room/1").uri().getPath();
        assertThat(quick.post(match, "n=0&pick=").body())
                .contains("everyone has finished")
                .doesNotContain("you missed");
        Thread.sleep(3500);
        assertThat(quick.get(match).body()).contains("everyone has finished").doesNotContain("you missed");

        assertThat(slow.post(slow.get("/room/1").uri().getPath(), "n=0&pick=").body())
                .contains("you missed");
        assertThat(quick.get(match).body()).contains("you missed");
    }

    @Test
    void thePartnerOfARemovedPupilGetsAnother() throws IOException {
        Files.copy(Parlor.TWO_SEAT_GAME, games.resolve("bulls.jar"));
        Device teacher = teacher();
        String code = code(teacher.post("/teacher/new/bulls/duel", ""));
        List<Device> pupils = Stream.of("Ana", "Bo", "Cy").map(this::pupil).toList();
        pupils.forEach(pupil -> pupil.post("/join", "code=" + code));
        teacher.post("/teacher/rooms/1/start", "");
        teacher.post("/teacher/rooms/1/remove/1", "");
        assertThat(pupils.get(1).get("/match/1").body()).contains("stopped this match");
        assertThat(pupils.get(2).get("/room/1").body()).contains("Waiting for <bdi>Bo");
    }

    @Test
    void aFileOptionNeverNamesAFileOnTheServer() throws IOException {
        Files.writeString(folder.resolve("private.csv"), "question,answer\nhidden question,x\n");
        assertThat(pupil("Ana")
                        .post("/play/word/study", "option-pack=private.csv")
                        .body())
                .contains("Question 1 of 20")
                .doesNotContain("hidden question");
        assertThat(teacher()
                        .post("/teacher/preview/word/study", "option-pack=private.csv")
                        .body())
                .doesNotContain("hidden question");
    }

    @Test
    void aRoomCanBeLockedANameRemovedAndGuessingRunsOut() {
        Device teacher = teacher();
        String code = code(teacher.post("/teacher/new/math/classic", "scoring=streak"));
        Device ana = pupil("=Ana");
        ana.post("/join", "code=" + code);
        teacher.post("/teacher/rooms/1/start", "");
        teacher.post("/teacher/rooms/1/lock", "");
        Device bo = pupil("Bo");
        assertThat(bo.post("/join", "code=" + code).body()).contains("locked");
        assertThat(bo.get("/room/1").statusCode()).isEqualTo(404);
        String match = ana.get("/room/1").uri().getPath();
        ana.post(match, "n=0&text=0");
        assertThat(teacher.get("/teacher/rooms/1/attempts.csv").body()).contains(",'=Ana,math,classic,");

        teacher.post("/teacher/rooms/1/unlock", "");
        Device late = pupil("Cy");
        String lateMatch = late.post("/join", "code=" + code).uri().getPath();
        teacher.post("/teacher/rooms/1/remove/1", "");
        assertThat(ana.get(match).statusCode()).isEqualTo(404);
        assertThat(ana.post("/join", "code=" + code).body()).contains("removed");
        assertThat(IntStream.range(0, 21)
                        .map(guess -> bo.post("/join", "code=AAAAAA").statusCode())
                        .distinct())
                .containsExactly(400, 429);
        assertThat(bo.post("/join", "code=" + code).statusCode()).isEqualTo(429);
        teacher.post("/teacher/rooms/1/close", "");
        assertThat(late.post(lateMatch, "n=0&text=0").body())
                .contains("stopped this match")
                .doesNotContain("Sorry");
    }

    @Test
    void aCrashOrAHangEndsOnlyItsOwnMatch() throws IOException {
        Device ana = pupil("Ana");
        String match = ana.post("/play/math/classic", "").uri().getPath();
        TestJar.game(folder, "crash", "fail();").write(games.resolve("crash.jar"));
        TestJar.game(folder, "stuck", "hang();").write(games.resolve("stuck.jar"));
        Device bo = pupil("Bo");
        assertThat(bo.post("/play/crash/main", "").body())
                .contains("stopped working")
                .doesNotContain("boom");
        assertThat(bo.post("/play/stuck/main", "").body()).contains("stopped working");
        assertThat(bo.post("/play/stuck/main", "").body()).contains("switched off");
        assertThat(ana.post(match, "n=0&text=5").body()).contains("division limit");
    }
}
