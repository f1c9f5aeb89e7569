package dev.parlor.core.backup;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.parlor.core.Home;
import dev.parlor.core.Log;
import dev.parlor.core.players.Pupil;
import dev.parlor.core.storage.StoreFailure;
import dev.parlor.wording.Failure;
import dev.parlor.wording.Wording;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.io.EOFException;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.List;
import java.util.function.Predicate;
import java.util.zip.ZipException;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.IORunnable;

/** Deletes players for good: from the store, from every copy of it that Parlor has made, and from the log. */
@Singleton
public record Erasures(ErasureStore store, Home home, SecondFolder second) {

    private static final Duration ABANDONED = Duration.ofHours(1);

    @Inject
    public Erasures {}

    /** Once this returns, the players are gone from every page. In a large store the traces are left to {@link #finish}. */
    public void erase(List<Pupil> players) {
        store.begin(players);
        store.removeRows();
        if (store.isSmall()) {
            finish(true);
        }
    }

    public boolean isUnderWay() {
        return store.isUnderWay();
    }

    /** Takes the steps that are left of any deletion. The last one holds a large store up, and so waits for a quiet moment. */
    public synchronized void finish(boolean quiet) {
        if (!store.isUnderWay()) {
            return;
        }
        try {
            alone(() -> cleanUpAfter(store.removeRows()));
        } catch (IOException e) {
            throw new StoreFailure(StoreFailure.Kind.OTHER, Wording.text("backups.unclean", Failure.textOf(e)), e);
        }
        if (quiet || store.isSmall()) {
            store.compact();
        }
    }

    /** Works on the copies while no other thread or launcher does. */
    synchronized void alone(IORunnable work) throws IOException {
        try (FileChannel lock = FileChannel.open(
                Files.createDirectories(home.cache()).resolve("copies.lock"),
                StandardOpenOption.CREATE,
                StandardOpenOption.WRITE)) {
            lock.lock();
            work.run();
        }
    }

    private void cleanUpAfter(List<Long> players) throws IOException {
        if (players.isEmpty()) {
            return;
        }
        store.emptyLog();
        for (File left : files(home.cache(), name -> name.startsWith(Backups.UNPACKED) || name.startsWith("backup-"))) {
            FileUtils.forceDelete(left);
        }
        files(home.backups(), name -> name.startsWith(".")).forEach(FileUtils::deleteQuietly);
        cleanCopiesIn(home.backups());
        second.get().ifPresent(this::cleanIfWritable);
        // A game may have logged anything that a pupil typed.
        for (File log : files(requireNonNull(home.log().getParent()), any -> true)) {
            Files.write(log.toPath(), new byte[0]);
        }
        store.copiesAreClean(players);
    }

    /** A stick that cannot be written is like one that is away: the next snapshot cleans it, or says that it cannot. */
    private void cleanIfWritable(Path folder) {
        try {
            cleanCopiesIn(folder);
        } catch (IOException | StoreFailure e) {
            Log.warn("A deleted pupil is still in " + folder, e);
        }
    }

    /** A copy that is damaged cannot be cleaned, and one kept for an older Parlor would be of no use afterwards, so those go. */
    void cleanCopiesIn(Path folder) throws IOException {
        for (File file : files(folder, any -> true)) {
            FileTime written = FileTime.fromMillis(file.lastModified());
            boolean abandoned = file.getName().startsWith(".")
                    && System.currentTimeMillis() - written.toMillis() > ABANDONED.toMillis();
            if (abandoned || !cleanByKind(file.toPath(), file.getName())) {
                Files.delete(file.toPath());
            } else if (file.exists() && file.lastModified() != written.toMillis()) {
                Files.setLastModifiedTime(file.toPath(), written);
            }
        }
    }

    /** Returns whether the file is worth keeping, as the next two do. */
    private boolean cleanByKind(Path file, String name) throws IOException {
        if (name.startsWith("damaged-")) {
            return !store.isUnderWay();
        }
        if (name.endsWith(".zip")) {
            return !store.isUnderWay() || cleanZip(file);
        }
        return !name.endsWith(".db") || clean(file);
    }

    private boolean clean(Path copy) throws IOException {
        try {
            if (store.holdsDeleted(copy)) {
                if (String.valueOf(copy.getFileName()).startsWith("format-")) {
                    return false;
                }
                SteadyWrites.during(copy, store::clean);
            }
            return true;
        } catch (StoreFailure e) {
            if (!e.kind().isLasting()) {
                throw e;
            }
            return !store.isUnderWay();
        }
    }

    private boolean cleanZip(Path zip) throws IOException {
        Path folder = Files.createTempDirectory(Files.createDirectories(home.cache()), Backups.UNPACKED);
        try {
            if (BackupFile.isOne(zip)) {
                BackupFile.unzip(zip, folder);
                if (!clean(folder.resolve(BackupFile.STORE))) {
                    return false;
                }
                BackupFile.write(zip, folder.resolve(BackupFile.STORE), folder);
            }
            return true;
        } catch (ZipException | EOFException damaged) {
            return false;
        } finally {
            FileUtils.deleteDirectory(folder.toFile());
        }
    }

    private static List<File> files(Path folder, Predicate<String> named) {
        return List.of(requireNonNullElse(folder.toFile().listFiles((in, name) -> named.test(name)), new File[0]));
    }
}
