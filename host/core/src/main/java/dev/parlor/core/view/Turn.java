package dev.parlor.core.view;

import dev.parlor.engine.match.OpenPrompt;
import java.time.Duration;
import java.util.Optional;

/** What a seat is waiting for. */
public sealed interface Turn {

    /** The seat's own reply. When the time left has passed, look again. */
    record Asked(OpenPrompt question, Optional<Duration> timeLeft) implements Turn {}

    /** The end of a pause. When the time left has passed, look again. */
    record Paused(Duration timeLeft) implements Turn {}

    /** The player to go on from a miss, or from the last position of a board. Under a clock it also ends by itself. No play time passes meanwhile. */
    record Missed(Optional<Duration> timeLeft) implements Turn {}

    /** The player to say that they are ready for a clock to start. */
    record Ready() implements Turn {}

    /** The reply of another seat, which in a round is the first of several, or of the leader at the stage. */
    record Waiting(int seat, String player) implements Turn {}

    /** Everyone to go on at once: at the end of a count of three, or without one when the leader ends a pause. */
    record Standstill(Optional<Duration> count) implements Turn {}

    /** Nothing more. */
    record Over(Ending ending) implements Turn {}
}
