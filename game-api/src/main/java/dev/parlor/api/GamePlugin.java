package dev.parlor.api;

import com.google.inject.Module;

/**
 * A game as the host finds it: the class that {@code META-INF/services/dev.parlor.api.GamePlugin} names.
 *
 * <p>It is public, has a public constructor without arguments, and is cheap to make, since listing the installed games
 * makes every one.
 */
public interface GamePlugin {
    /** Describes the game and its modes. It returns promptly, and the same on every call. */
    GameInfo info();

    /**
     * Binds what the game's {@link Game} and {@link Scoring} classes ask for. The host calls it before the first
     * match, and never for a listing. Matches may run side by side, so a singleton is immutable or thread-safe.
     */
    default Module module() {
        return binder -> {};
    }
}
