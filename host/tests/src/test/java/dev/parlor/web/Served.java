package dev.parlor.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.boggle.BogglePlugin;
import dev.parlor.core.play.LiveMatches;
import dev.parlor.core.rooms.Classroom;
import dev.parlor.math.MathPlugin;
import dev.parlor.store.Database;
import dev.parlor.testing.TestHost;
import dev.parlor.web.http.Route;
import dev.parlor.web.teacher.Computer;
import dev.parlor.word.WordPlugin;
import java.net.URLEncoder;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;

/** Gives each test a server of its own on loopback, with the bundled games, a store in memory and a fake clock. */
@Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
abstract class Served {
    static final String ONES = "option-multiplication-limit=1&option-division-limit=1";

    TestHost host;
    WebServer server;

    /** The public address that the next server gets, or empty. */
    String url = "";

    @BeforeEach
    void serveFromMemory() {
        serve(Database.inMemory());
    }

    void serve(Database database) {
        serve(new TestHost(database, new WebModule(Computer.NONE)));
    }

    void serve(TestHost made) {
        host = made;
        List.of(new MathPlugin(), new BogglePlugin(), new WordPlugin()).forEach(host.games::install);
        start();
    }

    @AfterEach
    void stop() {
        server.close();
        host.close();
    }

    /** Stops the server, and starts one that knows only what the store does. */
    void restart() {
        restartAfter(Duration.ZERO);
    }

    void restartAfter(Duration down) {
        server.close();
        host.clock.pass(down);
        host.restart();
        start();
    }

    Device device() {
        return new Device(() -> "http://127.0.0.1:" + server.port());
    }

    Device pupil(String name) {
        Device device = device();
        assertThat(device.post("/name", "name=" + URLEncoder.encode(name, UTF_8))
                        .statusCode())
                .isEqualTo(200);
        return device;
    }

    Device teacher() {
        Device device = new Device(() -> server.teacherLink().replace(teacherPath(), ""));
        assertThat(device.get(teacherPath()).statusCode()).isEqualTo(200);
        return device;
    }

    String teacherPath() {
        return server.teacherLink().substring(server.teacherLink().indexOf("/teacher"));
    }

    /** Opens and starts room 1, and returns its pupils. */
    List<Device> room(Device teacher, String mode, String options, String... names) {
        String code = code(teacher.post("/teacher/new/" + mode, options));
        List<Device> pupils = Stream.of(names).map(this::pupil).toList();
        pupils.forEach(pupil -> pupil.post("/join", "code=" + code));
        teacher.post("/teacher/rooms/1/start", "");
        countToThree(1);
        pupils.forEach(pupil -> pupil.get("/room/1"));
        return pupils;
    }

    void countToThree(long room) {
        host.clock.passSeconds(
                host.get(Classroom.class).find(room).orElseThrow().isParty() ? 3 : 0);
    }

    /** Returns the site's routes that a browser can call. */
    List<Route> routes() {
        return host.get(Routes.class).site().all();
    }

    static String code(HttpResponse<String> page) {
        return page.body().replaceFirst("(?s).*big-code\">(\\w+).*", "$1");
    }

    static String score(int points) {
        return "id=\"score\">" + points + "<";
    }

    static String path(HttpResponse<String> page) {
        return page.uri().getPath();
    }

    private void start() {
        server = host.get(WebServer.class);
        server.publish(url);
        server.start(0, false);
        // The server's own timer would do so within a second, and a test must not depend on which side of that it
        // falls.
        LiveMatches live = host.get(LiveMatches.class);
        host.clock.onPass(() -> live.tick(Runnable::run));
    }
}
