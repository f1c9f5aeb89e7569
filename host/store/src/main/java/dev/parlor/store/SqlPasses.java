package dev.parlor.store;

import dev.parlor.school.passes.PassStore;
import dev.parlor.school.passes.Passes;
import java.time.Instant;
import java.util.Optional;

record SqlPasses(Database database) implements PassStore {
    @Override
    public void add(String hash, Passes.Kind kind, long subject, Instant now) {
        database.write(() -> {
            database.update(
                    "DELETE FROM pass WHERE kind = ? AND (kind <> 'INVITATION' OR subject = ?) AND expires <= ?",
                    kind,
                    subject,
                    now.toEpochMilli());
            database.update(
                    "INSERT OR REPLACE INTO pass VALUES (?, ?, ?, ?)",
                    hash,
                    kind,
                    subject,
                    now.plus(kind.life()).toEpochMilli());
        });
    }

    @Override
    public Optional<Long> find(String hash, Passes.Kind kind, Instant now) {
        return database.number(
                "SELECT subject FROM pass WHERE hash = ? AND kind = ? AND expires - ? BETWEEN 1 AND ?",
                hash,
                kind,
                now.toEpochMilli(),
                kind.life().multipliedBy(2).toMillis());
    }

    @Override
    public boolean remove(String hash) {
        return database.update("DELETE FROM pass WHERE hash = ?", hash) > 0;
    }

    @Override
    public void removeAll(Passes.Kind kind, long subject) {
        database.update("DELETE FROM pass WHERE kind = ? AND subject = ?", kind, subject);
    }
}
