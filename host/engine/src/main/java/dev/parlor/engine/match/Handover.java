package dev.parlor.engine.match;

import static java.util.Objects.requireNonNullElse;

import dev.parlor.api.Verdict;
import dev.parlor.engine.load.GameFailure;
import dev.parlor.engine.load.GuardedCall;
import dev.parlor.wording.Wording;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * The meeting point of a game's thread and its host's. Only one of them runs at a time: the game until it asks or
 * ends, and then the host until it has an answer.
 */
final class Handover {
    /** More output than this between two prompts is a loop that would otherwise fill the memory. */
    private static final int MOST_OUTPUT = 5_000_000;

    /** What a move makes up for of that, for each seat. The store keeps all output, and a game must not fill it. */
    private static final int OUTPUT_A_MOVE = 100_000;

    private static final int COST_OF_AN_EVENT = 50;

    /** Unwinds a game whose match is over. It is an Error so that a {@code catch (Exception e)} loop lets it pass. */
    static final class Left extends Error {
        private static final long serialVersionUID = 1;

        Left() {
            super("The player has left", null, false, false);
        }
    }

    /** A move as the game's side takes it. */
    record Arrival(Move.Kind kind, int seat, String typed, TakenReply reply) {}

    // Before Java 24, a virtual thread that waits on a monitor keeps a platform thread to itself.
    private final Semaphore gamesTurn = new Semaphore(0);
    private final Semaphore hostsTurn = new Semaphore(0);

    private final List<Event> events = new ArrayList<>();
    private final Queue<Verdict.Kind> stored = new ArrayDeque<>();
    private final List<Verdict.Kind> verdicts = new ArrayList<>();
    private int output;
    private @Nullable Step step;
    private @Nullable Arrival answer;
    private boolean closed;

    /** Called by the game: adds an event that has so many characters. */
    synchronized void emit(Event event, int size) {
        if (closed) {
            throw new Left();
        }
        events.add(event);
        spend(size);
    }

    /** Called by the game: counts what it has put out. */
    synchronized void spend(int size) {
        output += COST_OF_AN_EVENT + size;
        if (output > MOST_OUTPUT) {
            events.clear();
            end(new GameFailure(Wording.text("fault.endlessOutput")));
            throw new Left();
        }
    }

    /** Called by the game: returns the verdict that stands, which in a replay is the one that was given before. */
    synchronized Verdict.Kind verdict(Verdict.Kind found) {
        Verdict.Kind kind = requireNonNullElse(stored.poll(), found);
        verdicts.add(kind);
        return kind;
    }

    /** Called by the game: passes the turn to the host, and waits for the answer. */
    Arrival ask(List<OpenPrompt> open, Optional<Step.RoundState> round, boolean together, int seats) {
        synchronized (this) {
            if (closed) {
                throw new Left();
            }
            step = new Step(takeEvents(), open, round, together, null);
            output = Math.max(0, output - OUTPUT_A_MOVE * seats);
        }
        hostsTurn.release();
        // Only the host ends a match, and it does so by closing.
        gamesTurn.acquireUninterruptibly();
        return takeAnswer();
    }

    private synchronized Arrival takeAnswer() {
        Arrival given = answer;
        answer = null;
        if (given == null || closed) {
            throw new Left();
        }
        return given;
    }

    /** Called by the game: passes the last turn to the host. */
    synchronized void end(@Nullable GameFailure failure) {
        if (!closed) {
            step = Step.last(takeEvents(), failure);
            closed = true;
            hostsTurn.release();
        }
    }

    /** Called by the host: passes the turn to the game. */
    void answer(Arrival given, List<Verdict.Kind> earlier) {
        synchronized (this) {
            answer = given;
            verdicts.clear();
            stored.clear();
            stored.addAll(earlier);
        }
        gamesTurn.release();
    }

    /** Called by the host: waits for the game's next step, and returns null if it does not come in time. */
    @Nullable
    Step await(Duration patience) {
        try {
            // Counted in short waits, so that a computer which slept meanwhile does not make the game look stuck.
            for (long waits = patience.toMillis() / 100; waits > 0 || GuardedCall.isDebugged(); waits--) {
                if (hostsTurn.tryAcquire(100, TimeUnit.MILLISECONDS)) {
                    return takeStep();
                }
            }
            return null;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("Interrupted while waiting for the game", e);
        }
    }

    private synchronized @Nullable Step takeStep() {
        Step next = step;
        step = null;
        return next;
    }

    synchronized void close() {
        closed = true;
        gamesTurn.release();
    }

    /** Called by the host: returns the verdicts since its last answer. */
    synchronized List<Verdict.Kind> verdicts() {
        return List.copyOf(verdicts);
    }

    private List<Event> takeEvents() {
        List<Event> taken = List.copyOf(events);
        events.clear();
        return taken;
    }
}
