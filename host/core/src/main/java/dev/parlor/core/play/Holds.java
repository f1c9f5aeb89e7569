package dev.parlor.core.play;

import dev.parlor.core.view.Scene;
import dev.parlor.core.view.Turn;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What one seat must sit through before it sees the latest step: pauses, misses and waits to be ready. */
final class Holds {
    enum Reason {
        PAUSE,
        MISS,
        READY
    }

    private record Hold(Reason reason, Optional<Duration> length, Scene scene) {}

    private final Deque<Hold> holds = new ArrayDeque<>();
    private @Nullable Duration firstSeen;

    void add(Reason reason, Optional<Duration> length, Scene scene) {
        holds.add(new Hold(reason, length, scene));
    }

    /** Returns what the seat is held for, if it is. A hold's time starts when the seat first sees it. */
    Optional<Turn> turn(Duration now) {
        while (!holds.isEmpty()) {
            Hold hold = holds.element();
            firstSeen = firstSeen == null ? now : firstSeen;
            Duration passed = now.minus(firstSeen);
            Optional<Duration> left = hold.length().map(length -> length.minus(passed));
            if (left.isEmpty() || left.get().compareTo(Duration.ZERO) > 0) {
                return Optional.of(
                        switch (hold.reason()) {
                            case PAUSE -> new Turn.Paused(left.orElseThrow());
                            case MISS -> new Turn.Missed(left);
                            case READY -> new Turn.Ready();
                        });
            }
            next();
        }
        return Optional.empty();
    }

    /** Returns how long the game's own pauses last in all. */
    Duration pauses() {
        return holds.stream()
                .filter(hold -> hold.reason() == Reason.PAUSE)
                .flatMap(hold -> hold.length().stream())
                .reduce(Duration.ZERO, Duration::plus);
    }

    Optional<Scene> scene() {
        return holds.isEmpty() ? Optional.empty() : Optional.of(holds.element().scene());
    }

    /** Ends the first hold, unless it is the game's own pause. Returns whether it did. */
    boolean release() {
        boolean released = !holds.isEmpty() && holds.element().reason() != Reason.PAUSE;
        if (released) {
            next();
        }
        return released;
    }

    /** Forgets what a player has sat through before, and returns whether they were last asked to be ready. */
    boolean forget() {
        boolean ready = !holds.isEmpty() && holds.getLast().reason() == Reason.READY;
        while (holds.size() > (ready ? 1 : 0)) {
            next();
        }
        return ready;
    }

    void clear() {
        holds.clear();
        firstSeen = null;
    }

    private void next() {
        holds.remove();
        firstSeen = null;
    }
}
