package dev.parlor.store;

import dev.parlor.core.backup.Backups;
import dev.parlor.core.backup.StoreCopies;
import dev.parlor.core.storage.StoreFailure;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;

record SqlCopies(Database database) implements StoreCopies {

    @Override
    public void copyTo(Path file) {
        database.copyTo(file);
    }

    @Override
    public boolean isSound(Path file) {
        database.file();
        return StoreFile.ofCopy(file).isSound();
    }

    @Override
    public boolean isKin(Path file) {
        return StoreFailure.orElse(
                () -> {
                    try (SqlConnection other = StoreFile.ofCopy(file).connect()) {
                        return Succession.areKin(database, other);
                    }
                },
                false);
    }

    @Override
    public void prepare(Path file) {
        database.file();
        try (Database copy = Database.ofCopy(file)) {
            if (!copy.text("PRAGMA quick_check(1)").equals(Optional.of("ok"))) {
                throw new Failures(file).damaged(null);
            }
        }
    }

    @Override
    public void succeed(Path file, Backups.Kind kind, long restorer, Instant now) {
        try (Database copy = Database.ofCopy(file)) {
            Succession succession = new Succession(copy);
            succession.endSessions();
            if (database.file().isSound()) {
                try (SqlConnection old = database.file().connect()) {
                    succession.follow(old, kind, restorer);
                }
            } else {
                succession.followLost(database.file().hasBeenMade(), now);
            }
        }
    }

    @Override
    public boolean isInUse() {
        return database.file().isInUse();
    }

    @Override
    public void collect() {
        new StoredFiles(database).dropUnused();
    }
}
