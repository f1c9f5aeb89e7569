package dev.parlor.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.parlor.engine.load.Shelf;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** An author's folder, served on loopback, and a home that installs from it. */
class CatalogIT extends Scratch {
    private final List<String> fetched = new CopyOnWriteArrayList<>();
    private Path site;
    private HttpServer server;
    private String address;

    @BeforeEach
    void serve() throws IOException {
        site = Files.createDirectories(folder.resolve("site"));
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            try (exchange) {
                Path file = site.resolve(exchange.getRequestURI().getPath().substring(1));
                fetched.add(file.getFileName().toString());
                exchange.sendResponseHeaders(Files.isRegularFile(file) ? 200 : 404, 0);
                Files.copy(file, exchange.getResponseBody());
            }
        });
        server.start();
        address = "http://127.0.0.1:" + server.getAddress().getPort();
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    @Test
    void aMatchEndsOnTheJarThatItBeganWithWhichThenGoes() throws IOException {
        publish("1.0", 1);
        assertThat(parlor.run("catalog", "add", address).ok()).containsSubsequence("dice", "1.0", address);
        parlor.run("install", "dice").ok();
        parlor.type("a\n", "play", "dice").ok();
        Path kept = parlor.home.resolve("editions/" + Shelf.hash(site.resolve("dice-1.0.jar")) + ".jar");

        publish("1.10", 2);
        TestJar.game(folder, "dice", "")
                .version("9")
                .attribute("Parlor-Api-Version", "2.0")
                .write(site.resolve("dice-9.jar"));
        parlor.run("catalog", "build", site.toString()).ok();
        edit("(?s)(\"version\" : \"9\".*?\"api\" : )\"2.0\"", "$1\"99\"");
        fetched.clear();
        parlor.run("list").ok();
        parlor.run("resume", "1").ok();
        assertThat(fetched).isEmpty();
        assertThat(parlor.run("update").ok()).contains("Installed Test 1.10");
        assertThat(parlor.run("update", "dice").ok()).contains("No catalog has a later version");

        assertThat(parlor.type("a\nb\n", "play", "dice").ok()).contains("End of 1.10");
        assertThat(kept).exists();
        assertThat(parlor.type("b\n", "resume", "1").ok()).contains("End of 1.0");
        assertThat(kept).doesNotExist();

        parlor.run("catalog", "remove", address + "/index.json").ok();
        assertThat(parlor.run("catalog", "--json").ok()).doesNotContain("dice");
    }

    @Test
    void anUpdateComesFromTheCatalogThatTheGameCameFrom() throws IOException {
        Path first = Files.createDirectories(folder.resolve("first"));
        publish("5.0", 1);
        for (String file : List.of("dice-5.0.jar", "index.json")) {
            Files.move(site.resolve(file), first.resolve(file));
        }
        parlor.run("catalog", "add", first.toString()).ok();
        publish("1.0", 1);
        parlor.run("catalog", "add", address).ok();
        parlor.run("install", Shelf.hash(site.resolve("dice-1.0.jar"))).ok();
        publish("1.1", 1);

        assertThat(parlor.run("update").ok()).contains("Installed Test 1.1");
    }

    @Test
    void aGameWithoutAVersionIsUpdatedOnlyByItsOwnCatalog() throws IOException {
        publish("0", 1);
        parlor.run("catalog", "add", address).ok();
        parlor.run("install", "dice").ok();
        publish("0", 2);
        assertThat(parlor.run("update").ok()).contains("Installed");

        publish("0", 3);
        parlor.run("catalog", "remove", address).ok();
        parlor.run("catalog", "add", site.toString()).ok();
        assertThat(parlor.run("update").ok()).contains("No catalog has a later version");
    }

    @Test
    void aWrongSumOrAnotherGameChangesNothing() throws IOException {
        publish("1.0", 1);
        parlor.run("catalog", "add", address).ok();
        parlor.run("install", "dice").ok();
        publish("2.0", 1);
        String promised = Shelf.hash(site.resolve("dice-2.0.jar"));
        Path other = saying("other", "").version("2.0").write(site.resolve("dice-2.0.jar"));

        assertFails("SHA-256", "update");
        edit(promised, Shelf.hash(other));
        assertFails("does not hold the game", "install", "dice");
        Files.delete(other);
        assertFails("no file dice-2.0.jar", "update");
        server.stop(0);
        assertFails("does not answer", "catalog");
        assertThat(games.toFile().list()).containsExactly("dice.jar");
        assertThat(games.resolve("dice.jar")).hasSameBinaryContentAs(site.resolve("dice-1.0.jar"));
    }

    @Test
    void whatIsNoCatalogIsNotAdded() throws IOException {
        assertThat(parlor.run("catalog", "build", site.toString()).refusal()).contains("no folder with a game");
        assertFails("no file index.json", "catalog", "add", address);
        publish("1.0", 1);
        edit("dice-1.0.jar", "../dice-1.0.jar");
        assertFails("damaged", "catalog", "add", address);
        for (String index : List.of("", "null", "<html>", "{\"format\": 1}", "{\"format\": 1, \"games\": [{}]}")) {
            Files.writeString(site.resolve("index.json"), index);
            assertFails("damaged", "catalog", "add", address);
        }
        Files.writeString(site.resolve("index.json"), "{\"format\": 2}");
        assertFails("later Parlor", "catalog", "add", address);
        assertThat(parlor.home.resolve("catalogs.txt")).doesNotExist();
    }

    private void publish(String version, int revision) throws IOException {
        String play =
                "match.player().ask(Prompt.text(\"One\")); match.player().ask(Prompt.text(\"Two\")); match.say(\"End of "
                        + version + "\");";
        TestJar.compile(
                        folder,
                        TestJar.source("dice", play, "")
                                .replace("Plugin.class))", "Plugin.class)).withRevision(" + revision + ")"))
                .version(version)
                .write(site.resolve("dice-" + version + ".jar"));
        new Parlor(folder.resolve("author"))
                .run("catalog", "build", site.toString())
                .ok();
    }

    private void edit(String pattern, String replacement) throws IOException {
        Path index = site.resolve("index.json");
        Files.writeString(index, Files.readString(index).replaceFirst(pattern, replacement));
    }

    private void assertFails(String cause, String... command) {
        Parlor.Run run = parlor.run(command);
        assertThat(run.err()).hasLineCount(1).contains(cause);
        assertThat(run.status()).isEqualTo(1);
    }
}
