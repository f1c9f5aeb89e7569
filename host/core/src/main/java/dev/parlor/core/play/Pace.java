package dev.parlor.core.play;

import dev.parlor.core.players.Particulars;
import dev.parlor.engine.match.OpenPrompt;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * How the clocks of a match run for the children at it. The game sees its own times, and needs to know nothing of this.
 *
 * @param extraTime in per cent
 * @param untimed whether no prompt ever runs out
 */
public record Pace(int extraTime, boolean untimed) {
    public static final Pace USUAL = new Pace(0, false);

    /** What a reply without a clock costs of the game's time, so that a game which only its clock ends still has an end. */
    private static final Duration LONGEST_UNTIMED = Duration.ofSeconds(5);

    private static final Duration MOMENT = Duration.ofMillis(1);

    /** Where children share a clock, all get the most time that any has, so that it singles nobody out. */
    static Pace of(List<Particulars> players, boolean alone) {
        int most = 0;
        for (Particulars player : players) {
            most = Math.max(most, player.extraTime());
        }
        return new Pace(most, alone && players.size() == 1 && players.get(0).untimed());
    }

    public Duration stretch(Duration time) {
        return extraTime == 0 ? time : time.multipliedBy(100L + extraTime).dividedBy(100);
    }

    /** Returns how long a player really has for a prompt. */
    Optional<Duration> allowed(OpenPrompt prompt) {
        return prompt.timeLeft()
                .filter(left -> !untimed || left.compareTo(MOMENT) <= 0)
                .map(this::stretch);
    }

    /** Returns what the game is told of the time that a prompt has been open. */
    Duration told(OpenPrompt prompt, Duration real) {
        return prompt.timeLeft()
                .filter(left -> allowed(prompt).isEmpty())
                .map(left -> Collections.min(List.of(real, LONGEST_UNTIMED, left.minus(MOMENT))))
                .orElse(extraTime == 0 ? real : real.multipliedBy(100).dividedBy(100L + extraTime));
    }
}
