package dev.parlor.core.view;

import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What a seat may know of the others, and do about them.
 *
 * @param together whether the game has had a round or used its stage
 * @param answered how many of those asked have answered, in a round of one reply each; both are 0 otherwise
 * @param timeLeft until the deadline that others are playing to
 * @param moveOn the number to send back to stop waiting for them, if this seat may
 * @param lookAgain when this seat may be allowed more, though nobody has moved
 * @param ledByPlayers whether this seat may have more to do when another player walks off
 */
public record OtherSeats(
        boolean together,
        int answered,
        int asked,
        Optional<Duration> timeLeft,
        OptionalInt moveOn,
        boolean mayResign,
        Optional<Duration> lookAgain,
        boolean ledByPlayers) {
    public static final OtherSeats NONE =
            new OtherSeats(false, 0, 0, Optional.empty(), OptionalInt.empty(), false, Optional.empty(), false);

    /** Returns the number to send back to skip their question, in a round of one reply each. */
    public OptionalInt skip() {
        return asked > 0 ? moveOn : OptionalInt.empty();
    }

    /** Returns the same for someone who only watches. */
    public OtherSeats watching() {
        return new OtherSeats(together, answered, asked, timeLeft, OptionalInt.empty(), false, Optional.empty(), false);
    }
}
