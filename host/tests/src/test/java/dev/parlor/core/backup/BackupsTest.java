package dev.parlor.core.backup;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.core.Home;
import dev.parlor.core.players.Devices;
import dev.parlor.core.players.Players;
import dev.parlor.core.players.Pupil;
import dev.parlor.core.storage.StoreFailure;
import dev.parlor.school.classes.Cards;
import dev.parlor.school.classes.Classes;
import dev.parlor.school.classes.PicturePassword;
import dev.parlor.school.classes.Tablets;
import dev.parlor.school.passes.Passes;
import dev.parlor.school.staff.Access;
import dev.parlor.school.staff.Account;
import dev.parlor.school.staff.Accounts;
import dev.parlor.school.staff.Rank;
import dev.parlor.school.staff.Trail;
import dev.parlor.school.staff.Viewer;
import dev.parlor.testing.Traces;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.function.IORunnable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BackupsTest extends OnDisk {
    @Test
    void aRestoreThatIsKilledAtAnyStepIsWholeOrNotAtAll() throws IOException {
        Path game = Files.writeString(Files.createDirectories(host.home.games()).resolve("old.jar"), "old");
        Path backup = backup();
        Files.move(game, game.resolveSibling("new.jar"));
        player("Cy");
        Backups.Unpacked unpacked = host.get(Backups.class).unpack(backup, "backup");
        Home undecided = killed();
        Swap swap = new Swap(host.home);
        swap.decide(unpacked.folder());
        List<Home> kills = new ArrayList<>(List.of(killed()));
        for (IORunnable step : swap.steps()) {
            step.run();
            kills.add(killed());
        }

        reopen(undecided);
        assertThat(names()).containsExactly("Bo", "Cy", "Zebedee");
        assertThat(undecided.games().toFile().list()).containsExactly("new.jar");
        for (Home home : kills) {
            reopen(home);
            assertThat(names()).containsExactly("Bo", "Zebedee");
            assertThat(home.games().toFile().list()).containsExactly("old.jar");
        }
    }

    @Test
    void aChangedByteInAGamesNameIsRefused() throws IOException {
        Files.writeString(Files.createDirectories(host.home.games()).resolve("flags.jar"), "game");
        String whole = Files.readString(backup(), ISO_8859_1);

        for (String name : List.of("gbmes/flags.jar", "games/flags.jbr", "games/.lags.jar")) {
            Path bad = Files.writeString(folder.resolve("bad.zip"), whole.replace("games/flags.jar", name), ISO_8859_1);
            assertThatThrownBy(() -> host.get(Backups.class).unpack(bad, "bad.zip"))
                    .as(name)
                    .hasMessageContaining("damaged");
        }
    }

    @Test
    void noIdIsGivenAgainAfterARestoreOrAfterTheStoreIsLost() throws IOException {
        Path backup = backup();
        long x = player("X").id();

        restore(backup);
        long y = player("Y").id();
        host.close();
        Files.write(host.home.store(), new byte[0]);
        restore(backup);

        assertThat(List.of(x, y, player("Z").id())).isSorted().doesNotHaveDuplicates();
    }

    @Test
    void aRestoreKeepsTheLogAndEachPasswordAsTheyAreNow() throws IOException {
        Account ada = hire("Ada", Rank.TEACHER, "plum otter window");
        Account gus = hire("Gus", Rank.TEACHER, "pear badger ladder");
        host.get(Trail.class).note(Viewer.OWNER, Trail.Deed.EXPORTED, "before");
        Path backup = backup();
        host.get(Accounts.class).changePassword(ada, "fig marten kettle");
        host.get(Accounts.class).setRank(ada, Rank.HEAD);
        host.get(Accounts.class).remove(gus);
        hire("Ivy", Rank.ADMIN, "lime heron basket");
        host.get(Trail.class).note(Viewer.OWNER, Trail.Deed.DELETED, "since");
        String session = host.get(Passes.class).give(Passes.Kind.SESSION, Viewer.OWNER.id());

        restore(backup);

        Accounts accounts = host.get(Accounts.class);
        assertThat(accounts.check("Ada", "fig marten kettle")).contains(new Account(ada.id(), "Ada", Rank.HEAD, true));
        assertThat(accounts.check("Ivy", "lime heron basket").map(Account::rank))
                .contains(Rank.ADMIN);
        assertThat(accounts.viewer(session)).contains(Viewer.OWNER);
        assertThat(accounts.named("Gus").map(Account::active)).contains(false);
        assertThat(host.get(Trail.class).latest(0, 9))
                .extracting(Trail.Entry::what)
                .containsExactly("since", "before");
    }

    @Test
    void aRestoreBringsBackNoSecretThatWasReplaced() throws IOException {
        Classes.Enrolment owls = host.get(Classes.class).create("Owls", List.of("Cy"));
        Pupil cy = owls.added().get(0);
        String lost = host.get(Cards.class).of(List.of(cy)).get(cy);
        String finder = host.get(Devices.class).give(cy);
        String di = host.get(Devices.class)
                .give(host.get(Classes.class)
                        .create("Wrens", List.of("Di"))
                        .added()
                        .get(0));
        String tablet = host.get(Passes.class)
                .give(Passes.Kind.TABLET, owls.schoolClass().id());
        Path backup = backup();
        host.get(Cards.class).replace(cy);
        host.get(Classes.class).newPassword(cy);
        host.get(Classes.class).newCode(owls.schoolClass());
        host.get(Tablets.class).forgetAll(owls.schoolClass());
        String card = host.get(Cards.class).of(List.of(cy)).get(cy);
        PicturePassword password = host.get(Classes.class).password(cy);
        String code = host.get(Classes.class).named("Owls").orElseThrow().code();
        restore(backup);

        assertThat(host.get(Cards.class).holder(lost)).isEmpty();
        assertThat(host.get(Cards.class).holder(card)).contains(cy);
        assertThat(host.get(Classes.class).password(cy)).isEqualTo(password);
        assertThat(host.get(Classes.class).withCode(code)).isPresent();
        assertThat(host.get(Devices.class).holder(finder)).isEmpty();
        assertThat(host.get(Devices.class).holder(di)).isPresent();
        assertThat(host.get(Tablets.class).classOf(tablet)).isEmpty();
    }

    @Test
    void aRestoreLeavesATeacherTheClassesThatTheyHaveNow() throws IOException {
        Account ada = hire("Ada", Rank.TEACHER, "plum otter window");
        List<Long> ids = Stream.of("Owls", "Wrens")
                .map(name -> host.get(Classes.class)
                        .create(name, List.of())
                        .schoolClass()
                        .id())
                .toList();
        host.get(Access.class).setClasses(ada, ids.subList(0, 1));
        Path backup = backup();
        host.get(Access.class).setClasses(ada, ids.subList(1, 2));
        restore(backup);

        assertThat(host.get(Access.class).classesOf(ada)).containsExactly(ids.get(1));
    }

    @Test
    void undoingARestoreGivesBackTheNewerClassWithItsTeacherAndDevices() throws IOException {
        Account ada = hire("Ada", Rank.TEACHER, "plum otter window");
        Path earlier = snapshot();
        Classes.Enrolment owls = host.get(Classes.class).create("Owls", List.of("Cy"));
        host.get(Access.class).setClasses(ada, List.of(owls.schoolClass().id()));
        String phone = host.get(Devices.class).give(owls.added().get(0));
        String tablet = host.get(Passes.class)
                .give(Passes.Kind.TABLET, owls.schoolClass().id());
        Path later = backup();

        restore(earlier);
        restore(later);

        assertThat(host.get(Access.class).classesOf(ada))
                .containsExactly(owls.schoolClass().id());
        assertThat(host.get(Devices.class).holder(phone)).isPresent();
        assertThat(host.get(Tablets.class).classOf(tablet)).isPresent();
    }

    @Test
    void undoingTheRestoreOfAnEmptyHomeGivesThePasswordsBack() throws IOException {
        hire("Jo", Rank.TEACHER, "plum otter window");
        Home school = host.home;
        Path ours = Files.move(backup(), folder.resolve("ours.zip"));
        reopen(new Home(folder.resolve("empty")));
        hire("Gus", Rank.ADMIN, "pear badger ladder");
        Path empty = backup();
        reopen(school);

        restore(empty);
        restore(ours);

        assertThat(host.get(Accounts.class).check("Jo", "plum otter window")).isPresent();
    }

    @Test
    void onlyWhoeverRestoresCrossesFromOneSchoolToAnother() throws IOException {
        hire("Gus", Rank.ADMIN, "pear badger ladder");
        hire("Ada", Rank.ADMIN, "fig marten kettle");
        Path theirs = Files.move(backup(), folder.resolve("theirs.zip"));
        reopen(new Home(folder.resolve("ours")));
        player("Cy");
        hire("Ada", Rank.TEACHER, "plum otter window");
        hire("Max", Rank.TEACHER, "plum otter window");
        Account ivy = hire("Ivy", Rank.ADMIN, "lime heron basket");
        Path ours = backup();

        restore(theirs, ivy.id());
        assertThat(host.get(Accounts.class).named("Max").map(Account::active)).contains(false);
        restore(
                ours,
                host.get(Accounts.class)
                        .check("Ivy", "lime heron basket")
                        .orElseThrow()
                        .id());

        assertThat(host.get(Accounts.class).named("Gus").map(Account::active)).contains(false);
        assertThat(Stream.of("Ada", "Max")
                        .flatMap(name -> host.get(Accounts.class).check(name, "plum otter window").stream()))
                .extracting(Account::rank)
                .containsExactly(Rank.TEACHER, Rank.TEACHER);
    }

    @Test
    void undoingAMergeGivesNobodyAnothersCard() throws IOException {
        List<Pupil> pupils =
                host.get(Classes.class).create("Owls", List.of("Cy", "Di")).added();
        String cy = host.get(Cards.class).of(pupils).get(pupils.get(0));
        PicturePassword pictures = host.get(Classes.class).password(pupils.get(0));
        Path backup = backup();
        host.get(Players.class).merge(pupils.get(0), pupils.get(1), Map.of());
        host.get(Cards.class).replace(pupils.get(1));
        String di = host.get(Cards.class).of(pupils.subList(1, 2)).get(pupils.get(1));
        restore(backup);

        assertThat(Stream.of(cy, di).flatMap(card -> host.get(Cards.class).holder(card).stream()))
                .isEqualTo(pupils);
        assertThat(host.get(Classes.class).password(pupils.get(0))).isEqualTo(pictures);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theLaterOfTwoBackupsHasTheKeysThoughNobodyPlayedBetweenThem(boolean afterDamage) throws IOException {
        Account gus = hire("Gus", Rank.HEAD, "pear badger ladder");
        Pupil cy = host.get(Classes.class).create("Owls", List.of("Cy")).added().get(0);
        String lost = host.get(Cards.class).of(List.of(cy)).get(cy);
        Path earlier = snapshot();
        host.get(Accounts.class).remove(gus);
        host.get(Cards.class).replace(cy);
        String card = host.get(Cards.class).of(List.of(cy)).get(cy);
        Path later = backup();
        reopen(afterDamage ? host.home : new Home(folder.resolve("new")));
        if (afterDamage) {
            Files.writeString(host.home.store(), "damaged damaged damaged");
        }

        restore(earlier);
        IntStream.range(0, 9).forEach(signIn -> host.get(Devices.class).give(cy));
        restore(later);

        assertThat(host.get(Accounts.class).check("Gus", "pear badger ladder")).isEmpty();
        assertThat(host.get(Cards.class).holder(lost)).isEmpty();
        assertThat(host.get(Cards.class).holder(card)).contains(cy);
    }

    @Test
    void aDeviceThatWasLetInSinceStaysInThroughARestoreAndItsUndoing() throws IOException {
        Classes.Enrolment owls = host.get(Classes.class).create("Owls", List.of("Cy"));
        Path earlier = snapshot();
        String phone = host.get(Devices.class).give(owls.added().get(0));
        String tablet = host.get(Passes.class)
                .give(Passes.Kind.TABLET, owls.schoolClass().id());

        for (Path copy : List.of(earlier, backup())) {
            restore(copy);
            assertThat(host.get(Devices.class).holder(phone)).isPresent();
            assertThat(host.get(Tablets.class).classOf(tablet)).isPresent();
        }
    }

    @Test
    void aRestoreThatTheStoreFailsInSaysSoAndChangesNothing() throws IOException {
        Path backup = backup();
        player("Cy");
        reopen(host.home);
        Backups backups = host.get(Backups.class);
        Backups.Unpacked unpacked = backups.unpack(backup, "backup");
        Files.writeString(unpacked.folder().resolve("parlor.db"), "damaged damaged damaged");

        assertThatThrownBy(() -> backups.restore(unpacked, Viewer.OWNER.id())).isInstanceOf(IOException.class);
        assertThat(names()).contains("Cy");
    }

    @Test
    void aBusyDayLeavesTheWayBackFromAMergeForAWeek() {
        Snapshots snapshots = host.get(Snapshots.class);
        snapshot();
        snapshots.take(Snapshot.Reason.MERGE);
        IntStream.range(0, 4).forEach(each -> snapshots.take(Snapshot.Reason.IMPORT));

        for (int day = 0; day < 7; day++) {
            assertThat(snapshots.all()).extracting(Snapshot::reason).contains(Snapshot.Reason.MERGE);
            host.clock.pass(Duration.ofDays(1));
            snapshot();
        }
        assertThat(snapshots.all()).extracting(Snapshot::reason).doesNotContain(Snapshot.Reason.MERGE);
    }

    @Test
    void aLaterBackupKeepsItsOwnCards() throws IOException {
        Pupil cy = host.get(Classes.class).create("Owls", List.of("Cy")).added().get(0);
        host.get(Cards.class).replace(cy);
        Home earlier = killed();
        host.get(Cards.class).replace(cy);
        String card = host.get(Cards.class).of(List.of(cy)).get(cy);
        say("numbat", "Bo");
        Path backup = backup();
        reopen(earlier);
        restore(backup);

        assertThat(host.get(Cards.class).holder(card)).contains(cy);
    }

    @Test
    void onANewComputerTheBackupsStaffJoinWhoeverRestoresIt() throws IOException {
        hire("Ada", Rank.TEACHER, "plum otter window");
        Path backup = backup();
        reopen(new Home(folder.resolve("new")));
        hire("Ivy", Rank.ADMIN, "lime heron basket");

        restore(backup);

        assertThat(host.get(Accounts.class).check("Ada", "plum otter window").map(Account::rank))
                .contains(Rank.TEACHER);
        assertThat(host.get(Accounts.class).check("Ivy", "lime heron basket").map(Account::rank))
                .contains(Rank.ADMIN);
    }

    @ParameterizedTest
    @ValueSource(strings = {"missing", "", "damaged damaged damaged"})
    void aLostStoreIsNotReplacedInSilenceAndTheLatestGoodSnapshotIsOffered(String fault) throws IOException {
        Path good = snapshot();
        Files.writeString(snapshot(), "rotten");
        reopen(host.home);
        Files.writeString(host.home.store(), fault);
        if (fault.equals("missing")) {
            Files.delete(host.home.store());
        }

        assertThatThrownBy(this::names)
                .isInstanceOfSatisfying(
                        StoreFailure.class,
                        failure -> assertThat(failure.kind()).isEqualTo(StoreFailure.Kind.DAMAGED));
        assertThat(host.get(Snapshots.class).latestGood().map(Snapshot::file)).contains(good);
        restore(good);

        assertThat(names()).containsExactly("Bo", "Zebedee");
        assertThat(Traces.of("damaged damaged", host.home.backups())).hasSize(fault.startsWith("damaged") ? 1 : 0);
    }

    @Test
    void aServerTakesOneEachDayAndKeepsSevenDailyAndFourWeeklyOnes() {
        Upkeep upkeep = host.get(Upkeep.class);
        upkeep.begin();
        for (int half = 0; half < 90; half++) {
            host.clock.pass(Duration.ofHours(12));
            upkeep.tick();
        }

        assertThat(host.get(Snapshots.class).all())
                .extracting(each -> each.time().toLocalDate().toString().substring(5))
                .containsExactly(
                        "04-16", "04-15", "04-14", "04-13", "04-12", "04-11", "04-10", "04-06", "03-30", "03-23",
                        "03-16");
    }

    @Test
    void aWrongClockNeitherCostsASnapshotNorMakesAnOldOneTheLatest() {
        Snapshots snapshots = host.get(Snapshots.class);
        host.clock.setWrongBy(Duration.ofDays(3650));
        for (int week = 0; week < 12; week++) {
            host.clock.pass(Duration.ofDays(7));
            snapshot();
        }

        host.clock.setWrongBy(Duration.ZERO);

        snapshots.take(Snapshot.Reason.MERGE);

        assertThat(snapshots.latestGood().map(Snapshot::reason)).contains(Snapshot.Reason.MERGE);
        host.clock.setWrongBy(Duration.ofDays(-3650));
        assertThat(snapshots.latestGood().map(Snapshot::reason)).contains(Snapshot.Reason.MERGE);
        assertThat(snapshots.all())
                .hasSize(11)
                .first()
                .extracting(Snapshot::reason)
                .isEqualTo(Snapshot.Reason.MERGE);
    }

    @Test
    void aBusyDayDoesNotPushOutItsMorning() {
        Path morning = snapshot();

        IntStream.range(0, 6).forEach(each -> snapshot());

        assertThat(host.get(Snapshots.class).all())
                .extracting(Snapshot::file)
                .hasSize(4)
                .endsWith(morning);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void onlyTheOwnerCanReadTheHomeTheStoreAndItsCopies() throws IOException {
        Path backup = backup();
        restore(backup);
        snapshot();
        player("Cy");

        List<Path> all = new ArrayList<>(List.of(
                host.home.folder(),
                host.home.backups(),
                host.home.store(),
                Path.of(host.home.store() + "-wal"),
                backup));
        host.get(Snapshots.class).all().forEach(each -> all.add(each.file()));
        assertThat(all)
                .hasSize(7)
                .allSatisfy(file -> assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                        .as("%s", file)
                        .endsWith("------"));
    }

    private Account hire(String name, Rank rank, String password) {
        Accounts accounts = host.get(Accounts.class);
        return accounts.accept(accounts.invite(accounts.add(name, rank)), password)
                .orElseThrow();
    }
}
