package dev.parlor.launcher;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a folder and a launcher whose home is in it. */
abstract class Scratch {
    @TempDir
    Path folder;

    Parlor parlor;
    Path games;

    @BeforeEach
    void makeHome() throws IOException {
        parlor = new Parlor(folder);
        games = Files.createDirectories(parlor.home.resolve("games"));
    }

    TestJar saying(String id, String line) throws IOException {
        return TestJar.game(folder, id, "match.say(\"" + line + "\");");
    }
}
