package dev.parlor.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TerminalIT extends Scratch {
    private static final String[] BOGGLE = {"play", "boggle", "timed", "--board", "PERS/LATG/SINE/TERS"};
    private static final String COLOUR = "\u001b\\[(\\d+;)*3[0-7]m";

    @Test
    void theMenuEditsOptionsPlaysAndLeavesTheResultInTheScrollback() throws IOException {
        try (Tmux screen = new Tmux(folder, 80, 24, parlor.command())) {
            assertThat(screen.await("o options")).contains("more games", "scores");
            screen.press("n").await("New player");
            screen.press("n").await("your name?");
            screen.press("Zoë漢x", "BSpace", "Enter").await("o options");
            screen.press("6").await("multiplication limit:");
            screen.press("1", "Enter", "1", "Enter", "2", "Enter").await("✗ Not quite. 1 × 1 = 1");
            screen.press("1", "Enter", "1", "Enter", "1", "Enter", "1", "Enter", "1", "Enter")
                    .await("Another round?");
            screen.press("y").await("Score 0");
            screen.press("C-d").await("continue");
            screen.await("best 5");
            screen.press("Up", "Up", "Up", "Up", "Up", "o").await("seconds");
            screen.press("Down", "Down", "Down", "Enter").await("> 180");
            screen.press("C-u", "x", "Enter").await("Start");
            screen.press("s").await("'x' is not a whole number");
            screen.press("q").await("o options");
            assertThat(screen.press("q").awaitExit(0)).contains("In all: 5 of 6", "New best for Zoë漢: 5!");
        }
    }

    @Test
    void anotherRoundOfAResumedMatchIsItsOwnPlayers() throws IOException {
        parlor.type(
                        "1\n".repeat(5),
                        "play",
                        "math",
                        "classic",
                        "--multiplication-limit",
                        "1",
                        "--division-limit",
                        "1",
                        "--player",
                        "Ana")
                .ok();
        parlor.run("play", "boggle", "--player", "Bo").ok();
        try (Tmux screen = new Tmux(folder, 80, 24, parlor.command("resume", "1"))) {
            screen.await("Score 5");
            screen.press("1", "Enter").await("Another round?");
            screen.press("y").await("Score 0");
            screen.press("1", "Enter").await("Score 1");
            screen.press("C-d").awaitExit(0);
        }
        assertThat(parlor.run("history", "--json", "--player", "Ana").array()).hasSize(2);
    }

    @Test
    void anExportToAFileShowsItsProgressOnTheTerminalAndThenWipesIt() throws IOException {
        parlor.type("1\n", "play", "math", "--multiplication-limit", "1", "--division-limit", "1");
        Path data = folder.resolve("data");
        Path shown = folder.resolve("shown");
        String redirect = "read go; exec \"$@\" >" + data;
        try (Tmux screen = new Tmux(folder, 80, 24, parlor.command("export"), "sh", "-c", redirect, "sh")) {
            screen.tmux("pipe-pane", "cat >" + shown);
            assertThat(screen.press("Enter").awaitExit(0)).doesNotContain("Exporting");
        }
        assertThat(Files.readString(shown)).contains("Exporting: 100%");
        assertThat(Files.readString(data))
                .hasLineCount(2)
                .isEqualTo(parlor.run("export").ok());
    }

    @Test
    void theBoardStaysPutTheClockTicksAndALineCanBeEdited() throws IOException {
        try (Tmux screen = new Tmux(folder, 80, 24, parlor.command(BOGGLE))) {
            screen.await("│  P  │  E  │  R  │  S  │");
            screen.press("lant", "Home", "p").await("Time 2:57");
            assertThat(screen.press("Enter").await("✓ Yes! PLANT gains 2 points."))
                    .contains("│ [L] │ [A] │ [T] │  G  │", "Score 2");
            assertThat(screen.tmux("capture-pane", "-pe")).containsPattern(COLOUR);
            for (int i = 0; i < 8; i++) {
                screen.press("zz" + i, "Enter");
            }
            assertThat(screen.await("zz7")).contains("[P]").doesNotContain("PLANT");
            screen.tmux("resize-window", "-x", "20", "-y", "12");
            screen.await("[L][A][T] G");
            screen.press("C-c");
            screen.tmux("resize-window", "-x", "80", "-y", "24");
            screen.awaitExit(130);
        }
    }

    @Test
    void withoutColourOrUnicodeSignsStillTellRightFromWrongAndSigtermRestores() throws IOException {
        try (Tmux screen = new Tmux(folder, 80, 24, parlor.command(BOGGLE), "NO_COLOR=1", "LC_ALL=C")) {
            screen.await("+-----+");
            assertThat(screen.press("plant", "Enter", "zzz", "Enter").await("x That is not"))
                    .contains("+ Yes!", "[P]")
                    .matches("\\p{ASCII}*");
            assertThat(screen.tmux("capture-pane", "-pe")).doesNotContainPattern(COLOUR);
            ProcessHandle.of(Long.parseLong(
                            Files.readString(folder.resolve("pid")).strip()))
                    .orElseThrow()
                    .destroy();
            screen.awaitExit(143);
        }
    }

    @Test
    void theCheckWaitsForEnterAndCountsWhatIsTypedWhenTimeEnds() throws IOException {
        try (Tmux screen = new Tmux(folder, 80, 24, parlor.command("play", "math", "check", "--seconds", "5"))) {
            assertThat(screen.await("when you are ready")).doesNotContain("Time");
            String table = screen.press("Enter").await("×").replaceFirst("(?s).*×\\h(\\d+).*", "$1");
            screen.press(table).await("= " + table + "\n");
        }
    }

    @Test
    void theMenusBestIsForTheOptionsThatItStartsWith() throws IOException {
        parlor.type("plant\n\n", BOGGLE).ok();
        parlor.type("\n", "play", "boggle", "hunt").ok();
        try (Tmux screen = new Tmux(folder, 80, 24, parlor.command())) {
            assertThat(screen.await("best 0")).doesNotContain("best 2");
        }
    }

    @Test
    void ctrlCAfterAMatchLeavesItsResultAndNothingElse() throws IOException {
        try (Tmux screen = new Tmux(folder, 80, 26, parlor.command(BOGGLE))) {
            screen.await("finish");
            assertThat(screen.press("Enter").await("Another round?"))
                    .contains("what else was hiding", "│  P  │  E  │  R  │  S  │");
            assertThat(screen.press("C-c").awaitExit(130))
                    .contains("You found 0")
                    .doesNotContain("Exception", "Another round?");
        }
    }

    @Test
    void aChoiceTakesOneKeyAndACrashRestoresTheTerminal() throws IOException {
        String play =
                "match.say(match.player().ask(Prompt.choice(\"Which? \", java.util.List.of(\"tea\", \"milk\"))).text() + \" it is\");"
                        + " match.player().ask(Prompt.text(\"Ready? \")); fail();";
        TestJar.game(folder, "crash", play).write(games.resolve("crash.jar"));
        try (Tmux screen = new Tmux(folder, 200, 24, parlor.command("play", "crash"))) {
            screen.await("2  milk");
            screen.press("2").await("milk it is");
            assertThat(screen.press("x", "Enter").awaitExit(1)).contains("(boom)");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"TERM=dumb", "TERM=xterm"})
    void aHalfTypedReplyIsDroppedAtATimeOut(String term) throws IOException, InterruptedException {
        String play = "match.player().ask(Prompt.text(\"First: \").until(java.time.Duration.ofSeconds(4)));"
                + " match.say(\"Got [\" + match.player().ask(Prompt.text(\"Second: \")).text() + \"]\");";
        TestJar.game(folder, "timed", play).write(games.resolve("timed.jar"));
        try (Tmux screen = new Tmux(folder, 80, 24, parlor.command("play", "timed"), term)) {
            assertThat(screen.await("First:").contains("Score 0")).isEqualTo(!term.endsWith("dumb"));
            screen.press("half").await("Second:");
            // What comes at once is taken for the rest of that reply.
            Thread.sleep(1000);
            screen.press("whole", "Enter").await("Got [whole]");
        }
    }

    @Test
    void aSeatIsHiddenBeforeTheNextIsShown() throws IOException {
        Files.copy(Parlor.TWO_SEAT_GAME, games.resolve("bulls.jar"));
        try (Tmux screen =
                new Tmux(folder, 80, 24, parlor.command("play", "bulls", "--player", "Ana", "--player", "Bo"))) {
            screen.await("Ana, choose");
            screen.press("1234").await("****");
            screen.press("Enter").await("pass it to Bo");
            assertThat(screen.press("Enter").await("Bo, press Enter")).doesNotContain("Ana");
            assertThat(screen.press("Enter").await("Bo, choose")).doesNotContain("Ana", "1234");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "pl, players play",
        "play b, boggle",
        "play boggle h, hunt",
        "play boggle timed --si, --size",
        "play boggle timed --size '', 4 5 6",
        "tool boggle so, solve",
        "players r, rename",
        "play math --scoring st, streak"
    })
    void bashCompletesCommandsGamesModesAndOptions(String typed, String expected) throws IOException {
        ProcessBuilder launcher = parlor.command();
        String script = "parlor() { '" + String.join("' '", launcher.command())
                + "' \"$@\"; }; source <(parlor completion bash); COMP_WORDS=(parlor " + typed
                + "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _parlor parlor; echo ${COMPREPLY[@]}";
        Process bash =
                launcher.command(Needs.program("bash").toString(), "-c", script).start();
        assertThat(new String(bash.getInputStream().readAllBytes(), UTF_8)
                        .strip()
                        .split(" "))
                .containsExactlyInAnyOrder(expected.split(" "));
    }
}
