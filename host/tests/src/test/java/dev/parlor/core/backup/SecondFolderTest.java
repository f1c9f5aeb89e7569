package dev.parlor.core.backup;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.core.Home;
import dev.parlor.testing.Traces;
import dev.parlor.wording.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SecondFolderTest extends OnDisk {
    private Path stick;
    private Path own;

    @BeforeEach
    void plugIn() throws IOException {
        stick = Files.createDirectory(folder.resolve("stick"));
        snapshots().setSecondFolder(stick.toString());
        own = snapshots().secondFolder().orElseThrow();
    }

    @Test
    void aCopyOfTheHomeLeavesItAlone() throws IOException {
        Home original = host.home;
        Home copy = killed();
        snapshots().setSecondFolder("");
        reopen(copy);

        snapshot();
        host.get(Erasures.class).erase(List.of(player("Zebedee")));

        assertThat(Snapshot.in(own)).hasSize(1);
        assertThat(Traces.of("zebedee", own)).hasSize(1);
        assertThat(trouble()).contains("is a copy of " + original.folder());
    }

    @Test
    void aHomeThatHasMovedKeepsItAndItsCopyDoesNot() throws IOException {
        host.close();
        Home moved = new Home(Files.move(host.home.folder(), folder.resolve("moved")));
        open(host.home);
        player("Stray");
        reopen(moved);
        snapshot();
        assertThat(Snapshot.in(own)).hasSize(2);

        reopen(killed());
        assertThat(snapshots().secondFolder()).isEmpty();
    }

    @Test
    void afterALostDiskTheOldFolderIsPointedOutAndCanBeTakenOver() throws IOException {
        host.close();
        FileUtils.deleteDirectory(host.home.folder().toFile());
        open(host.home);
        restore(Snapshot.in(own).get(0).file());

        snapshots().setSecondFolder(stick.toString());
        assertThat(trouble()).contains(own + " has snapshots of this school");
        snapshots().setSecondFolder(own.toString());
        host.get(Erasures.class).erase(List.of(player("Zebedee")));

        assertThat(Traces.of("zebedee", own)).isEmpty();
        assertThat(Traces.of("wombat", own)).hasSize(2);
    }

    @Test
    void anotherSchoolSharesTheStickAndCannotTakeTheFolderOver() throws IOException {
        reopen(new Home(folder.resolve("other")));
        player("Cy");

        snapshots().setSecondFolder(stick.toString());
        assertThat(snapshots().trouble()).isEmpty();
        snapshots().setSecondFolder(own.toString());

        assertThat(Snapshot.in(own)).hasSize(1);
        assertThat(snapshots().secondFolder().map(Path::getParent)).contains(stick);
    }

    private Snapshots snapshots() {
        return host.get(Snapshots.class);
    }

    private String trouble() {
        return Language.ROOT.words(snapshots().trouble().orElseThrow());
    }
}
