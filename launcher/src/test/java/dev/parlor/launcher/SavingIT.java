package dev.parlor.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;

class SavingIT extends Scratch {
    /** A zone in which it is about noon, so that the date cannot change during a test. */
    private final String noon = "-Duser.timezone=GMT"
            + ZoneOffset.ofHours(12 - Instant.now().atOffset(ZoneOffset.UTC).getHour());

    private static final String[] ONES = {"play", "math", "--multiplication-limit", "1", "--division-limit", "1"};
    private static final String ALL_RIGHT = "1\n".repeat(6);

    private static String[] ones(String... more) {
        return Stream.concat(Stream.of(ONES), Stream.of(more)).toArray(String[]::new);
    }

    private static String code(String out) {
        return out.replaceFirst("(?s).*--code (\\S+)\n.*", "$1");
    }

    @Test
    void aMatchResumesAtItsPromptAfterItsFileHasGone() throws IOException {
        Path words = Files.writeString(folder.resolve("words.txt"), "cat\nact\nact\n");
        String before = parlor.type(
                        "cat\n", "play", "boggle", "timed", "--board", "ca/tx", "--dictionary", words.toString())
                .ok();
        Files.delete(words);
        String after = parlor.type("act\n\n", "resume").ok();
        assertThat(after)
                .startsWith("Resuming match 1: boggle timed.\n" + before.stripTrailing() + " act\n")
                .contains("Total score: 2", "Not ranked, since it was timed, and was resumed.");
        assertThat(parlor.run("resume").ok()).contains("no unfinished match");
    }

    @Test
    void aSaveGoesOnInItsOwnJarOrElseInOneWithOtherWordsAndIsReplayedWhenBothAreGone() throws IOException {
        String rules = "for (int i = 0; i < 2; i++) match.say(\"Hi \" + match.player().ask(Prompt.%s).text());";
        Path jar =
                TestJar.game(folder, "hi", rules.formatted("text(\"Name? \")")).write(games.resolve("hi.jar"));

        parlor.type("Ana\n", "play", "hi").ok();
        TestJar.game(folder, "hi", rules.formatted("number(\"Age? \")")).write(jar);
        assertThat(parlor.run("resume").ok()).endsWith("Name? \n");
        FileUtils.deleteDirectory(parlor.home.resolve("editions").toFile());
        TestJar.game(folder, "hi", rules.formatted("text(\"Who? \")")).write(jar);
        assertThat(parlor.type("c\nBo\n").ok()).contains("c to continue hi main", "Hi Bo");
        parlor.run("uninstall", "hi").ok();
        assertThat(parlor.run("replay", "1").ok()).endsWith("Name? Ana\nHi Ana\nWho? Bo\nHi Bo\n");
    }

    @Test
    void scoresCompareLikeWithLike() throws IOException {
        assertThat(parlor.type("0\n" + ALL_RIGHT, ones("--player", "Ana")).ok()).contains("New best for Ana: 5!");
        assertThat(parlor.type("1\n1\n" + ALL_RIGHT, "play", "math").ok()).contains("New best for Ana: 6 (it was 5)!");
        assertThat(parlor.type("0\n0\n" + ALL_RIGHT, ones("--player", "ANA")).ok())
                .contains("Your best is 6.");
        assertThat(parlor.type(ALL_RIGHT, ones("--player", "Bo", "--seed", "4")).ok())
                .contains("Not ranked, since the seed was chosen.");
        assertThat(parlor.type(ALL_RIGHT, ones("--scoring", "streak")).ok())
                .contains("Score by streak: 2000", "New best for Bo: 2000!");
        assertThat(parlor.run("scores").ok().replaceAll("\\d{4}-\\d\\d-\\d\\d", "DATE"))
                .isEqualTo("""
                        math classic --division-limit 1 --multiplication-limit 1
                          1  Ana  6  DATE

                        math classic --division-limit 1 --multiplication-limit 1, streak scoring
                          1  Bo  2000  DATE
                        """);
        assertThat(parlor.run("history", "--json", "--player", "bo").array())
                .hasSize(2)
                .first()
                .asString()
                .contains("id=5, game=math, mode=classic, player=Bo, score=2000, finished=true");
    }

    @Test
    void aFreshSeedThatWasTriedOutMeanwhileIsNotRanked() {
        String seed = parlor.type("\n", "play", "boggle").ok().replaceFirst("(?s).*Seed: (\\d+).*", "$1");
        parlor.type("\n", "play", "boggle", "--seed", seed).ok();
        assertThat(parlor.type("\n", "resume").ok()).contains("Not ranked, since you have played this match before.");
    }

    @Test
    void aDailyIsTheSameForEveryoneAndRankedOnce() throws IOException {
        Parlor other = new Parlor(Files.createDirectory(folder.resolve("other")));
        String replies = "0\n".repeat(14);
        String first = parlor.with(noon).type(replies, "daily", "word").ok();
        assertThat(code(other.with(noon).type(replies, "daily", "word").ok())).isEqualTo(code(first));
        assertThat(first).contains("❌❌❌❌❌❌", "0 out of 14\nStreak: 1 day\n").doesNotContain("Not ranked");
        assertThat(parlor.type(replies, "daily", "word").ok())
                .contains("Not ranked, since you have played this match before.");
        assertThat(parlor.run("scores", "--json").array()).hasSize(1);
    }

    @Test
    void aDailyThatWasRehearsedFromAFriendsCodeIsNotRanked() {
        String replies = "0\n".repeat(14);
        String friend = code(parlor.with(noon)
                .type(replies, "daily", "word", "--player", "Bo")
                .ok());
        parlor.run("daily", "word", "--player", "Ana").ok();
        parlor.type(replies, "play", "--code", friend).ok();

        assertThat(parlor.type(replies, "daily", "word").ok())
                .contains("Not ranked, since you have played this match before.");
    }

    @Test
    void aCodeGivesTheSameMatchElsewhereOrSaysWhatIsMissing() throws IOException {
        Parlor friend = new Parlor(Files.createDirectory(folder.resolve("friend")));
        String mine = parlor.type("2\n2\n1\nx\n2\n1\nx\n1\nx\n", "play", "word").ok();
        String theirs = friend.type(
                        "1\nx\n".repeat(3), "play", "--code", code(mine).toLowerCase(Locale.ROOT))
                .ok();
        assertThat(theirs.lines().filter(line -> line.endsWith("?")))
                .hasSize(3)
                .isSubsetOf(mine.lines().toList());
        assertThat(friend.run("play", "--code", code(mine) + "7").refusal()).contains("typo");

        Path words = Files.writeString(folder.resolve("words.txt"), "cat\n");
        Path other = Files.writeString(folder.resolve("other.txt"), "dog\n");
        String code = code(parlor.type("\n", "play", "boggle", "hunt", "--dictionary", words.toString())
                .ok());
        assertThat(friend.run("play", "--code", code).refusal()).contains("add --dictionary FILE");
        assertThat(friend.run("play", "--code", code, "--dictionary", other.toString())
                        .refusal())
                .contains("is not the dictionary");
        assertThat(code(friend.type("\n", "play", "--code", code, "--dictionary", words.toString())
                        .ok()))
                .isEqualTo(code);
        assertThat(code(friend.type("\n", "play", "--code", code).ok())).isEqualTo(code);
        friend.relocate();
        assertThat(friend.run("play", "--code", code).refusal()).contains("needs the game 'boggle'");
    }

    @Test
    void oddNamesAreStoredWholeShownHarmlesslyAndDeletedForGood() throws IOException {
        String name = "=Zoë \"O'Neil\";😀\u001b[2J";
        assertThat(parlor.type("-5\n" + ALL_RIGHT, ones("--player", name)).ok())
                .contains("Zoë \"O'Neil\";😀")
                .doesNotContain("\u001b");
        assertThat(parlor.run("export", "--format", "json").array())
                .hasSize(6)
                .first()
                .asString()
                .contains("player=" + name, "reply=-5");
        assertThat(parlor.run("export", "--format", "csv").ok())
                .startsWith("\uFEFFmatch,time,player,")
                .contains(",\"'=Zoë \"\"O'Neil\"\";😀�[2J\",math,classic,1 * 1 =,-5,1,wrong,0,", "\r\n");
        parlor.type(ALL_RIGHT, ones("--player", "Bo")).ok();
        assertThat(parlor.run("players", "rename", name, "bo").refusal()).contains("already a player");
        parlor.run("players", "rename", name, "Zed").ok();
        assertThat(parlor.run("players").ok()).containsSubsequence("Bo ", "(played last)", "Zed ");

        parlor.run("players", "delete", "zed").ok();
        assertThat(parlor.run("history", "--json").array()).hasSize(1);
        assertThat(new String(Files.readAllBytes(parlor.home.resolve("parlor.db")), UTF_8))
                .doesNotContain("Neil", "Zed");
    }
}
