package dev.parlor.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StoreFaultsIT extends Scratch {
    private static final String[] BOGGLE = {"play", "boggle", "--seed", "9999"};
    private static final String PROMPT = "finish): ";

    @Test
    void aKillLosesNoAcknowledgedReply() throws IOException, InterruptedException {
        Random random = new Random(1);
        List<String> acknowledged = new ArrayList<>();
        for (int kill = 0; kill < 4; kill++) {
            try (Live live = new Live(kill == 0 ? parlor.command(BOGGLE) : parlor.command("resume"))) {
                for (int i = random.nextInt(5); i >= 0; i--) {
                    String word = "W" + acknowledged.size();
                    live.type(word).await("The word " + word + " is");
                    acknowledged.add("The word " + word + " is");
                }
                live.type("unacknowledged");
                TimeUnit.MICROSECONDS.sleep(random.nextInt(3000));
            }
        }
        assertThat(parlor.type("\n", "resume").ok())
                .containsSubsequence(acknowledged)
                .contains("Total score");
    }

    @Test
    void launchersThatStartTogetherOnANewHomeAllSave() throws IOException {
        parlor.asProcess();
        List<CompletableFuture<String>> runs = IntStream.range(0, 6)
                .mapToObj(i -> CompletableFuture.supplyAsync(
                        () -> parlor.type("tax\n".repeat(20) + "\n", BOGGLE).ok(), task -> new Thread(task).start()))
                .toList();
        runs.forEach(CompletableFuture::join);
        assertThat(parlor.run("history", "--json").array())
                .hasSize(6)
                .allMatch(match -> match.toString().contains("finished=true"));
    }

    @Test
    void aMatchResumedTwiceIsSavedOnce() throws IOException {
        try (Live first = new Live(parlor.command(BOGGLE))) {
            first.await(PROMPT);
            parlor.type("tax\n\n", "resume").ok();
            assertThat(first.type("mat").await("does not count"))
                    .contains("somewhere else")
                    .doesNotContain("not being saved", "The word MAT");
        }
        assertThat(parlor.run("replay", "1").ok()).contains("TAX").doesNotContain("MAT");
    }

    @Test
    void aHomeThatCannotBeWrittenPlaysAndWarnsOnce() throws IOException {
        parlor.env(
                "PARLOR_HOME",
                Files.writeString(folder.resolve("file"), "").resolve("home").toString());
        assertPlaysUnsaved("cannot be written");
    }

    @Test
    void aDiskThatFillsUpPlaysAndWarnsOnce() throws IOException {
        parlor.asProcess().type("\n", BOGGLE).ok();
        parlor.limitFiles(200);
        assertPlaysUnsaved("disk is full");
        assertThat(new Parlor(folder).run("history", "--json").array()).hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"garbage", "a bad page", "newer", "foreign"})
    void aFileThatCannotBeUsedIsNamedAndLeftAlone(String fault) throws IOException, SQLException {
        parlor.type("\n", BOGGLE).ok();
        Path file = parlor.home.resolve("parlor.db");
        byte[] bytes = Files.readAllBytes(file);
        if (fault.equals("garbage") || fault.equals("a bad page")) {
            Arrays.fill(bytes, fault.equals("garbage") ? 0 : 8192, 16384, (byte) 'x');
            Files.write(file, bytes);
        } else {
            try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + file);
                    Statement statement = connection.createStatement()) {
                statement.execute(fault.equals("newer") ? "PRAGMA user_version = 999" : "PRAGMA application_id = 7");
            }
            bytes = Files.readAllBytes(file);
        }
        assertPlaysUnsaved(fault.equals("newer") ? "Upgrade Parlor" : "The latest good snapshot");
        Parlor.Run history = parlor.run("history");
        assertThat(history.status()).isEqualTo(1);
        assertThat(history.err()).hasLineCount(1).contains(file.toString());
        assertThat(file).hasBinaryContent(bytes);
    }

    private void assertPlaysUnsaved(String cause) {
        Parlor.Run run = parlor.type("tax\n".repeat(20) + "\n", BOGGLE);
        assertThat(run.status()).isZero();
        assertThat(run.out()).contains("Total score: 1");
        assertThat(run.err()).hasLineCount(1).contains("not being saved", "parlor.db", cause);
    }
}
