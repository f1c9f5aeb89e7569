package dev.parlor.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds a program that some tests need. Without it they are skipped and say so, except in CI, where they fail. */
final class Needs {
    private Needs() {}

    static Path program(String... names) {
        Optional<Path> found = Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .flatMap(folder -> Stream.of(names).map(name -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .findFirst();
        if (found.isEmpty()) {
            assertThat(System.getenv("CI")).as(names[0] + " is installed in CI").isNull();
            System.err.println("Skipped a test, since no " + names[0] + " was found on the PATH.");
        }
        assumeTrue(found.isPresent(), "no " + names[0] + " was found");
        return found.orElseThrow();
    }
}
