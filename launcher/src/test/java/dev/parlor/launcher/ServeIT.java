package dev.parlor.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.CookieManager;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ServeIT extends Scratch {
    private final HttpClient browser = HttpClient.newBuilder()
            .cookieHandler(new CookieManager())
            .followRedirects(HttpClient.Redirect.NORMAL)
            .build();

    @Test
    void eachGameOfOneJarPlaysAsItselfAndTheServerStopsCleanly() throws IOException {
        String second =
                "public static class Second extends Plugin { public GameInfo info() { return GameInfo.of(\"two\", \"Two\", Mode.of(\"main\", Second.class)); }"
                        + " public void play(Match match) { match.say(\"The second game\"); } }";
        TestJar.compile(folder, TestJar.source("one", "match.say(\"The first game\");", second))
                .with(TestJar.SERVICES, "Plugin\nPlugin$Second")
                .write(games.resolve("both.jar"));
        try (Server server = new Server(parlor)) {
            post(server, "/name", "name=Ana");
            assertThat(post(server, "/play/one/main", "")).contains("The first game");
            assertThat(post(server, "/play/two/main", "")).contains("The second game");
            assertThat(new Parlor(folder.resolve("other"))
                            .run("serve", "--port", server.port())
                            .refusal())
                    .contains("is busy");
            server.stop();
        }
        assertThat(parlor.home.resolve("parlor.db-wal")).doesNotExist();
        assertThat(parlor.run("history").ok()).containsSubsequence("two main", "one main");
    }

    @Test
    void aDiskThatFillsUpIsNamedOnTheConsoleAndInTheLog() throws IOException {
        parlor.asProcess().run("play", "math").ok();
        parlor.limitFiles(600);
        try (Server server = new Server(parlor)) {
            post(server, "/name", "name=Ana");
            assertThat(IntStream.range(0, 90)
                            .mapToObj(i -> post(server, "/play/math/classic", ""))
                            .anyMatch(page -> page.contains("cannot save your play")))
                    .isTrue();
            assertThat(server.await("disk is full")).contains("not being saved");
        }
        assertThat(parlor.home.resolve("logs/parlor.log")).content().contains("disk is full");
    }

    private String post(Server server, String path, String form) {
        return browser.sendAsync(
                        HttpRequest.newBuilder(URI.create(server.address + path))
                                .header("Content-Type", "application/x-www-form-urlencoded")
                                .POST(HttpRequest.BodyPublishers.ofString(form))
                                .build(),
                        HttpResponse.BodyHandlers.ofString())
                .join()
                .body();
    }
}
