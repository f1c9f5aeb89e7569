package dev.parlor.engine.match;

import dev.parlor.engine.load.GameFailure;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a game did until it next needed a player. A step with no open prompt is the match's last.
 *
 * @param open the prompts that are waiting, in seat order
 * @param together whether the game has had a round or used its stage
 * @param failure why the match ended early, if it did
 */
public record Step(
        List<Event> events,
        List<OpenPrompt> open,
        Optional<RoundState> round,
        boolean together,
        @Nullable GameFailure failure) {

    /**
     * The round that the open prompts belong to.
     *
     * @param number that of its first prompt
     * @param seats how many it has asked
     * @param repeats whether it has asked any of them twice
     */
    public record RoundState(int number, int seats, boolean repeats) {}

    public static Step last(List<Event> events, @Nullable GameFailure failure) {
        return new Step(events, List.of(), Optional.empty(), false, failure);
    }

    Step with(List<Event> all, @Nullable GameFailure why) {
        return new Step(List.copyOf(all), open, round, together, why);
    }

    /** Returns the first prompt that is waiting, which outside a round is the only one. */
    public @Nullable OpenPrompt question() {
        return open.isEmpty() ? null : open.get(0);
    }

    public Optional<OpenPrompt> promptOf(int seat) {
        for (OpenPrompt prompt : open) {
            if (prompt.seat() == seat || seat == Move.FIRST_ASKED) {
                return Optional.of(prompt);
            }
        }
        return Optional.empty();
    }

    /** Returns whether the game reached its own end. */
    public boolean finished() {
        return open.isEmpty() && failure == null;
    }
}
