package dev.parlor.core.backup;

import java.nio.file.Path;
import java.time.Instant;

/** Copies of the store's file. */
public interface StoreCopies {

    /** Writes the store as it is at one moment into an empty file, while others go on using it. It needs no room in the home. */
    void copyTo(Path file);

    /** Returns whether a file is a store in which every page is in order. */
    boolean isSound(Path file);

    /** Returns whether a file is a copy of this store, from any time. */
    boolean isKin(Path file);

    /** Checks a copy and brings it up to date, or throws a {@link dev.parlor.core.storage.StoreFailure}. A missing one is made empty. */
    void prepare(Path file);

    /**
     * Makes a copy fit to take the closed store's place, so that no id which that has given out is given again.
     *
     * @param restorer the id of the account that asked for it
     */
    void succeed(Path file, Backups.Kind kind, long restorer, Instant now);

    /** Returns whether any program has the store open. A damaged one is not in use. */
    boolean isInUse();

    /** Deletes the pictures and files that nothing uses. */
    void collect();
}
