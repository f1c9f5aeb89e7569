package dev.parlor.store;

import dev.parlor.school.staff.Trail;
import java.time.Instant;
import java.util.List;

record SqlTrail(Database database) implements Trail.Store {
    @Override
    public void add(Trail.Entry entry) {
        database.update(
                "INSERT INTO trail VALUES (?, ?, ?, ?)",
                entry.at().toEpochMilli(),
                entry.who(),
                entry.deed(),
                entry.what());
    }

    @Override
    public List<Trail.Entry> latest(long after, int limit) {
        return database.list(
                "SELECT * FROM trail ORDER BY rowid DESC LIMIT ? OFFSET ?",
                row -> new Trail.Entry(
                        Instant.ofEpochMilli(row.getLong(1)),
                        row.getString(2),
                        Trail.Deed.valueOf(row.getString(3)),
                        row.getString(4)),
                limit,
                after);
    }
}
