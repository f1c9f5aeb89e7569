package dev.parlor.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class BackupIT extends Scratch {
    private String backup;

    @BeforeEach
    void playAndBackUp() throws IOException {
        backup = folder.resolve("all of it.zip").toString();
        parlor.run("install", Parlor.JAR.resolveSibling("examples/Flags.jar").toString())
                .ok();
        parlor.type("Peru\n", "play", "flags", "--player", "Ana").ok();
        parlor.run("backup", backup).ok();
    }

    @Test
    void aRestoreBringsBackGamesAndSavesAndWhatItReplacedCanBeRestoredInTurn() throws IOException {
        parlor.run("uninstall", "flags").ok();
        parlor.run("players", "rename", "Ana", "Bea").ok();
        String kept = parlor.run("restore", backup).ok().replaceFirst("(?s).*kept in (.*)\n", "$1");
        assertThat(parlor.run("resume", "--player", "Ana").ok()).contains("Peru", "Which country is it?");
        // Byte 18 is 2 with a write-ahead log, which a backup's own copy lacks.
        assertThat(Files.readAllBytes(parlor.home.resolve("parlor.db"))[18]).isEqualTo((byte) 2);
        parlor.run("restore", kept).ok();
        assertThat(parlor.run("players").ok()).contains("Bea").doesNotContain("Ana");
        assertThat(parlor.run("list").ok()).doesNotContain("flags");
    }

    @Test
    void aStoreThatIsDamagedCanBeReplaced() throws IOException {
        Files.writeString(parlor.home.resolve("parlor.db"), "damaged ".repeat(1000));
        assertThat(parlor.run("players").err())
                .contains("is damaged", "The latest good snapshot is of", "parlor restore")
                .hasLineCount(1)
                .doesNotContain("inject");

        assertThat(parlor.run("restore", backup).ok()).contains("damaged-");
        assertThat(parlor.run("players").ok()).contains("Ana");
    }

    @Test
    void aRestoreWaitsForAMatchInATerminalToEnd() throws IOException {
        try (Live play = new Live(parlor.command("play", "math"))) {
            play.await("limit: ");
            assertThat(parlor.run("restore", backup).err()).contains("nothing was changed", "held by another program");
        }
        assertThat(parlor.run("history").ok()).contains("math");
    }

    @Test
    void aBackupThatWasUnpackedAndZippedAgainInAFolderStillRestores() throws IOException {
        Path again = folder.resolve("again.zip");
        try (ZipFile zip = new ZipFile(backup);
                ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(again))) {
            for (ZipEntry entry : zip.stream().toList()) {
                out.putNextEntry(new ZipEntry("all of it\\" + entry.getName().replace('/', '\\')));
                zip.getInputStream(entry).transferTo(out);
            }
            out.putNextEntry(new ZipEntry("all of it/games/../../../escaped"));
        }
        Parlor other = new Parlor(Files.createDirectory(folder.resolve("other")));
        other.run("restore", again.toString()).ok();
        assertThat(other.run("resume").ok()).contains("Peru");
        try (Stream<Path> files = Files.walk(folder)) {
            assertThat(files).noneMatch(file -> file.endsWith("escaped"));
        }
    }

    @Test
    void whatIsNoWholeBackupIsRefusedAndChangesNothing() throws IOException {
        byte[] whole = Files.readAllBytes(Path.of(backup));
        Path bad = Files.write(folder.resolve("bad.zip"), Arrays.copyOf(whole, whole.length / 2));
        assertThat(parlor.run("restore", bad.toString()).refusal()).contains("only part of one");
        assertThat(parlor.run("restore", bad.resolve("inside.zip").toString()).refusal())
                .contains("cannot be reached");
        whole[500] ^= 1;
        assertThat(parlor.run("restore", Files.write(bad, whole).toString()).refusal())
                .contains("is damaged");
        assertThat(parlor.run("restore", folder.toString()).refusal()).contains("not a Parlor backup");
        assertThat(parlor.run("backups", "--json").array())
                .as("only the day's own")
                .hasSize(1);
        assertThat(parlor.run("players").ok()).contains("Ana");
    }

    @Test
    void aBackupReplacesAnEarlierOneButNothingElse() throws IOException {
        parlor.run("backup", backup).ok();
        Path essay = Files.writeString(folder.resolve("essay.zip"), "mine");
        assertThat(parlor.run("backup", essay.toString()).refusal()).contains("is no backup");
        assertThat(essay).hasContent("mine");
        assertThat(new Parlor(folder.resolve("new")).run("backup", backup).refusal())
                .contains("no players yet");
        assertThat(parlor.run("backup", folder.resolve("no/b.zip").toString()).refusal())
                .contains("another folder");
    }

    @Test
    void aMigrationLeavesACopyOfTheOldFormat() throws IOException {
        Files.copy(
                Path.of("../releases/1.0/home/parlor.db"),
                parlor.home.resolve("parlor.db"),
                StandardCopyOption.REPLACE_EXISTING);
        String players = parlor.run("players").ok();
        Path copy = parlor.home.resolve("backups/format-3.db");
        // SQLite keeps user_version in bytes 60 to 63.
        assertThat(Files.readAllBytes(copy)[63]).isEqualTo((byte) 3);
        parlor.run("restore", backup).ok();
        parlor.run("restore", copy.toString()).ok();
        assertThat(parlor.run("list").ok()).contains("flags");
        assertThat(parlor.run("players").ok()).isEqualTo(players);
    }

    @Test
    void aSecondServerIsRefusedWithTheAddressOfTheFirst() throws IOException {
        try (Server server = new Server(parlor)) {
            assertThat(parlor.run("serve", "--port", "0").refusal())
                    .contains(server.address)
                    .doesNotContain("key=");
            assertThat(Files.readString(parlor.home.resolve("cache/server"))).doesNotContain(server.teacherLink);
        }
    }

    @Test
    void aBackupAndAnExportAreInTheLog() throws SQLException {
        parlor.run("export", "--player", "Ana").ok();

        try (Connection store = DriverManager.getConnection("jdbc:sqlite:" + parlor.home.resolve("parlor.db"));
                Statement query = store.createStatement();
                ResultSet noted = query.executeQuery("SELECT group_concat(what, '; ') FROM trail")) {
            assertThat(noted.getString(1)).isEqualTo("backup; export, pupil=1");
        }
    }

    @Test
    void aMatchCanBeDiscardedOnce() {
        parlor.run("discard", "1").ok();

        assertThat(parlor.run("discard", "1").refusal()).contains("no unfinished match");
        assertThat(parlor.run("resume", "1").refusal()).contains("no unfinished match");
        assertThat(parlor.run("replay", "1").ok()).contains("Peru");
    }
}
