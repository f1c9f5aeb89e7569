package dev.parlor.core.backup;

import dev.parlor.core.Home;
import dev.parlor.core.PrivateFiles;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.IORunnable;

/**
 * Puts an unpacked backup in the place of what a home holds, whole or not at all. One rename decides it. From then on the
 * rest is done by whichever launcher starts next, and each step can be taken again.
 */
public record Swap(Home home) {

    private static final String DECIDED = "restoring";

    /** Finishes one that was cut short. Call it before anything else in the home is used. */
    public void finish() throws IOException {
        if (Files.exists(folder())) {
            try (FileChannel lock = FileChannel.open(
                    home.folder().resolve("restore.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                lock.lock();
                for (IORunnable step : steps()) {
                    step.run();
                }
            }
        }
    }

    /** A folder of games that the backup has replaces the home's, even if it is empty. */
    void decide(Path unpacked) throws IOException {
        for (File file : FileUtils.listFiles(unpacked.toFile(), null, true)) {
            PrivateFiles.sync(file.toPath());
        }
        Files.move(unpacked, folder(), StandardCopyOption.ATOMIC_MOVE);
    }

    List<IORunnable> steps() {
        List<IORunnable> steps = new ArrayList<>();
        for (String name : BackupFile.FOLDERS) {
            steps.add(whileWaiting(name, () -> move(home.folder().resolve(name), folder().resolve("old-" + name))));
            steps.add(() -> move(folder().resolve(name), home.folder().resolve(name)));
        }
        for (String ending : List.of("-wal", "-shm", "-journal")) {
            steps.add(whileWaiting(BackupFile.STORE, () -> Files.deleteIfExists(Path.of(home.store() + ending))));
        }
        steps.add(() -> move(folder().resolve(BackupFile.STORE), home.store()));
        steps.add(() -> FileUtils.deleteDirectory(folder().toFile()));
        return steps;
    }

    /** What the home has under a name is the old one only until the new one has been moved. */
    private IORunnable whileWaiting(String name, IORunnable step) {
        return () -> {
            if (Files.exists(folder().resolve(name))) {
                step.run();
            }
        };
    }

    private static void move(Path from, Path to) throws IOException {
        if (Files.exists(from)) {
            Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
        }
    }

    private Path folder() {
        return home.folder().resolve(DECIDED);
    }
}
