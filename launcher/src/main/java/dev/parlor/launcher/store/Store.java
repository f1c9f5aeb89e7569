package dev.parlor.launcher.store;

import java.nio.file.Path;
import java.util.function.Supplier;

/** The open database, by subject. Any call may throw a {@link StoreException}. It is thread-safe. */
public final class Store implements AutoCloseable {
    private final Database database;

    private Store(Database database) {
        this.database = database;
    }

    /** Opens the file, and makes it on first use. */
    public static Store open(Path file, Path cache) {
        NativeLibrary.keepIn(cache);
        return new Store(Opening.open(file));
    }

    /** Does the work as one commit, or not at all. */
    public <T> T transaction(Supplier<T> work) {
        return database.transaction(work);
    }

    public Players players() {
        return new Players(database);
    }

    public Saves saves() {
        return new Saves(database);
    }

    public History history() {
        return new History(database);
    }

    public Skills skills() {
        return new Skills(database);
    }

    public Pupils pupils() {
        return new Pupils(database);
    }

    public Rooms rooms() {
        return new Rooms(database);
    }

    public Leagues leagues() {
        return new Leagues(database);
    }

    @Override
    public void close() {
        database.close();
    }
}
