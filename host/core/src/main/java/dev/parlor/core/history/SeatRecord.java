package dev.parlor.core.history;

import dev.parlor.core.rules.MatchRules;
import java.time.OffsetDateTime;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/**
 * One seat at one stored match.
 *
 * @param playerId 0 for a guest
 * @param outcome in the game's words, or empty
 * @param started by the clock on the wall then
 * @param code the share code, once the match has one
 */
public record SeatRecord(
        long match,
        int seat,
        String game,
        String title,
        String mode,
        long playerId,
        String player,
        int score,
        String outcome,
        MatchState state,
        boolean ranked,
        OffsetDateTime started,
        MatchRules rules,
        @Nullable String code) {
    public boolean finished() {
        return state == MatchState.FINISHED;
    }

    public boolean open() {
        return state == MatchState.OPEN;
    }

    /** Returns the date and minute of its start. */
    public String when() {
        return started.toLocalDate() + " " + started.toLocalTime().truncatedTo(ChronoUnit.MINUTES);
    }
}
