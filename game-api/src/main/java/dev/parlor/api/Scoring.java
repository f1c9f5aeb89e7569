package dev.parlor.api;

import java.util.List;

/**
 * Prices attempts. Guice builds it and the host applies it in {@link Player#record}, so that a player or a teacher can
 * swap one scoring for another. It is a pure function of its arguments.
 */
public interface Scoring {
    /**
     * Returns what an attempt gains, or a negative number for what it costs.
     *
     * @param earlier the same player's earlier attempts in this match, oldest first
     */
    int points(Attempt attempt, List<Attempt> earlier);
}
