package dev.parlor.core.view;

import dev.parlor.api.Text;
import dev.parlor.core.rewards.Badge;
import dev.parlor.core.rules.Ranking;
import dev.parlor.engine.match.ScoringChoice;
import dev.parlor.wording.GameWords;
import java.util.List;
import java.util.Optional;

/**
 * How a match ended for one seat. It is stored, and so reads the same at any later time.
 *
 * @param outcome as {@link dev.parlor.api.Outcome} words it, or empty
 * @param timedOut whether the match ended at a deadline of this seat
 * @param badges those that the match brought
 * @param failure why the game failed, or empty. It may quote an answer, so a pupil in a browser is not shown it.
 */
public record Ending(
        State state,
        String outcome,
        boolean timedOut,
        ScoringChoice scoring,
        Ranking ranking,
        Optional<DailyResult> daily,
        Optional<String> code,
        List<Badge> badges,
        Text failure) {
    public enum State {
        FINISHED,
        /** Finished, but the game's last words are held back while others in the room still play. */
        HELD,
        /** Unfinished, in a room that has closed or with a player who was removed. */
        STOPPED,
        /** The player has left, and the others play on. */
        RESIGNED,
        FAILED,
        /** The game was not run, since it stopped responding earlier. */
        SWITCHED_OFF,
        /** The game no longer plays the match as it did. */
        CHANGED;

        public boolean isFailure() {
            return this == FAILED || this == SWITCHED_OFF || this == CHANGED;
        }
    }

    /** The ending of a match that did not reach its own. */
    public static Ending early(State state, Text failure) {
        return new Ending(
                state,
                "",
                false,
                ScoringChoice.OWN,
                Ranking.NONE,
                Optional.empty(),
                Optional.empty(),
                List.of(),
                failure);
    }

    public static Ending early(State state) {
        return early(state, Text.literal(""));
    }

    Ending worded(GameWords words) {
        return new Ending(
                state, outcome, timedOut, scoring, ranking, daily, code, badges, Text.literal(words.printed(failure)));
    }

    Ending withDaily(Optional<DailyResult> result) {
        return new Ending(state, outcome, timedOut, scoring, ranking, result, code, badges, failure);
    }

    public Ending held() {
        return new Ending(State.HELD, outcome, timedOut, scoring, ranking, daily, code, badges, failure);
    }

    public Ending withBadges(List<Badge> earned) {
        return new Ending(state, outcome, timedOut, scoring, ranking, daily, code, earned, failure);
    }
}
