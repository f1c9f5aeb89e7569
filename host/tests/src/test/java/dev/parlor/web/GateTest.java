package dev.parlor.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GateTest extends Served {
    @Test
    void onlyTheTeacherCallsTheTeachersRoutes() {
        teacher().post("/teacher/new/math/sprint", "");
        Device pupil = pupil("Ana");
        assertThat(List.of("/", "?key=wrong"))
                .allSatisfy(path ->
                        assertThat(pupil.get("/teacher" + path).statusCode()).isEqualTo(403));
        assertThat(pupil.get("/teacher/nothing").statusCode()).isEqualTo(404);
        assertThat(device().get(teacherPath()).headers().firstValue("Set-Cookie"))
                .get()
                .asString()
                .contains("HttpOnly", "SameSite");
    }

    @Test
    void aStrangerGetsTheFirstPagesAndTheirFiles() {
        Device stranger = device();
        assertThat(List.of(
                        "/",
                        "/join",
                        "/parlor.css",
                        "/parlor.js",
                        "/assets/avatars/fox.svg",
                        "/games/math/icon",
                        "/icon.svg"))
                .allSatisfy(path -> assertThat(stranger.get(path).statusCode()).isEqualTo(200));
    }

    @Test
    void whatComesFromElsewhereOrIsTooLargeIsRefused() throws IOException {
        Device pupil = pupil("Ana");
        assertThat(pupil.post("/play/math/sprint", "", "Origin", "http://elsewhere.example")
                        .statusCode())
                .isEqualTo(403);
        assertThat(pupil.post("/join", "code=" + "A".repeat(40_000)).statusCode())
                .isEqualTo(413);
        assertThat(pupil.get("/").headers().firstValue("Content-Security-Policy"))
                .get()
                .asString()
                .startsWith("default-src 'self'");
        try (Socket socket = connect()) {
            socket.getOutputStream()
                    .write("GET / HTTP/1.1\r\nHost: elsewhere.example\r\nConnection: close\r\n\r\n".getBytes(UTF_8));
            assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                    .startsWith("HTTP/1.1 403");
        }
    }

    /** The body is more than the sockets hold, so it can be sent only if the server reads it. */
    @ParameterizedTest
    @CsvSource({"/name,413", "/join,401", "/nothing,404"})
    void aClientThatSendsItsWholeBodyFirstHearsTheRefusalAndKeepsItsConnection(String path, int status)
            throws IOException {
        try (Socket socket = connect()) {
            send(socket, "POST " + path, "Content-Length: 30000000");
            socket.getOutputStream().write(new byte[30_000_000]);
            send(socket, "GET /", "Connection: close");
            assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                    .startsWith("HTTP/1.1 " + status)
                    .contains("HTTP/1.1 200");
        }
    }

    @Test
    void aBodyBeyondAllReasonIsRefusedUnread() throws IOException {
        try (Socket socket = connect()) {
            send(socket, "POST /name", "Content-Length: 1000000000");
            assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                    .startsWith("HTTP/1.1 413");
        }
    }

    @Test
    void aStoppedServerEndsItsStreamsAndFreesItsPort() {
        Iterator<String> events = pupil("Ana").listen("/events");
        assertThat(events.next()).isEqualTo("event: refresh");
        server.close();
        assertThatThrownBy(this::connect).isInstanceOf(ConnectException.class);
    }

    @Test
    void aNameIsItsDevicesUntilTheTeacherHandsItBack() {
        Device first = pupil("Ana");
        String match = path(first.post("/play/math/classic", ""));
        Device other = pupil("Bo");
        assertThat(other.get(match).statusCode()).isEqualTo(404);
        assertThat(other.post(match, "n=0&text=5").statusCode()).isEqualTo(404);
        assertThat(List.of("name=ANA", "name=Ana%E2%80%8D", "name=Ana%C2%A0", "name=Ana&ticket=BCDFGH"))
                .allSatisfy(form ->
                        assertThat(other.post("/name", form).statusCode()).isEqualTo(409));
        assertThat(other.post("/name", "name=%E3%85%A4").statusCode()).isEqualTo(400);

        String ticket = code(teacher().post("/teacher/pupils/1", ""));
        assertThat(device().post("/name", "name=Ana&ticket=" + ticket).body()).contains("Continue");
        assertThat(first.get(match).statusCode()).isEqualTo(401);
        assertThat(other.post("/name", "name=Ana&ticket=" + ticket).statusCode())
                .isEqualTo(409);
    }

    @Test
    void guessingCodesRunsOutForTenMinutes() {
        String code = code(teacher().post("/teacher/new/math/classic", ""));
        Device pupil = pupil("Bo");
        assertThat(IntStream.range(0, 21)
                        .map(guess -> pupil.post("/join", "code=AAAAAA").statusCode())
                        .distinct())
                .containsExactly(400, 429);
        assertThat(pupil.post("/join", "code=" + code).statusCode()).isEqualTo(429);
        host.clock.pass(Duration.ofMinutes(10));
        assertThat(path(pupil.post("/join", "code=" + code))).isEqualTo("/room/1");
    }

    @Test
    void aFileOptionNeverNamesAFileOnTheServer(@TempDir Path folder) throws IOException {
        String form = "option-pack="
                + Files.writeString(folder.resolve("private.csv"), "question,answer\nhidden question,x\n");
        assertThat(pupil("Ana").post("/play/word/study", form).body())
                .contains("1 of 20")
                .doesNotContain("hidden question");
        assertThat(teacher().post("/teacher/new/word/study?preview=", form).body())
                .doesNotContain("hidden question");
    }

    private static void send(Socket socket, String request, String header) throws IOException {
        String head = request + " HTTP/1.1\r\nHost: 127.0.0.1:" + socket.getPort() + "\r\n" + header + "\r\n\r\n";
        socket.getOutputStream().write(head.getBytes(UTF_8));
    }

    private Socket connect() throws IOException {
        return new Socket(
                InetAddress.getLoopbackAddress(), URI.create(server.address()).getPort());
    }
}
