package dev.parlor.store;

import dev.parlor.core.storage.TimeStore;
import java.time.Duration;

record SqlTime(Database database) implements TimeStore {
    @Override
    public Kept read() {
        return database.first(
                        "SELECT * FROM server_time",
                        row -> new Kept(Duration.ofMillis(row.getLong(1)), Duration.ofMillis(row.getLong(2))))
                .orElseThrow();
    }

    @Override
    public void write(Kept kept) {
        database.update(
                "UPDATE server_time SET millis = max(millis, ?), last_deadline = max(last_deadline, ?)",
                kept.time().toMillis(),
                kept.lastDeadline().toMillis());
    }
}
