package dev.parlor.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class BrokenJarsIT extends Scratch {
    @Test
    void eachBrokenJarIsListedWithItsCauseAndTheOthersStillPlay() throws IOException {
        byte[] whole = Files.readAllBytes(saying("good", "Hello").write(games.resolve("good.jar")));
        Files.write(games.resolve("empty.jar"), new byte[0]);
        Files.write(games.resolve("half.jar"), Arrays.copyOf(whole, whole.length / 2));
        Files.writeString(games.resolve("text.jar"), "<html>Not found</html>");
        saying("a", "").without(TestJar.SERVICES).write(games.resolve("unnamed.jar"));
        saying("b", "").with(TestJar.SERVICES, "com.example.Gone").write(games.resolve("missing.jar"));
        saying("c", "").forJava(99).write(games.resolve("future.jar"));
        saying("math", "").version("9").attribute("Parlor-Api-Version", "2.10").write(games.resolve("api.jar"));
        for (String fault : List.of("fail", "hang")) {
            String call = fault + "();";
            TestJar.compile(folder, TestJar.source("d", "", "public Plugin() {" + call + "}"))
                    .write(games.resolve("new-" + fault + ".jar"));
            TestJar.compile(folder, TestJar.source("e", "", "static int x = " + call))
                    .write(games.resolve("static-" + fault + ".jar"));
            TestJar.compile(folder, TestJar.source("f", "", "").replace("return GameInfo", call + "return GameInfo"))
                    .write(games.resolve("info-" + fault + ".jar"));
        }
        TestJar.compile(folder, TestJar.source("g", "", "static { System.out.println(1); System.exit(3); }"))
                .write(games.resolve("exit.jar"));

        assertThat(parlor.asProcess().run("list").ok())
                .contains(
                        "empty.jar: the file is empty",
                        "half.jar: it is not a jar (zip) file, or only part of one",
                        "text.jar: it is not a jar",
                        "unnamed.jar: it has no services file",
                        "missing.jar: its services file is wrong: it names a missing class, com.example.Gone",
                        "future.jar: it needs Java 99",
                        "api.jar: it needs API version 2.10",
                        "new-fail.jar: it threw IllegalStateException at Plugin.java line 6 (boom)",
                        "static-fail.jar: it threw IllegalStateException",
                        "info-fail.jar: it threw IllegalStateException",
                        "new-hang.jar: it stopped responding",
                        "static-hang.jar: it stopped responding",
                        "info-hang.jar: it stopped responding",
                        "exit.jar: Plugin:7 uses java.lang.System.exit",
                        "Math drill")
                .startsWith("GAME");
        assertThat(parlor.run("list").ok()).contains("new-hang.jar: it stopped responding when it was last loaded");
        assertThat(parlor.run("play", "good").ok()).startsWith("Hello\n");
    }

    @Test
    void aMissingBindingIsOneLineWhenTheGameStartsAndHidesNoWorkingJar() throws IOException {
        TestJar unbound =
                TestJar.compile(folder, TestJar.source("dice", "", "interface Die {} @jakarta.inject.Inject Die die;"));
        unbound.version("2").write(games.resolve("new.jar"));
        Parlor.Run run = parlor.run("play", "dice");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).hasLineCount(1).contains("No implementation for Plugin$Die was bound");

        saying("dice", "Rolled").version("1").write(games.resolve("old.jar"));
        run = parlor.run("play", "dice");
        assertThat(run.out()).startsWith("Rolled");
        assertThat(run.err()).hasLineCount(1).contains("new.jar is passed over");
    }

    @Test
    void aGameThatFailsEndsItsMatchAndTheMenuGoesOn() throws IOException {
        TestJar.game(folder, "thrower", "fail();").write(games.resolve("a.jar"));
        TestJar.game(folder, "deep", "play(match);").write(games.resolve("b.jar"));
        TestJar.game(folder, "stuck", "hang();").write(games.resolve("c.jar"));

        Parlor.Run run = parlor.with("-Dparlor.patience=3").type("thrower\ndeep\nstuck\nstuck\nboggle\n1\n\nq\n");

        assertThat(run.status()).isZero();
        assertThat(run.out()).contains("Total score: 0");
        assertThat(run.err())
                .hasLineCount(4)
                .containsSubsequence(
                        "(boom)",
                        "overflowed its stack",
                        "stopped responding (no answer in 3 s) at Plugin.java line",
                        "switched off");
        assertThat(parlor.home.resolve("logs/parlor.log"))
                .content()
                .contains("at game//Plugin.fail(Plugin.java:6)", "Plugin.hang");
    }
}
