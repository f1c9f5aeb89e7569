package dev.parlor.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.launcher.startup.Rehearsal;
import java.io.IOException;
import java.io.OutputStream;
import java.net.CookieManager;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Class-data archives like the script's, made once in each JVM, since the tests start the launcher hundreds of times. */
final class ClassArchive {
    private static final Map<Boolean, Path> BY_SERVING = new ConcurrentHashMap<>();

    private ClassArchive() {}

    /** Returns Java's options for a command. */
    static List<String> options(String... arguments) {
        boolean serving = arguments.length > 0 && arguments[0].matches("serve|dev");
        Path archive = BY_SERVING.computeIfAbsent(serving, ClassArchive::make);
        return List.of("-XX:SharedArchiveFile=" + archive, "-Dparlor.archive=" + archive, "-Xlog:disable");
    }

    private static Path make(boolean serving) {
        try {
            Path scratch = Files.createTempDirectory(Parlor.JAR.getParent(), "rehearsal");
            Path archive = scratch.resolve("tests.jsa");
            ProcessBuilder java = new ProcessBuilder(
                    Parlor.JAVA,
                    "-XX:TieredStopAtLevel=1",
                    "-XX:ArchiveClassesAtExit=" + archive,
                    "-Xlog:disable",
                    "-cp",
                    Parlor.JAR.toString());
            java.command()
                    .addAll(
                            serving
                                    ? List.of(Main.class.getName(), "serve", "--port", "0")
                                    : List.of(Rehearsal.class.getName(), scratch.toString()));
            java.environment().put("PARLOR_HOME", scratch.toString());
            try (Live rehearsal = new Live(java)) {
                if (serving) {
                    play(rehearsal.await("Ctrl-C").replaceFirst("(?s).*?(http://\\S+).*", "$1"));
                    rehearsal.process.toHandle().destroy();
                }
                rehearsal.process.getInputStream().transferTo(OutputStream.nullOutputStream());
                rehearsal.process.waitFor();
            }
            assertThat(archive).isNotEmptyFile();
            return archive;
        } catch (IOException | InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    private static void play(String address) throws IOException, InterruptedException {
        HttpClient browser = HttpClient.newBuilder()
                .cookieHandler(new CookieManager())
                .followRedirects(HttpClient.Redirect.NORMAL)
                .build();
        for (String path : List.of("name", "play/math/practice", "match/1")) {
            browser.send(
                    HttpRequest.newBuilder(URI.create(address + path))
                            .header("Content-Type", "application/x-www-form-urlencoded")
                            .POST(HttpRequest.BodyPublishers.ofString("name=Ana&n=0&text=1"))
                            .build(),
                    HttpResponse.BodyHandlers.discarding());
        }
    }
}
