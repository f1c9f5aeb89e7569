package dev.parlor.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.wording.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LanguageIT {

    private static final String GAME = """
            import dev.parlor.api.*;
            public class Count implements SimpleGame {
                public GameInfo info() { return GameInfo.of("count", "Count", Mode.of("main", Count.class)); }
                public void play(Match match) {
                    match.draw(Screen.empty().withMeter(Text.of("question"), 1, 2));
                    match.say(Text.of("sheep", match.player().ask(Prompt.number(Text.of("ask"))).number()));
                }
            }""";

    @TempDir
    Path folder;

    @Test
    void aStrangersGameSpeaksTheLanguageOfItsBundleInLineModeOnlyWhenAsked() throws IOException {
        Files.writeString(folder.resolve("Count.java"), GAME);
        Files.writeString(folder.resolve("wording.properties"), "question=Question\nask=How many?\\ \nsheep={0} sheep");
        Files.writeString(
                folder.resolve("wording_de.properties"),
                "question=Frage\nsheep={0, plural, one {# Schaf} other {# Schafe}}\nask=Wie viele {");
        Parlor parlor = new Parlor(folder);
        parlor.run("install", folder.resolve("Count.java").toString()).ok();

        assertThat(parlor.env("LC_ALL", "de_DE.UTF-8")
                        .type("1,500\n", "play", "count")
                        .ok())
                .contains("Question: 1 of 2", "1500 sheep");
        assertThat(parlor.env("PARLOR_LOCALE", "tr")
                        .type("1.500\n", "play", "count", "--locale", "de")
                        .ok())
                .contains("Frage: 1 von 2", "1.500 Schafe");
        assertThat(parlor.run("check", "Count.java", "--locale=en").out())
                .contains("wording_de.properties: its ask has a brace");
    }

    /** The jar carries only part of ICU's data. */
    @Test
    void aSetInAnotherLanguageAndHelpInOneWorkFromThePackagedJar() throws IOException {
        Files.writeString(folder.resolve("a.csv"), "pupil,élève");
        Parlor parlor = new Parlor(folder).env("PARLOR_LOCALE", "fr");
        assertThat(parlor.type("élève\n", "play", "word", "study", "--pack", "a.csv", "--language", "fr")
                        .ok())
                .contains("Question 1 sur 1");
        assertThat(parlor.run("play", "--help").ok())
                .contains(Language.of("fr").orElseThrow().words("parlor.play.usage.description"));
    }

    @Test
    void theFullScreenFollowsTheSystem() throws IOException {
        try (Tmux terminal =
                new Tmux(folder, 80, 24, new Parlor(folder).command("play", "math", "sprint"), "LC_ALL=de_DE.UTF-8")) {
            assertThat(terminal.await("Zeit ")).doesNotContain("Score", "Answer");
        }
    }
}
