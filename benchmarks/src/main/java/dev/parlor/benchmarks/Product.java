package dev.parlor.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The packaged launcher with a scratch home, which is removed on closing. */
final class Product implements AutoCloseable {
    static final Path ROOT = Path.of(System.getProperty("parlor.root", "."));
    static final Path JAR = ROOT.resolve("launcher/target/parlor.jar");
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    final Path home;

    Product() throws IOException {
        home = Files.createTempDirectory("parlor-benchmark");
    }

    /** Returns the command for {@code java -jar parlor.jar} with these arguments. */
    ProcessBuilder command(String... arguments) {
        return command(List.of(JAVA, "-jar", JAR.toString()), arguments);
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
