package dev.parlor.core.backup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.google.common.reflect.Reflection;
import dev.parlor.api.Attempt;
import dev.parlor.api.Picture;
import dev.parlor.api.Player;
import dev.parlor.api.Prompt;
import dev.parlor.api.Screen;
import dev.parlor.core.Home;
import dev.parlor.core.games.GameCatalog;
import dev.parlor.core.history.History;
import dev.parlor.core.history.SeatRecord;
import dev.parlor.core.play.MatchDriver;
import dev.parlor.core.play.Matches;
import dev.parlor.core.play.Plan;
import dev.parlor.core.players.Players;
import dev.parlor.engine.match.ScoringChoice;
import dev.parlor.school.classes.Dossiers;
import dev.parlor.testing.Traces;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ErasuresTest extends OnDisk {
    private static final List<String> HIS = List.of("zebedee", "quokka", "axolotl");

    @Test
    void aKillAfterAnyStepIsFinishedByTheNextStartAndLeavesNoByte() throws IOException {
        restore(backup());
        snapshot();
        Files.writeString(
                Files.createDirectories(host.home.folder().resolve("logs")).resolve("parlor.log"), "quokka");
        assertThat(HIS)
                .allSatisfy(
                        word -> assertThat(Traces.of(word, host.home.folder())).hasSizeGreaterThan(2));
        List<Home> kills = new ArrayList<>();
        ErasureStore store = host.get(ErasureStore.class);
        ErasureStore watched = Reflection.newProxy(ErasureStore.class, (proxy, step, arguments) -> {
            Object result = step.invoke(store, arguments);
            if (!step.getName().matches("is.*|holds.*")) {
                kills.add(killed());
            }
            return result;
        });

        new Erasures(watched, host.home, new SecondFolder(host.home)).erase(List.of(player("Zebedee")));

        assertGone();
        assertThat(kills).hasSizeGreaterThan(6);
        for (Home home : kills) {
            reopen(home);
            host.get(Upkeep.class).begin();
            assertGone();
        }
    }

    @Test
    void anotherLauncherCannotWorkOnTheCopiesWhileTheyAreCleaned() {
        snapshot();
        List<Boolean> shutOut = new ArrayList<>();
        ErasureStore store = host.get(ErasureStore.class);
        ErasureStore watched = Reflection.newProxy(ErasureStore.class, (proxy, step, arguments) -> {
            if (step.getName().matches("clean|compact")) {
                try (FileChannel other = FileChannel.open(host.home.cache().resolve("copies.lock"), WRITE)) {
                    shutOut.add(other.tryLock() == null);
                } catch (OverlappingFileLockException heldByThisJava) {
                    shutOut.add(true);
                }
            }
            return step.invoke(store, arguments);
        });

        new Erasures(watched, host.home, new SecondFolder(host.home)).erase(List.of(player("Zebedee")));

        assertThat(shutOut).containsExactly(true, false);
    }

    @Test
    void thePartnerKeepsTheMatchThatTheyShared() {
        host.get(Erasures.class).erase(List.of(player("Zebedee")));

        History history = host.get(History.class);
        assertThat(history.seats(3))
                .extracting(SeatRecord::player, SeatRecord::score)
                .containsExactly(tuple("a former pupil", 1), tuple("Bo", 1));
        assertThat(String.join("", history.transcript(3, 1))).contains("a former pupil says ….", "Bo says seen.");
        assertThat(history.latest(Optional.of(player("Bo")), 9)).hasSize(2);
    }

    @Test
    void aSnapshotFromElsewhereDoesNotBringThemBack() throws IOException {
        Path elsewhere = Files.copy(snapshot(), folder.resolve("elsewhere.db"));
        host.get(Erasures.class).erase(List.of(player("Zebedee")));

        restore(elsewhere);

        assertGone();
    }

    @Test
    void aStickThatWasAwayIsCleanedWhenItIsBack() throws IOException {
        Path stick = Files.createDirectory(folder.resolve("stick"));
        host.get(Snapshots.class).setSecondFolder(stick.toString());
        Path away = Files.move(stick, folder.resolve("away"));
        host.get(Erasures.class).erase(List.of(player("Zebedee")));
        snapshot();
        assertThat(host.get(Snapshots.class).trouble()).isPresent();
        assertThat(stick).doesNotExist();
        assertThat(Traces.of("zebedee", away)).hasSize(1);

        Files.move(away, stick);
        snapshot();

        assertThat(Traces.of("zebedee", stick)).isEmpty();
        assertThat(Traces.of("wombat", stick)).hasSize(2);
    }

    @Test
    void aStickThatCannotBeCleanedHoldsUpNothingInTheHome() throws IOException {
        Snapshots snapshots = host.get(Snapshots.class);
        snapshots.setSecondFolder(Files.createDirectory(folder.resolve("stick")).toString());
        undeletableIn(snapshots.secondFolder().orElseThrow());

        host.get(Erasures.class).erase(List.of(player("Zebedee")));

        assertGone();
    }

    @Test
    void snapshotsGoOnWhileADeletionCannotBeFinished() throws IOException {
        Path stuck = undeletableIn(host.home.backups());
        assertThatThrownBy(() -> host.get(Erasures.class).erase(List.of(player("Zebedee"))))
                .hasMessageContaining("still in a snapshot");

        host.get(Upkeep.class).tick();
        assertThat(host.get(Snapshots.class).hasOneOfToday()).isTrue();

        Files.delete(stuck);
        host.clock.passSeconds(60);
        host.get(Upkeep.class).tick();
        assertGone();
    }

    @Test
    void aNewChildOfTheSameNameIsNotDeletedFromSnapshots() throws IOException {
        host.get(Erasures.class).erase(List.of(player("Zebedee")));
        say("newt", "Zebedee");

        restore(snapshot());

        assertThat(names()).containsExactly("Bo", "Zebedee");
    }

    @ParameterizedTest
    @CsvSource({"Cy, Zebedee", "Zebedee, Cy"})
    void deletingOneOfTwoWhoseMergeWasUndoneNeverTakesTheOtherFromACopyThatHasThemApart(String from, String into)
            throws IOException {
        say("newt", "Cy");
        Path apart = Files.copy(snapshot(), folder.resolve("apart.db"));
        host.get(Players.class).merge(player(from), player(into), Map.of());
        Path merged = Files.copy(snapshot(), folder.resolve("merged.db"));
        restore(apart);
        host.get(Erasures.class).erase(List.of(player("Zebedee")));
        assertThat(Traces.of("quokka", host.home.folder())).isEmpty();

        restore(merged);
        restore(apart);

        assertThat(names()).containsExactly("Bo", "Cy");
    }

    @Test
    void twoWhoSharedAMatchWithAThirdBothLeaveNoWord() {
        host.games.install(
                "trio",
                mode -> mode.withSeats(3),
                match -> match.players()
                        .forEach(player ->
                                match.say(player.ask(Prompt.text("A word: ")).text())));
        play("trio", List.of("Zebedee", "Cy", "Bo"), "quokka", "newt", "seen");

        host.get(Erasures.class).erase(List.of(player("Zebedee"), player("Cy")));

        assertThat(Traces.of("newt", host.home.folder())).isEmpty();
        assertGone();
    }

    @Test
    void aNameThatIsDrawnInAPictureGoesToo() {
        host.games.install("prize", mode -> mode.withSeats(2), match -> {
            match.player().ask(Prompt.text("A word: "));
            String won = match.player().name() + " wins";
            match.draw(Screen.empty()
                    .withText(won)
                    .withPicture(Picture.of(("<svg>" + won + "</svg>").getBytes(UTF_8)), "A prize"));
        });
        play("prize", List.of("Zebedee", "Bo"), "quokka");

        host.get(Erasures.class).erase(List.of(player("Zebedee")));

        assertGone();
    }

    @Test
    void whatTheyWroteGoesEvenIfAnotherPickedIt() {
        host.games.install("vote", mode -> mode.withSeats(2), match -> {
            String written = match.player().ask(Prompt.text("Write: ")).text().replace(".", "");
            Player voter = match.players().get(1);
            String picked = voter.ask(Prompt.choice("Pick: ", List.of(written, "nothing")))
                    .text();
            voter.record(Attempt.of(false).withReply(picked));
        });
        play("vote", List.of("Zebedee", "Bo"), "I live on Quokka Road.", "I live on Quokka Road");

        host.get(Erasures.class).erase(List.of(player("Zebedee")));

        assertGone();
    }

    @Test
    void whatTheyWroteGoesWhereAGameHasTidiedItOrCutItShort() {
        host.games.install("chart", mode -> mode.withSeats(2), match -> {
            String written = match.player()
                    .ask(Prompt.text("Write: "))
                    .text()
                    .toLowerCase(Locale.ROOT)
                    .replaceAll(" +", " ");
            match.say(written + " | " + written.substring(0, 24) + "...");
            match.players().get(1).ask(Prompt.text("And you: "));
        });
        play("chart", List.of("Zebedee", "Bo"), "I  live on Quokka  Road, by the shop", "So?");

        host.get(Erasures.class).erase(List.of(player("Zebedee")));

        assertGone();
    }

    @ParameterizedTest
    @CsvSource({"New  York, New York", "I like to play football, I like to play..."})
    void whatAnotherWroteStaysThoughItIsMuchLikeTheirs(String his, String hers) {
        host.games.install(
                "echo",
                mode -> mode.withSeats(2),
                match -> match.players()
                        .forEach(player -> player.record(Attempt.of(false)
                                .withReply(player.ask(Prompt.text("Write: ")).text()))));
        play("echo", List.of("Zebedee", "Bo"), his, hers);

        host.get(Erasures.class).erase(List.of(player("Zebedee")));

        assertThat(host.get(Dossiers.Store.class)
                        .tables(player("Bo"))
                        .get("attempt")
                        .toString())
                .contains(hers);
    }

    /** A folder that is not empty cannot be deleted, even by root. */
    private static Path undeletableIn(Path copies) throws IOException {
        return Files.createDirectories(copies.resolve("damaged-1.db").resolve("stuck"));
    }

    /** Has the seats reply in turn, and takes a snapshot. */
    private void play(String game, List<String> players, String... replies) {
        GameCatalog games = host.get(GameCatalog.class);
        Plan plan = Plan.fresh(games.prepare(games.game(game), "main", Map.of()), ScoringChoice.OWN);
        try (MatchDriver match = host.get(Matches.class)
                .start(plan, players.stream().map(this::player).toList())) {
            for (int seat = 0; seat < replies.length; seat++) {
                match.reply(seat, seat, replies[seat]);
            }
        }
        snapshot();
    }

    @Test
    void undoingTheRestoreThatBroughtAChildBackCleansThemAgain() throws IOException {
        Path withHim = backup();
        host.get(Erasures.class).erase(List.of(player("Zebedee")));
        restore(withHim);
        assertThat(names()).contains("Zebedee");

        undoTheRestore();

        assertGone();
    }

    @Test
    void undoingTheRestoreOfATrialCopyBringsBackWhomThatHadDeleted() throws IOException {
        Home real = host.home;
        reopen(killed());
        host.get(Erasures.class).erase(List.of(player("Zebedee")));
        Path trial = backup();
        reopen(real);
        restore(trial);
        host.get(Upkeep.class).begin();

        undoTheRestore();

        assertThat(names()).containsExactly("Bo", "Zebedee");
    }

    private void undoTheRestore() throws IOException {
        restore(host.get(Snapshots.class).all().stream()
                .filter(each -> each.reason() == Snapshot.Reason.RESTORE)
                .findFirst()
                .orElseThrow()
                .file());
        host.get(Upkeep.class).begin();
    }

    private void assertGone() {
        assertThat(names()).containsExactly("Bo");
        assertThat(host.get(Erasures.class).isUnderWay()).isFalse();
        assertThat(HIS)
                .allSatisfy(word ->
                        assertThat(Traces.of(word, host.home.folder())).as(word).isEmpty());
        assertThat(Traces.of("wombat", host.home.backups())).isNotEmpty();
    }
}
