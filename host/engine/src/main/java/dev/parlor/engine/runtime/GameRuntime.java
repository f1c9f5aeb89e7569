package dev.parlor.engine.runtime;

import dev.parlor.api.InputException;
import dev.parlor.api.Text;
import dev.parlor.engine.load.Catalog;
import dev.parlor.engine.load.GameFailure;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.match.OptionValue;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Runs the installed games' code. Only plain data crosses it, so the host holds no class or parser of a game. It is
 * thread-safe.
 */
public interface GameRuntime {
    /** Returns what is installed now. */
    Catalog catalog();

    /** Finds a game as it was in the jar with a hash, if that has been kept. It throws a {@link GameFailure} if it cannot load. */
    default Optional<InstalledGame> edition(String id, String hash) {
        return Optional.empty();
    }

    /** Returns whether the jar with a hash has been kept. */
    default boolean keeps(String hash) {
        return false;
    }

    /** Deletes the kept jars that are neither installed nor among these hashes. */
    default void collect(Set<String> needed) {}

    /** Builds each mode's classes, and throws a {@link GameFailure} if that cannot be done. */
    void checkWiring(InstalledGame game);

    /**
     * Checks a mode's options, and fills in the defaults.
     *
     * @throws InputException if the mode is unknown, or an option is unknown, missing or refused
     * @throws GameFailure if the game cannot be loaded, or a parser fails
     */
    PreparedMode prepare(InstalledGame game, String mode, Map<String, OptionValue> options);

    /** Returns why each game that is switched off is so, by its id. */
    default Map<String, Text> switchedOff() {
        return Map.of();
    }

    /** Gives a game that was switched off another chance. */
    default void switchOn(String id) {}
}
