package dev.parlor.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** Builds real game jars, sound or broken. */
final class TestJar {
    static final String SERVICES = "META-INF/services/dev.parlor.api.GamePlugin";

    private final Map<String, byte[]> entries = new TreeMap<>();
    private final Manifest manifest = new Manifest();

    /** Returns the source of a game whose {@code play} has this body, with more members if given. */
    static String source(String id, String play, String members) {
        return """
                import dev.parlor.api.*;
                public class Plugin implements GamePlugin, Game {
                    public GameInfo info() { return GameInfo.of("%s", "Test", Mode.of("main", Plugin.class)); }
                    public void play(Match match) { %s }
                    static int hang() { while (true) { try { new java.util.concurrent.FutureTask<>(() -> 0).get(); } catch (Exception e) {} } }
                    static int fail() { throw new IllegalStateException("boom"); }
                    %s
                }
                """.formatted(id, play, members);
    }

    static TestJar game(Path scratch, String id, String play) throws IOException {
        return compile(scratch, source(id, play, ""));
    }

    static TestJar compile(Path scratch, String source) throws IOException {
        Path classes = Files.createTempDirectory(scratch, "classes");
        Path file =
                Files.writeString(Files.createTempDirectory(scratch, "source").resolve("Plugin.java"), source);
        int status = ToolProvider.findFirst("javac")
                .orElseThrow()
                .run(
                        System.out,
                        System.err,
                        "-proc:none",
                        "-cp",
                        Parlor.JAR.toString(),
                        "-d",
                        classes.toString(),
                        file.toString());
        assertThat(status).isZero();
        TestJar jar = new TestJar().attribute("Manifest-Version", "1.0").with(SERVICES, "Plugin");
        try (DirectoryStream<Path> compiled = Files.newDirectoryStream(classes)) {
            for (Path each : compiled) {
                jar.entries.put(each.getFileName().toString(), Files.readAllBytes(each));
            }
        }
        return jar;
    }

    TestJar with(String name, String text) {
        entries.put(name, text.getBytes(UTF_8));
        return this;
    }

    TestJar without(String name) {
        entries.remove(name);
        return this;
    }

    TestJar attribute(String name, String value) {
        manifest.getMainAttributes().putValue(name, value);
        return this;
    }

    TestJar version(String version) {
        return attribute("Implementation-Version", version);
    }

    TestJar forJava(int release) {
        entries.get("Plugin.class")[7] = (byte) (release + 44);
        return this;
    }

    /** Adds the launcher's own copy of some packages. */
    TestJar bundling(String... prefixes) throws IOException {
        try (JarFile launcher = new JarFile(Parlor.JAR.toFile())) {
            for (JarEntry entry : Collections.list(launcher.entries())) {
                if (Stream.of(prefixes).anyMatch(entry.getName()::startsWith)) {
                    entries.put(entry.getName(), launcher.getInputStream(entry).readAllBytes());
                }
            }
        }
        return this;
    }

    /** The same entries give the same bytes at any time, since trust goes by a file's hash. */
    Path write(Path file) throws IOException {
        Files.createDirectories(file.getParent());
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(file))) {
            out.putNextEntry(timeless(JarFile.MANIFEST_NAME));
            manifest.write(out);
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                out.putNextEntry(timeless(entry.getKey()));
                out.write(entry.getValue());
            }
        }
        return file;
    }

    private static JarEntry timeless(String name) {
        JarEntry entry = new JarEntry(name);
        entry.setTime(0);
        return entry;
    }
}
