package dev.parlor.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.FrameLocator;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An author's loop, on one source file. */
class AuthorIT extends Scratch {
    @RegisterExtension
    static final Chromium CHROMIUM = new Chromium();

    private static final String ECHO = """
            import dev.parlor.api.*;
            public class Echo implements SimpleGame {
                public GameInfo info() {
                    return GameInfo.of("echo", "Echo", Mode.of("main", Echo.class).withSeats(1, 2));
                }
                public void play(Match match) {
                    for (String all = match.lines("words.txt").get(0); ; ) {
                        match.draw(Screen.empty().withText("Heard " + all));
                        all += match.player().ask(Prompt.text("Say: ")).text();
                    }
                }
            }
            """;

    private Path source;

    @BeforeEach
    void write() throws IOException {
        source = Files.writeString(folder.resolve("Echo.java"), ECHO);
        Files.writeString(folder.resolve("words.txt"), "\uFEFFcafé\r\n");
    }

    @Test
    void aSourceFilePlaysWithItsDataAndLeavesNothingBehind() {
        assertThat(parlor.asProcess()
                        .type("s\n", "play", "Echo.java", "main", "--seed", "1")
                        .ok())
                .contains("Heard cafés");
        assertThat(parlor.home.toFile().list()).containsExactly("games");
        assertThat(games).isEmptyDirectory();
    }

    @Test
    void dataIsInstalledWithItsGameWhichIsRefusedWithoutIt() throws IOException {
        Files.writeString(source, ECHO.replace("\"words.txt\"", "\"words\" + \".txt\""));
        assertThat(parlor.run("install", source.toString()).refusal())
                .contains("Echo.java cannot be used", "line 7", "no file 'words.txt' beside the game");
        assertThat(parlor.run("catalog", "build", folder.toString()).refusal())
                .contains("no file 'words.txt' beside the game");
        assertThat(parlor.run("install", source.toString(), "none.txt").refusal())
                .contains("no file 'none.txt'");
        assertThat(parlor.run(
                                "install",
                                source.toString(),
                                folder.resolve("words.txt").toString())
                        .ok())
                .contains("It took along: words.txt");
        Files.delete(folder.resolve("words.txt"));
        assertThat(parlor.run("play", "echo").ok()).contains("Heard café");
    }

    @ParameterizedTest
    @ValueSource(strings = {"play", "check", "install"})
    void compilerErrorsKeepTheirLayout(String command) throws IOException {
        Files.writeString(source, ECHO.replace("match.draw", "match.drew"));
        Parlor.Run run = parlor.run(command, source.toString());
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err())
                .startsWith("Echo.java:8: error: cannot find symbol\n            match.drew(")
                .contains("\n                 ^\n  symbol:")
                .endsWith("it does not compile.\n");
    }

    @Test
    void aModeThatCannotBePlayedFailsTheCheckAndQuestionsGetASample() throws IOException {
        Files.writeString(
                source,
                ECHO.replace("withSeats(1, 2)", "withOptions(Option.file(\"pack\", \"Questions\", in -> in.text()))")
                        .replace("; ; )", "; all.length() < 9; )"));
        assertThat(parlor.asProcess().run("check", "Echo.java").ok()).contains("OK");
        Files.writeString(
                source, ECHO.replace("withSeats(1, 2)", "withOptions(Option.number(\"n\", \"Needed\", 1, 2))"));
        Parlor.Run run = parlor.run("check", "Echo.java");
        assertThat(run.out()).contains("not checked. Add --set n=");
        assertThat(run.status()).isEqualTo(1);
        assertThat(parlor.run("check", "Echo.java", "--set", "m=1").err()).contains("--m");
    }

    @Test
    void savingComesBackToTheSamePositionThroughAnErrorAndACrash() throws IOException {
        try (Live dev = new Live(parlor.command("dev", "Echo.java", "--port", "0"))) {
            Tab tab = CHROMIUM.open(dev.await("Ctrl-C").replaceFirst("(?s).*(http://\\S+).*", "$1"));
            FrameLocator first = tab.page.frameLocator("#seat-0");
            LocatorAssertions second = PlaywrightAssertions.assertThat(
                    tab.page.frameLocator("#seat-1").locator("main"));
            for (String heard : List.of("caféa", "caféab")) {
                first.locator("#text").fill(heard.substring(heard.length() - 1));
                first.locator("#text").press("Enter");
                second.containsText("Heard " + heard);
            }
            Files.writeString(source, ECHO.replace("match.draw", "match.drew"));
            tab.expect("#fault").containsText("Echo.java:8: error: cannot find symbol");
            Files.writeString(source, ECHO.replace("+ all", "+ 1 / (5 - all.length())"));
            tab.expect("#fault pre").containsText("Echo.java:8  match.draw(");
            tab.expect("#kept").containsText("1");
            Files.writeString(source, ECHO.replace("Heard", "Caught"));
            second.containsText("Caught caféab");
            tab.expect("#fault").hasCount(0);
            Files.writeString(folder.resolve("words.txt"), "tea");
            second.containsText("Caught teaab");
            tab.tap("[name=back]");
            tab.expect("#played").hasText("Replies: 1");

            String sized = ECHO.replace("withSeats(1, 2)", "withSeats(1, 2).withOptions(SIZE)")
                    .replace("\"Heard \" + all", "\"Size \" + match.option(SIZE)")
                    .replace(
                            "public void",
                            "static final Option<Integer> SIZE = Option.number(\"size\", \"Size\", 1, 9).withDefault(\"4\"); public void");
            Files.writeString(source, sized);
            second.containsText("Size 4");
            tab.tap("[name=reseed]");
            tab.expect("#played").hasText("Replies: 0");
            Files.writeString(source, sized.replace("\"4\"", "\"7\""));
            second.containsText("Size 7");
            dev.process.destroy();
            dev.process.onExit().join();
        }
    }

    @Test
    void thePackToolPrintsJsonAndSavesASetThatArePacksThemselves() throws IOException {
        Files.writeString(folder.resolve("list"), "owl ~ Eule\nlone");
        Parlor.Run run = parlor.asProcess()
                .run("tool", "word", "pack", "list", "--json", "--separator", " ~ ", "--save", "set.zip");
        assertThat(run.out())
                .isEqualTo(
                        "[{\"question\":\"owl\",\"answers\":[\"Eule\"],\"choices\":[],\"tags\":[],\"kind\":\"words\"}]\n");
        assertThat(run.err()).contains("line 2");
        Files.writeString(folder.resolve("list.json"), run.out());
        for (String pack : List.of("list.json", "set.zip")) {
            assertThat(parlor.run("tool", "word", "pack", pack).ok()).isEqualTo("owl -> Eule\n1 question\n");
        }
        assertThat(parlor.run("tool", "word", "pack", "none").refusal()).contains("no file");
    }
}
