package dev.parlor.store;

import dev.parlor.core.backup.StoreCopies;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

record SqlCopies(Database database) implements StoreCopies {

    private static final Instant FIRST_RELEASE = Instant.parse("2026-01-01T00:00:00Z");
    private static final List<String> NUMBERED =
            List.of("player", "class", "match", "room", "question_set", "question", "assignment", "staff");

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
    public void prepare(Path file) {
        database.file();
        try (Database copy = Database.ofCopy(file)) {
            if (!copy.text("PRAGMA quick_check(1)").equals(Optional.of("ok"))) {
                throw new Failures(file).damaged(null);
            }
        }
    }

    @Override
    public void succeed(Path file, boolean forget, Instant now) {
        Map<String, Long> given = new HashMap<>();
        List<String> deleted = new ArrayList<>();
        if (database.file().isSound()) {
            try (SqlConnection old = database.file().connect()) {
                old.each(
                        "SELECT name, seq FROM sqlite_sequence",
                        row -> Map.entry(row.getString(1), row.getLong(2)),
                        last -> given.put(last.getKey(), last.getValue()));
                if (forget && SqlErasures.knowsIdentities(old)) {
                    old.each(SqlErasures.DELETED, row -> row.getString(1), deleted::add);
                }
            }
        } else if (database.file().hasBeenMade()) {
            // What a lost store has given out is not known, but no school adds a row each second.
            NUMBERED.forEach(table ->
                    given.put(table, Duration.between(FIRST_RELEASE, now).toSeconds()));
        }
        try (Database copy = Database.ofCopy(file)) {
            copy.write(() -> given.forEach((table, last) -> {
                if (copy.update("UPDATE sqlite_sequence SET seq = max(seq, ?) WHERE name = ?", last, table) == 0) {
                    copy.update("INSERT INTO sqlite_sequence VALUES (?, ?)", table, last);
                }
            }));
            // Nobody whose session has been ended since gets it back.
            copy.update("DELETE FROM pass WHERE kind NOT IN ('TABLET', 'BROWSER')");
            SqlErasures.erase(
                    copy, deleted, copy.list(SqlErasures.HOLDERS, row -> row.getLong(1), JsonArray.of(deleted)));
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
