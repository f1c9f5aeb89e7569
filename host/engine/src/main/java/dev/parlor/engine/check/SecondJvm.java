package dev.parlor.engine.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.api.GamePlugin;
import dev.parlor.api.Text;
import dev.parlor.engine.load.Catalog;
import dev.parlor.engine.load.GameCode;
import dev.parlor.engine.load.GameFailure;
import dev.parlor.engine.load.JarScanner;
import dev.parlor.engine.load.LoadedGame;
import dev.parlor.engine.load.OwnJava;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.engine.match.Settings;
import dev.parlor.engine.worker.Wire;
import dev.parlor.wording.Wording;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;

/** Repeats the random matches in another JVM, with a Turkish locale and a distant time zone. */
public final class SecondJvm {
    private static final int MINUTES_ALLOWED = 2;

    /**
     * What happened there.
     *
     * @param printed whether the game used {@code System.out} or {@code System.in}
     */
    record Report(List<List<String>> lines, boolean printed) {}

    private record Order(String mode, int seeds, Map<String, OptionValue> options) {}

    private SecondJvm() {}

    /** Plays seeds 0 and up on the game that the origin names: a plugin class, or an id and its code. */
    static Report play(List<String> origin, Settings settings, int seeds) {
        try {
            Path exchange = Files.createTempFile("parlor-check", ".json");
            try {
                Files.write(exchange, Wire.CODEC.write(new Order(settings.mode().id(), seeds, settings.given())));
                run(exchange, origin);
                return Wire.CODEC.read(Files.readAllBytes(exchange), Report.class);
            } finally {
                Files.delete(exchange);
            }
        } catch (IOException | InterruptedException e) {
            throw new GameFailure(Wording.text("check.noSecondJvm", e.getMessage()), e);
        }
    }

    /** The other JVM: takes the exchange file, and then the origin. */
    public static void main(String[] args) throws IOException {
        Path exchange = Path.of(args[0]);
        Console console = new Console();
        System.setOut(new PrintStream(console, true, UTF_8));
        System.setIn(console.input());
        Order order = Wire.CODEC.read(Files.readAllBytes(exchange), Order.class);
        try (LoadedGame game = args.length == 2
                ? byClass(args[1])
                : new Catalog(JarScanner.of(GameCode.of(List.of(args).subList(2, args.length))), List.of())
                        .game(args[1])
                        .load()) {
            Settings settings = Settings.of(game, game.mode(order.mode()), order.options());
            List<List<String>> lines = IntStream.range(0, order.seeds())
                    .mapToObj(seed -> RandomPlayer.play(settings, seed).lines())
                    .toList();
            Files.write(exchange, Wire.CODEC.write(new Report(lines, console.used)));
        }
        System.exit(0);
    }

    private static LoadedGame byClass(String name) {
        try {
            return LoadedGame.of(Class.forName(name)
                    .asSubclass(GamePlugin.class)
                    .getConstructor()
                    .newInstance());
        } catch (ReflectiveOperationException e) {
            throw new GameFailure(
                    Text.literal(name + " must be public, with a public constructor without arguments"), e);
        }
    }

    private static void run(Path exchange, List<String> origin) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                OwnJava.COMMAND,
                "-XX:TieredStopAtLevel=1",
                "-Duser.language=tr",
                "-Duser.country=TR",
                "-Duser.timezone=Pacific/Chatham",
                "-Dfile.encoding=ISO-8859-9",
                "-Dguice_bytecode_gen_option=DISABLED",
                "-cp",
                System.getProperty("java.class.path"),
                SecondJvm.class.getName(),
                exchange.toString()));
        command.addAll(origin);
        Path errors = Files.createTempFile("parlor-check", ".txt");
        ProcessBuilder builder = new ProcessBuilder(command);
        // A debugger's port is taken by this JVM.
        builder.environment().keySet().removeAll(List.of("JDK_JAVA_OPTIONS", "JAVA_TOOL_OPTIONS"));
        Process process = builder.redirectErrorStream(true)
                .redirectOutput(errors.toFile())
                .start();
        try {
            if (!process.waitFor(MINUTES_ALLOWED, TimeUnit.MINUTES) || process.exitValue() != 0) {
                String said = new String(Files.readAllBytes(errors), UTF_8);
                throw new IOException(said.lines()
                        .filter(line -> line.startsWith("Exception"))
                        .findFirst()
                        .orElse("it did not end"));
            }
        } finally {
            process.destroyForcibly().waitFor();
            Files.delete(errors);
        }
    }

    /** Stands in for the console, and notes that it was used. */
    private static final class Console extends ByteArrayOutputStream {
        private volatile boolean used;

        @Override
        public synchronized void write(byte[] bytes, int offset, int length) {
            used = true;
        }

        InputStream input() {
            return new ByteArrayInputStream(new byte[0]) {
                @Override
                public synchronized int read(byte[] bytes, int offset, int length) {
                    used = true;
                    return -1;
                }
            };
        }
    }
}
