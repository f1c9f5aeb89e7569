package dev.parlor.core.backup;

import static dev.parlor.core.backup.BackupFile.FOLDERS;
import static dev.parlor.core.backup.BackupFile.STORE;
import static dev.parlor.core.backup.BackupFile.STORE_ENDINGS;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.parlor.api.InputException;
import dev.parlor.api.Text;
import dev.parlor.core.Home;
import dev.parlor.core.HostClock;
import dev.parlor.core.PrivateFiles;
import dev.parlor.core.players.PlayerStore;
import dev.parlor.core.storage.StoreFailure;
import dev.parlor.engine.text.SafeText;
import dev.parlor.wording.BadInput;
import dev.parlor.wording.Failure;
import dev.parlor.wording.Wording;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.io.EOFException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import org.apache.commons.io.FileUtils;

/** Backs the home up, and restores it. */
@Singleton
public record Backups(Home home, StoreCopies store, PlayerStore players, HostClock clock) {
    private static final byte[] SQLITE = "SQLite format 3".getBytes(UTF_8);
    static final String UNPACKED = "restore";

    /** What is restored, which says what becomes of pupils whom only one of the two stores has deleted. */
    public enum Kind {
        /** A store alone. It is Parlor's own, and must not bring back whom Parlor has deleted. */
        SNAPSHOT,
        /** What an earlier restore replaced. Whom that restore brought back is deleted again, also from the copies. */
        REPLACED,
        /** The school's own, which is taken as it is. It may be the wrong one, so the restore cleans nothing itself. */
        BACKUP
    }

    /** A backup that has been unpacked and checked, and is ready to take the place of what the home holds. */
    public record Unpacked(Path folder, Kind kind, String name) {
        boolean storeOnly() {
            return kind == Kind.SNAPSHOT;
        }
    }

    @Inject
    public Backups {}

    /** Writes a backup to an absolute path. It replaces an earlier backup once the new one is whole, and never anything else. */
    public void write(Path file) throws IOException {
        Path folder = requireNonNullElse(file.getParent(), file);
        if (!Files.isDirectory(folder) || folder.normalize().startsWith(home.games())) {
            throw new BadInput("backup.badFolder", folder);
        }
        if (Files.exists(file) && !BackupFile.isOne(file)) {
            throw new BadInput("backup.inTheWay", file);
        }
        if (Files.exists(file) && StoreFailure.orElse(() -> players.all(false).isEmpty(), false)) {
            // On a new computer, one wrong word would otherwise destroy the only copy.
            throw new BadInput("backup.nothingYet", file);
        }
        // The disk that is to hold the backup may be the only one with room.
        Path scratch = Files.createTempDirectory(folder, ".parlor-backup");
        try {
            store.copyTo(PrivateFiles.create(scratch.resolve(STORE)));
            BackupFile.write(file, scratch.resolve(STORE), home.folder());
        } finally {
            FileUtils.deleteQuietly(scratch.toFile());
        }
    }

    /**
     * Unpacks a backup, a home's folder or a copy of a store alone, beside what the home holds. It changes nothing there.
     *
     * @param name what to call it in a refusal
     * @throws InputException if it is no backup, is damaged or is from a newer Parlor
     */
    public Unpacked unpack(Path file, String name) throws IOException {
        Path folder = scratch();
        boolean ready = false;
        try {
            boolean storeOnly = isStore(file);
            if (storeOnly) {
                copyStore(file, folder.resolve(STORE));
            } else if (isStore(file.resolve(STORE))) {
                copyStore(file.resolve(STORE), folder.resolve(STORE));
                for (Path games : FOLDERS.stream()
                        .map(file::resolve)
                        .filter(Files::isDirectory)
                        .toList()) {
                    FileUtils.copyDirectoryToDirectory(games.toFile(), folder.toFile());
                }
            } else if (BackupFile.isOne(file)) {
                BackupFile.unzip(file, folder);
            } else {
                throw new BadInput("backup.notOne", SafeText.quote(name));
            }
            for (String games : storeOnly ? List.<String>of() : FOLDERS) {
                Files.createDirectories(folder.resolve(games));
            }
            store.prepare(PrivateFiles.restrict(folder.resolve(STORE)));
            ready = true;
            return new Unpacked(
                    folder, storeOnly ? Kind.SNAPSHOT : isReplaced(file) ? Kind.REPLACED : Kind.BACKUP, name);
        } catch (ZipException | EOFException e) {
            throw new BadInput("backup.damaged", SafeText.quote(name));
        } catch (StoreFailure e) {
            throw switch (e.kind()) {
                case DAMAGED -> new BadInput("backup.damaged", SafeText.quote(name));
                case NEWER -> new BadInput("backup.newer", SafeText.quote(name));
                default -> e;
            };
        } finally {
            if (!ready) {
                FileUtils.deleteQuietly(folder.toFile());
            }
        }
    }

    /** Returns a store with nothing in it, to start afresh with. */
    public Unpacked empty() throws IOException {
        Path folder = scratch();
        store.prepare(PrivateFiles.create(folder.resolve(STORE)));
        return new Unpacked(folder, Kind.SNAPSHOT, "");
    }

    /** Puts a backup in place, with the store closed, for the account with an id. Says where what it has replaced is kept. */
    public Text restore(Unpacked backup, long restorer) throws IOException {
        try {
            if (store.isInUse()) {
                throw new StoreFailure(StoreFailure.Kind.BUSY, Wording.text("store.busy", home.store()), null);
            }
            Optional<Path> kept = keepWhatIsThere(backup);
            store.succeed(
                    backup.folder().resolve(STORE),
                    backup.kind(),
                    restorer,
                    clock.now().toInstant());
            Swap swap = new Swap(home);
            swap.decide(backup.folder());
            try {
                swap.finish();
            } catch (IOException e) {
                return Wording.text("backup.unfinished", Failure.textOf(e));
            }
            return kept.map(file -> Wording.text("backup.restored", file.toString()))
                    .orElse(Wording.text("backup.restoredFirst"));
        } catch (StoreFailure e) {
            throw new IOException(e);
        } finally {
            // An interrupted restore leaves one behind too.
            for (File left : requireNonNull(home.cache().toFile().listFiles((in, name) -> name.startsWith(UNPACKED)))) {
                FileUtils.deleteQuietly(left);
            }
        }
    }

    /** Says why a backup could not be restored. */
    public static Text notRestored(IOException cause) {
        return Wording.text(
                "backup.notRestored",
                Failure.textOf(cause.getCause() instanceof StoreFailure failure ? failure : cause));
    }

    private boolean isReplaced(Path file) {
        return Snapshot.in(home.backups()).stream()
                .anyMatch(own ->
                        own.file().toAbsolutePath().equals(file.toAbsolutePath().normalize()));
    }

    private Path scratch() throws IOException {
        PrivateFiles.folder(home.folder());
        return Files.createTempDirectory(Files.createDirectories(home.cache()), UNPACKED);
    }

    /** The files are taken as they lie. A damaged store is kept by itself, for someone to look into. */
    private Optional<Path> keepWhatIsThere(Unpacked backup) throws IOException {
        Optional<Path> kept = Optional.empty();
        boolean sound = store.isSound(home.store());
        if (sound || (!backup.storeOnly() && Files.exists(home.games()))) {
            kept = Optional.of(unused("replaced-", ".zip"));
            BackupFile.write(kept.get(), home.store(), home.folder());
        }
        if (!sound && Files.exists(home.store())) {
            kept = Optional.of(unused("damaged-", ".db"));
            copyStore(home.store(), kept.get());
        }
        return kept;
    }

    private Path unused(String start, String ending) throws IOException {
        Path folder = PrivateFiles.folder(home.backups());
        return Stream.iterate(1, number -> number + 1)
                .map(number -> folder.resolve(start + clock.now().toLocalDate() + "-" + number + ending))
                .filter(file -> !Files.exists(file))
                .findFirst()
                .orElseThrow();
    }

    private static boolean isStore(Path file) throws IOException {
        try (InputStream in = Files.isRegularFile(file) ? Files.newInputStream(file) : InputStream.nullInputStream()) {
            return Arrays.equals(in.readNBytes(SQLITE.length), SQLITE);
        }
    }

    private static void copyStore(Path file, Path copy) throws IOException {
        for (String ending : STORE_ENDINGS) {
            if (Files.exists(Path.of(file + ending))) {
                try (InputStream content = Files.newInputStream(Path.of(file + ending))) {
                    Files.copy(content, Path.of(copy + ending));
                    PrivateFiles.restrict(Path.of(copy + ending));
                }
            }
        }
    }
}
