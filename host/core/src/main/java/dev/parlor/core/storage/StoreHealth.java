package dev.parlor.core.storage;

import dev.parlor.core.Log;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Knows whether the store works. The store tells it of each failure, and of each write that succeeds. */
public final class StoreHealth {
    private final Set<StoreFailure.Kind> reported = EnumSet.noneOf(StoreFailure.Kind.class);
    private final List<Consumer<StoreFailure>> listeners = new CopyOnWriteArrayList<>();
    private volatile @Nullable StoreFailure trouble;
    private long writes;

    /** Passes on each kind of failure once, and again if it comes back after a write has succeeded. */
    public void onFailure(Consumer<StoreFailure> listener) {
        listeners.add(listener);
    }

    /** Returns why nothing is being saved, if that is so. */
    public Optional<StoreFailure> trouble() {
        return Optional.ofNullable(trouble);
    }

    public void failed(StoreFailure failure) {
        if (failure.kind() == StoreFailure.Kind.CHANGED_ELSEWHERE) {
            // The store is sound, and whoever met the conflict is told of it.
            Log.warn(failure.getMessage(), failure.getCause());
        } else if (note(failure)) {
            Log.warn(failure.getMessage(), failure.getCause());
            listeners.forEach(listener -> listener.accept(failure));
        }
    }

    public synchronized void wrote() {
        writes++;
        trouble = null;
        reported.clear();
    }

    /** Returns how many commits have changed something. */
    public synchronized long writes() {
        return writes;
    }

    private synchronized boolean note(StoreFailure failure) {
        trouble = failure;
        return reported.add(failure.kind());
    }
}
