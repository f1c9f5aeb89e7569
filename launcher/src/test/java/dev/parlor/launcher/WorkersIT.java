package dev.parlor.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.CookieManager;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

/** Installed games under a server. */
class WorkersIT extends Scratch {

    /** A trusted game, which does to its process whatever a player types. */
    private static final String PLAY = """
            for (int count = 1; ; count++) {
                switch (match.player().ask(Prompt.text("Reply " + count)).text()) {
                    case "leak" -> { while (true) LEAK.add(new byte[1 << 20]); }
                    case "hoard" -> { for (int i = 0; i < 20; i++) LEAK.add(new byte[1 << 19]); }
                    case "exit" -> { java.util.function.IntConsumer exit = System::exit; exit.accept(7); }
                    case "halt" -> halt();
                    case "print" -> { while (true) System.out.println("again"); }
                    default -> {}
                }
            }""";

    private static final String MEMBERS = """
            static final java.util.List<byte[]> LEAK = new java.util.ArrayList<>();
            static void halt() {
                try { Runtime.class.getMethod(new String("ha") + "lt", int.class).invoke(Runtime.getRuntime(), 9); }
                catch (ReflectiveOperationException e) { throw new Error(e); }
            }""";

    private String address = "";

    @Test
    void aGameThatWrecksItsProcessEndsOnlyItsOwnMatchAndIsSwitchedOffIfItKeepsOn() throws Exception {
        TestJar.compile(folder, TestJar.source("wreck", PLAY, MEMBERS)).write(games.resolve("wreck.jar"));
        parlor.run("install", games.resolve("wreck.jar").toString(), "--trust").ok();
        List<ProcessHandle> workers;
        try (Server server = new Server(parlor.with("-Dparlor.patience=5", "-Dparlor.heap=48m"))) {
            address = server.address;
            HttpClient bystander = pupil("Bo");
            HttpClient culprit = pupil("Cy");
            String calm = post(bystander, "/play/wreck/main", "").uri().getPath();
            int replies = 0;
            for (String wreck : List.of("leak", "exit", "halt", "print", "exit")) {
                String match = post(culprit, "/play/wreck/main", "").uri().getPath();
                assertThat(post(culprit, match, "n=0&text=" + wreck).body())
                        .as(wreck)
                        .contains("has stopped working");
                assertThat(post(bystander, calm, "n=" + replies + "&text=hi").body())
                        .as(wreck)
                        .contains("Reply " + (++replies + 1));
            }
            assertThat(post(culprit, "/play/wreck/main", "").body()).contains("switched off");

            HttpClient teacher = client();
            assertThat(teacher.send(
                                    HttpRequest.newBuilder(URI.create(server.teacherLink))
                                            .build(),
                                    HttpResponse.BodyHandlers.ofString())
                            .body())
                    .contains("switched off", "with status 7");
            assertThat(post(teacher, "/teacher/games/wreck/on", "").body()).doesNotContain("switched off");
            assertThat(parlor.home.resolve("logs/parlor.log"))
                    .content()
                    .contains("ran out of memory", "with status 9", "stopped responding")
                    .hasSizeLessThan(100_000);

            // Matches that each leave a little behind fill the worker, and none of them is at fault.
            for (int hoarders = 0; hoarders < 5; hoarders++) {
                String match = post(culprit, "/play/wreck/main", "").uri().getPath();
                assertThat(post(culprit, match, "n=0&text=hoard").body()).contains("Reply 2");
            }
            workers = server.children();
        }

        assertThat(workers).hasSize(1);
        workers.get(0).onExit().get(20, TimeUnit.SECONDS);
    }

    @Test
    void aNewWorkerThatComesToAnotherQuestionDoesNotJudgeTheReply() throws Exception {
        String play =
                "match.player().ask(Prompt.question(Question.of(\"Type \" + ++count, java.util.List.of(\"\" + count))));";
        TestJar.compile(folder, TestJar.source("count", play, "static int count;"))
                .write(games.resolve("count.jar"));
        try (Server server = new Server(parlor)) {
            address = server.address;
            post(pupil("Cy"), "/play/count/main", "");
            HttpClient bo = pupil("Bo");
            HttpResponse<String> shown = post(bo, "/play/count/main", "");
            assertThat(shown.body()).contains("Type 2");
            for (ProcessHandle worker : server.children()) {
                worker.destroyForcibly();
                worker.onExit().get(20, TimeUnit.SECONDS);
            }

            assertThat(post(bo, shown.uri().getPath(), "n=0&text=2").body()).contains("has stopped working");
        }
        assertThat(parlor.run("export").ok()).doesNotContain("wrong");
    }

    @Test
    void aLatecomerPlaysOnTheJarThatTheRoomBeganWith() throws Exception {
        install("first");
        try (Server server = new Server(parlor)) {
            address = server.address;
            HttpClient teacher = client();
            teacher.send(
                    HttpRequest.newBuilder(URI.create(server.teacherLink)).build(),
                    HttpResponse.BodyHandlers.discarding());
            String code =
                    post(teacher, "/teacher/new/dice/main", "").body().replaceFirst("(?s).*big-code\">(\\w+).*", "$1");
            post(teacher, "/teacher/rooms/1/start", "");
            HttpClient bo = pupil("Bo");
            post(bo, post(bo, "/join", "code=" + code).uri().getPath(), "n=0&text=done");

            install("second");

            assertThat(post(pupil("Cy"), "/join", "code=" + code).body()).contains("The first jar");
            assertThat(post(bo, "/play/dice/main", "").body()).contains("The second jar");
        }
    }

    private void install(String name) throws IOException {
        Path jar = TestJar.game(folder, "dice", "match.player().ask(Prompt.text(\"The " + name + " jar\"));")
                .write(folder.resolve(name + ".jar"));
        parlor.run("install", jar.toString()).ok();
    }

    private HttpClient pupil(String name) throws IOException, InterruptedException {
        HttpClient client = client();
        post(client, "/name", "name=" + name);
        return client;
    }

    private static HttpClient client() {
        return HttpClient.newBuilder()
                .cookieHandler(new CookieManager())
                .followRedirects(HttpClient.Redirect.NORMAL)
                .build();
    }

    private HttpResponse<String> post(HttpClient client, String path, String form)
            throws IOException, InterruptedException {
        return client.send(
                HttpRequest.newBuilder(URI.create(address + path))
                        .header("Content-Type", "application/x-www-form-urlencoded")
                        .POST(HttpRequest.BodyPublishers.ofString(form))
                        .build(),
                HttpResponse.BodyHandlers.ofString());
    }
}
