package dev.parlor.store;

import static java.util.Objects.requireNonNullElse;

import dev.parlor.core.PrivateFiles;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Makes a home's first store, and knows whether the home has had one. An empty file is then never taken for a new store. */
record NewStore(Path file) {

    /** Makes it under another name, so that it is there whole or not at all. Returns false if the home has lost its store. */
    boolean make(Consumer<Path> fill) throws IOException {
        // Several launchers may start together, and Java refuses a second lock in one process.
        synchronized (NewStore.class) {
            try (FileChannel lock = FileChannel.open(
                    file.resolveSibling("store.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                lock.lock();
                if (file.toFile().length() > 0) {
                    return true;
                }
                if (wasMade()) {
                    return false;
                }
                Path part = file.resolveSibling(".new.db");
                Files.deleteIfExists(Path.of(part + "-journal"));
                fill.accept(PrivateFiles.create(part));
                Files.move(part, file, StandardCopyOption.ATOMIC_MOVE);
                return true;
            }
        }
    }

    boolean wasMade() {
        return Stream.of(file, mark(), Path.of(file + "-wal"), file.resolveSibling("backups"))
                .anyMatch(Files::exists);
    }

    /** Notes that the home has a store, and closes what an earlier release left open to others. */
    void remember() {
        if (!Files.exists(mark())) {
            Stream.of("", "-wal", "-shm").forEach(ending -> PrivateFiles.restrict(Path.of(file + ending)));
            Path backups = PrivateFiles.restrict(file.resolveSibling("backups"));
            Stream.of(requireNonNullElse(backups.toFile().listFiles(), new File[0]))
                    .map(File::toPath)
                    .forEach(PrivateFiles::restrict);
            try {
                Files.createFile(mark());
            } catch (IOException unwritable) {
                // The next start tries again.
            }
        }
    }

    private Path mark() {
        return file.resolveSibling("store.made");
    }
}
