package dev.parlor.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class DropInIT extends Scratch {
    @Test
    void jarsWorkAsPeopleBuildAndNameThem() throws IOException {
        Path odd = folder.resolve("my gâmes!");
        parlor = new Parlor(Files.createDirectories(odd));
        games = parlor.relocate();
        String logging = "org.slf4j.LoggerFactory.getLogger(\"x\").info(\"logged\"); match.say(\"fat\");";
        TestJar.game(folder, "fat", logging)
                .bundling("dev/parlor/api/", "org/slf4j/", "com/google/", "jakarta/inject/")
                .write(games.resolve("fat.jar"));
        saying("notepad", "notepad")
                .with(TestJar.SERVICES, "\uFEFFPlugin\r\n# mine\r\n")
                .write(games.resolve("NOTEPAD.JAR"));
        for (String version : List.of("one", "two")) {
            String library = "class Library { static String version() { return \"library " + version + "\"; } }";
            TestJar.compile(folder, TestJar.source(version, "match.say(Library.version());", "") + library)
                    .write(games.resolve(version + ".jar"));
        }
        String peek = "try { match.say(new String(Plugin.class.getResourceAsStream(\"/a b#.txt\").readAllBytes()));"
                + " Class.forName(\"picocli.CommandLine\"); } catch (Exception e) { match.say(e.toString()); }";
        TestJar.game(folder, "peek", peek).with("a b#.txt", "resource").write(folder.resolve("peek.jar"));
        parlor.run("install", folder.resolve("peek.jar").toString(), "--trust").ok();
        assertThat(parlor.type("fat\nnotepad\none\ntwo\npeek\n").ok())
                .containsSubsequence(
                        "\nfat\n",
                        "\nnotepad\n",
                        "library one",
                        "library two",
                        "resource\njava.lang.ClassNotFoundException")
                .doesNotContain("logged", "not in use");
    }

    @Test
    void theHigherVersionWinsAndThenTheUsersFolder() throws IOException {
        Path bundled = parlor.relocate();
        saying("a", "bundled a").version("1.10").write(bundled.resolve("a.jar"));
        saying("a", "user a").version("1.10.0-SNAPSHOT").write(games.resolve("a-snapshot.jar"));
        saying("a", "user a").version("1.9").write(games.resolve("a-old.jar"));
        saying("b", "bundled b").version("1.0.0").write(bundled.resolve("b-bundled.jar"));
        saying("b", "user b").version("1.0").write(games.resolve("b.jar"));

        assertThat(parlor.type("a\nb\n").ok()).containsSubsequence("bundled a", "user b");
        assertThat(parlor.run("list").ok())
                .contains("a-old.jar: passed over", "a-snapshot.jar: passed over", "b-bundled.jar: passed over");
    }

    @Test
    void theMenuSeesANewJarAndAMatchOutlivesItsJar() throws IOException {
        try (Live menu = new Live(parlor.command())) {
            assertThat(menu.await("quit): ")).doesNotContain("late");
            String play = "match.player().ask(Prompt.text(\"Ready? \")); match.say(new Lazy().toString());";
            String lazy = "static class Lazy { public String toString() { return \"first edition\"; } }";
            TestJar.compile(folder, TestJar.source("late", play, lazy)).write(games.resolve("late.jar"));
            menu.type("late").await("Ready? ");
            saying("late", "second edition").write(games.resolve("late.jar"));
            assertThat(menu.type("yes").await("quit): ")).contains("first edition", "late main");
            assertThat(menu.type("late").await("quit): ")).contains("second edition");
        }
    }

    @Test
    void installChecksThenReplacesAndUninstallRemoves() throws IOException {
        saying("dice", "old").write(games.resolve("dice-1.0.jar"));
        saying("other", "other").write(games.resolve("dice.jar"));
        Path download = saying("dice", "new").write(folder.resolve("download.jar"));
        Path broken = TestJar.compile(folder, TestJar.source("dice", "", "@jakarta.inject.Inject Runnable r;"))
                .write(folder.resolve("broken.jar"));

        assertThat(parlor.run("install", broken.toString()).refusal())
                .contains("broken.jar cannot be used", "Runnable");
        assertThat(parlor.run("install", "nowhere.jar").refusal()).contains("no file 'nowhere.jar'");
        assertThat(parlor.run("install", download.toString()).ok()).contains("parlor play dice");
        assertThat(games.toFile().list()).containsExactlyInAnyOrder("dice.jar", "dice-2.jar");
        assertThat(parlor.run("play", "dice").ok()).startsWith("new");

        parlor.run("uninstall", "dice").ok();
        assertThat(games.toFile().list()).containsExactly("dice.jar");
        assertThat(parlor.run("uninstall", "math").refusal()).contains("game-math.jar");

        String stranger = TestJar.compile(folder, TestJar.source("dice", "", "").replace("\"Test\"", "\"Other dice\""))
                .write(folder.resolve("stranger.jar"))
                .toString();
        assertThat(parlor.run("install", stranger).refusal()).contains("would take over its scores", "--replace");
        parlor.run("install", download.toString()).ok();
    }

    @Test
    void uninstallKeepsASource() throws IOException {

        String source =
                "public class W\\u00FCrfel implements dev.parlor.api.SimpleGame { public void play(dev.parlor.api.Match match) {} }";
        Path mine = Files.writeString(games.resolve("Mine.java"), source);
        assertThat(parlor.run("install", mine.toString()).ok()).contains("parlor play wurfel");
        assertThat(mine).exists();
        assertThat(parlor.run("uninstall", "wurfel").ok()).contains("The source is now");
        assertThat(mine).doesNotExist();
        assertThat(parlor.home.resolve("removed/Mine.java")).hasContent(source);

        Files.writeString(mine, source + " // edited");
        assertThat(parlor.run("uninstall", "wurfel").ok()).contains("Mine-2.java");
        assertThat(parlor.home.resolve("removed/Mine.java")).hasContent(source);
    }

    @Test
    void aSourceFileIsCompiledOnceAndItsErrorsAreListed() throws IOException {
        Files.writeString(
                games.resolve("Mine (1).java"),
                "\uFEFFpackage a.b;\r\n" + TestJar.source("mine", "match.say(\"café\");", ""));
        Files.writeString(games.resolve("Typo.java"), TestJar.source("typo", "match.sya(1);", ""));
        Files.writeString(games.resolve("Other.java"), "class Other {}");
        assertThat(parlor.run("list").ok())
                .contains(
                        "mine ",
                        "Typo.java:4: cannot find symbol",
                        "Other.java: it has no public class that implements GamePlugin");

        parlor.with("--limit-modules", "java.se,jdk.unsupported");
        Files.writeString(games.resolve("New.java"), TestJar.source("new", "", ""));
        assertThat(parlor.run("play", "mine").ok()).startsWith("café\n");
        assertThat(parlor.run("list").ok()).contains("New.java: a .java game needs a JDK", "Typo.java:4");
    }

    @Test
    void eachSeatSeesItsOwnOutputInItsTurn() throws IOException {
        String play = "for (Player p : match.players()) p.say(\"for \" + p.name());"
                + "for (Player p : match.players()) p.ask(Prompt.text(\"Secret: \").secretly()); match.say(\"End\");";
        TestJar.compile(folder, TestJar.source("duel", play, "").replace("Plugin.class)", "Plugin.class).withSeats(2)"))
                .write(games.resolve("duel.jar"));
        assertThat(parlor.type("apple\npear\n", "play", "duel", "--player", "Ana", "--player", "Bo")
                        .ok())
                .startsWith(
                        "\n== Ana ==\nfor Ana\nSecret: (hidden)\n\n== Bo ==\nfor Bo\nSecret: (hidden)\nEnd\n\n== Ana ==\nEnd\n");
    }

    @Test
    void checkSaysWhatToMend() throws IOException {
        assertThat(parlor.asProcess()
                        .run(
                                "check",
                                saying("fine", "Hi")
                                        .write(folder.resolve("fine.jar"))
                                        .toString())
                        .ok())
                .startsWith("fine main: OK");
        Path shouting = TestJar.game(folder, "loud", "match.say(\"title\".toUpperCase());")
                .write(folder.resolve("loud.jar"));
        Parlor.Run run = parlor.run("check", shouting.toString());
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).contains("'TITLE' became 'TİTLE'", "Locale.ROOT");
    }
}
