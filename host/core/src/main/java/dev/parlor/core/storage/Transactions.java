package dev.parlor.core.storage;

import java.util.function.Supplier;

/** Groups calls to the store. A call that writes outside a group is a transaction of its own. */
public interface Transactions {
    /**
     * Does the work whole or not at all, and returns once it is on the disk. The work may run on another thread, so it
     * must not enter a command queue.
     */
    <T> T run(Supplier<T> work);

    /** As {@link #run}, for work without a result. */
    default void write(Runnable work) {
        run(() -> {
            work.run();
            return true;
        });
    }
}
