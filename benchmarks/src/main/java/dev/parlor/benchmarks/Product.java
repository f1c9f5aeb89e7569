package dev.parlor.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** The packaged launcher with a scratch home, which is removed on closing. */
final class Product implements AutoCloseable {
    static final Path ROOT = Path.of(System.getProperty("parlor.root", "."));
    static final Path JAR = ROOT.resolve("launcher/target/parlor.jar");
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    static final List<String> JAVA_JAR = List.of(JAVA, "-jar", JAR.toString());
    static final List<String> SCRIPT = List.of(ROOT.resolve("parlor").toString());

    final Path home;

    Product() throws IOException {
        home = Files.createTempDirectory("parlor-benchmark");
    }

    /** Returns the command for {@code java -jar parlor.jar} with these arguments. */
    ProcessBuilder command(String... arguments) {
        return command(JAVA_JAR, arguments);
    }

    /** Returns the command in a pseudo-terminal of 80x24. */
    ProcessBuilder onTerminal(List<String> program, String... arguments) {
        String line = "stty cols 80 rows 24; exec '"
                + String.join("' '", command(program, arguments).command()) + "'";
        ProcessBuilder builder = command(List.of("script", "-qc", line, "/dev/null"));
        builder.environment().put("TERM", "xterm-256color");
        return builder;
    }

    /** Runs one of the JDK's tools. */
    static void tool(String name, String... arguments) throws IOException {
        if (ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, arguments) != 0) {
            throw new IOException(name + " failed");
        }
    }

    ProcessBuilder command(List<String> program, String... arguments) {
        List<String> words = new ArrayList<>(program);
        words.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(words).redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().put("PARLOR_HOME", home.toString());
        return builder;
    }

    @Override
    public void close() throws IOException {
        delete(home);
    }

    static void delete(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
