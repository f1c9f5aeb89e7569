package dev.parlor.benchmarks;

import dev.parlor.api.GamePlugin;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** How much longer {@code list} takes with 200 jars than with the bundled three. */
public final class ManyJars {
    private static final int EXTRA_JARS = 197;

    /** A plugin with as much to set up as a bundled one: options, a parser and a module. */
    private static final String SOURCE = """
            import dev.parlor.api.*;
            public class Plugin implements GamePlugin {
                public static class Rules implements Game {
                    static final Option<String> WORD = Option.text("word", "A word.", in -> in.text()).withDefault("a");
                    static final Option<Integer> SIZE = Option.number("size", "A size.", 1, 9).withDefault("4");
                    public void play(Match match) { match.say(match.option(WORD)); }
                }
                public GameInfo info() {
                    return GameInfo.of("ID", "Game", Mode.of("one", Rules.class).withOptions(Rules.WORD, Rules.SIZE));
                }
                public com.google.inject.Module module() { return binder -> binder.bind(Rules.class); }
            }
            """;

    private ManyJars() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        try (Product few = new Product();
                Product many = new Product()) {
            for (int i = 1; i <= EXTRA_JARS; i++) {
                build("game" + i, many.home);
            }
            double[] millis = Timing.medians(
                    new Timing.Timed(few.command("list"), "word"),
                    new Timing.Timed(many.command("list"), "game" + EXTRA_JARS));
            Timing.report(
                    "list: %.0f ms with 3 jars, %.0f ms with 200: %.2f times",
                    millis[0], millis[1], millis[1] / millis[0]);
            Product.delete(many.home.resolve("cache"));
            Timing.report(
                    "The first list of 200, before any is cached: %.0f ms",
                    Timing.once(new Timing.Timed(many.command("list"), "word")));
        }
    }

    private static void build(String id, Path home) throws IOException {
        Path classes = Files.createDirectories(home.resolve("build").resolve(id));
        Path source = Files.writeString(classes.resolve("Plugin.java"), SOURCE.replace("ID", id));
        Files.writeString(
                Files.createDirectories(classes.resolve("META-INF/services")).resolve(GamePlugin.class.getName()),
                "Plugin");
        Path jar = Files.createDirectories(home.resolve("games")).resolve(id + ".jar");
        Product.tool("javac", "-proc:none", "-cp", Product.JAR.toString(), source.toString());
        Product.tool("jar", "cf", jar.toString(), "-C", classes.toString(), ".");
    }
}
