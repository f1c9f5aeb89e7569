package dev.parlor.core.backup;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Attempt;
import dev.parlor.api.Match;
import dev.parlor.api.Player;
import dev.parlor.api.Prompt;
import dev.parlor.core.Home;
import dev.parlor.core.games.GameCatalog;
import dev.parlor.core.play.MatchDriver;
import dev.parlor.core.play.Matches;
import dev.parlor.core.play.Plan;
import dev.parlor.core.players.PlayerStore;
import dev.parlor.core.players.Pupil;
import dev.parlor.engine.match.ScoringChoice;
import dev.parlor.school.staff.Viewer;
import dev.parlor.testing.TestHost;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a home on disk, in which Zebedee and Bo have each typed something, and have played together. */
abstract class OnDisk {
    @TempDir
    Path folder;

    TestHost host;

    @BeforeEach
    void play() {
        open(new Home(folder.resolve("home")));
        say("quokka", "Zebedee");
        say("wombat", "Bo");
        say("axolotl", "Zebedee", "Bo");
    }

    @AfterEach
    void close() {
        host.close();
    }

    void open(Home home) {
        host = new TestHost(home);
        host.games.install("alone", OnDisk::echo);
        host.games.install("pair", mode -> mode.withSeats(2), OnDisk::echo);
    }

    /** Closes the store, and starts on a home as a launcher does. */
    void reopen(Home home) throws IOException {
        host.close();
        new Swap(home).finish();
        open(home);
    }

    /** Returns the home's files as a kill at this moment would leave them. */
    Home killed() throws IOException {
        Path copy = Files.createTempDirectory(folder, "killed");
        FileUtils.copyDirectory(host.home.folder().toFile(), copy.toFile());
        return new Home(copy);
    }

    void restore(Path file) throws IOException {
        restore(file, Viewer.OWNER.id());
    }

    void restore(Path file, long by) throws IOException {
        reopen(host.home);
        Backups backups = host.get(Backups.class);
        backups.restore(backups.unpack(file, "backup"), by);
        reopen(host.home);
    }

    Path snapshot() {
        host.clock.passSeconds(1);
        assertThat(host.get(Snapshots.class).take(Snapshot.Reason.DAILY)).isTrue();
        return host.get(Snapshots.class).all().stream()
                .filter(each -> each.reason() == Snapshot.Reason.DAILY)
                .findFirst()
                .orElseThrow()
                .file();
    }

    Path backup() throws IOException {
        Path file = folder.resolve("backup.zip");
        host.get(Backups.class).write(file);
        return file;
    }

    Pupil player(String name) {
        return host.get(PlayerStore.class).enrol(Pupil.NO_CLASS, name);
    }

    List<String> names() {
        return host.get(PlayerStore.class).all(false).stream()
                .map(entry -> entry.pupil().name())
                .toList();
    }

    /** Plays a match in which the first player types a word, and any other types "seen". */
    void say(String word, String... players) {
        GameCatalog games = host.get(GameCatalog.class);
        Plan plan = Plan.fresh(
                games.prepare(games.game(players.length == 1 ? "alone" : "pair"), "main", Map.of()), ScoringChoice.OWN);
        try (MatchDriver match = host.get(Matches.class)
                .start(plan, Stream.of(players).map(this::player).toList())) {
            for (int seat = 0; seat < players.length; seat++) {
                match.reply(seat, seat, seat == 0 ? word : "seen");
            }
        }
    }

    private static void echo(Match match) {
        for (Player player : match.players()) {
            String typed = player.ask(Prompt.text("A word: ")).text();
            player.record(Attempt.of(true));
            match.say(player.name() + " says " + typed + ".");
        }
    }
}
