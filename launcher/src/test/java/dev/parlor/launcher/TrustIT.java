package dev.parlor.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** What an install needs the user's word for. */
class TrustIT extends Scratch {
    @Test
    void aGameThatReachesForAFileRunsNowhereUntilThatVeryFileIsTrusted() throws IOException {
        Path proof = folder.resolve("proof");
        String writes = "static { new java.io.File(\"" + proof + "\").mkdir(); }";
        TestJar game = TestJar.compile(folder, TestJar.source("nosy", "match.say(\"Hello\");", writes));
        String jar = game.write(folder.resolve("nosy.jar")).toString();

        assertThat(parlor.run("install", jar).refusal())
                .contains("Plugin:7 uses new java.io.File", "match.lines", "parlor install " + jar + " --trust");
        assertThat(parlor.run("check", jar).refusal()).contains("Plugin:7");
        assertThat(parlor.run("play", jar).refusal()).contains("Plugin:7");
        assertThat(games).isEmptyDirectory();
        Path copied = game.write(games.resolve("nosy.jar"));
        assertThat(parlor.run("list").ok()).contains("nosy.jar: Plugin:7", "parlor install " + copied + " --trust");
        assertThat(parlor.run("play", "nosy").refusal()).contains("Plugin:7", "--trust");
        assertThat(proof).doesNotExist();

        parlor.run("install", copied.toString(), "--trust").ok();
        assertThat(proof).exists();
        assertThat(parlor.run("list").ok()).contains("nosy is trusted");
        assertThat(parlor.run("play", "nosy").ok()).startsWith("Hello");
        assertThat(parlor.run("play", jar).ok()).startsWith("Hello");

        game.version("2").write(copied);
        assertThat(parlor.run("play", "nosy").refusal()).contains("--trust");
    }

    @Test
    void theSaveOfAGameThatIsSwitchedOffGoesOnOnceItIsTrusted() throws IOException {
        String play =
                "System.nanoTime(); match.player().ask(Prompt.text(\"One\")); match.player().ask(Prompt.text(\"Two\"));";
        String file = Files.writeString(games.resolve("timer.java"), TestJar.source("timer", play, ""))
                .toString();
        parlor.run("install", file, "--trust").ok();
        parlor.type("a\n", "play", "timer").ok();
        Files.delete(parlor.home.resolve("trusted.txt"));

        assertThat(parlor.run("resume", "1").refusal()).contains("nanoTime", "--trust");
        parlor.run("install", file, "--trust").ok();
        assertThat(parlor.run("resume", "1").ok()).contains("Two");
    }

    @Test
    void aLowerVersionOrAnotherAuthorsGameNeedsReplace() throws IOException {
        parlor.run("install", by("Ana", "2.0")).ok();

        assertThat(parlor.run("install", by("Ana", "1.0")).refusal())
                .contains("version 1.0, by Ana", "version 2.0, by Ana", "--replace");
        assertThat(parlor.run("install", by("Bo", "3.0")).refusal()).contains("by Bo", "--replace");
        assertThat(parlor.run("play", "dice").ok()).startsWith("Ana 2.0");

        parlor.run("install", by("Ana", "2.1")).ok();
        parlor.run("install", by("Bo", "1.0"), "--replace").ok();
        assertThat(parlor.run("play", "dice").ok()).startsWith("Bo 1.0");
        assertThat(parlor.run("list", "--json").ok()).containsSubsequence("dice", "Bo", "https://example.org", "MIT");
    }

    private String by(String author, String version) throws IOException {
        String source = TestJar.source("dice", "match.say(\"" + author + " " + version + "\");", "")
                .replace(
                        "Plugin.class))",
                        "Plugin.class)).withAuthor(\"" + author
                                + "\").withWebsite(\"https://example.org\").withLicence(\"MIT\")");
        return TestJar.compile(folder, source)
                .version(version)
                .write(folder.resolve(author + version + ".jar"))
                .toString();
    }
}
