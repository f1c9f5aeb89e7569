package dev.parlor.launcher.web;

import static java.util.Objects.requireNonNull;

import dev.parlor.api.InputException;
import dev.parlor.engine.load.GameFailure;
import dev.parlor.engine.match.Event;
import dev.parlor.engine.match.Question;
import dev.parlor.engine.match.Settings;
import dev.parlor.engine.match.Step;
import dev.parlor.launcher.home.Log;
import dev.parlor.launcher.play.SavedMatch;
import dev.parlor.launcher.store.Origin;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A match in memory, on the server's clock. A prompt's time starts when it is first sent to its seat, and its deadline
 * is applied when anyone next looks, so a sleeping tablet loses one question and not all of them.
 */
final class LiveMatch {
    /**
     * What a seat may see now.
     *
     * @param question the prompt, if it is this seat's and no pause stands before it
     * @param millis how long until the pause ends or the prompt times out, and otherwise negative
     */
    record View(
            List<Event> events,
            @Nullable Question question,
            long millis,
            @Nullable String waitingFor,
            List<String> closingLines,
            boolean over) {}

    final long id;
    final Origin origin;
    final Settings settings;
    final List<String> players;

    private final SavedMatch match;
    private final Consumer<LiveMatch> onStep;
    private @Nullable Long firstShown;
    private boolean closed;
    private volatile long lastUsed = System.nanoTime();
    private volatile boolean over;
    private volatile @Nullable Long deadline;

    LiveMatch(long id, SavedMatch match, Consumer<LiveMatch> onStep) {
        this.id = id;
        this.match = match;
        this.onStep = onStep;
        this.origin = match.origin();
        this.settings = match.settings();
        this.players = match.setup().players();
        stepped();
    }

    synchronized View view(int seat) {
        lastUsed = System.nanoTime();
        applyDeadline();
        Step step = match.step();
        Question question = step.question();
        List<Event> events = match.events();
        if (question == null) {
            List<String> closing = step.failure() == null
                    ? match.closingLines()
                    : List.of(apology(settings.game().info().title()));
            return new View(of(seat, events), null, -1, null, closing, true);
        }
        if (question.seat() != seat) {
            return new View(of(seat, events), null, -1, players.get(question.seat()), List.of(), false);
        }
        long shown = firstShown == null ? System.nanoTime() : firstShown;
        firstShown = shown;
        long elapsed = (System.nanoTime() - shown) / 1_000_000;
        long paused = 0;
        for (int i = events.size() - step.events().size(); i < events.size(); i++) {
            paused += events.get(i) instanceof Event.Paused pause
                    ? pause.duration().toMillis()
                    : 0;
            if (paused > elapsed) {
                return new View(of(seat, events.subList(0, i)), null, paused - elapsed, null, List.of(), false);
            }
        }
        if (question.timeLeft().isEmpty()) {
            return new View(of(seat, events), question, -1, null, List.of(), false);
        }
        long allowed = paused + question.timeLeft().get().toMillis();
        deadline = shown + allowed * 1_000_000;
        return new View(of(seat, events), question, Math.max(0, allowed - elapsed), null, List.of(), false);
    }

    /**
     * Takes a reply to the prompt with this number. Any other is late or a double tap, and is dropped.
     *
     * @throws InputException if the reply does not fit
     */
    synchronized void reply(int seat, long number, String typed) {
        Question question = view(seat).question();
        if (question == null || question.number() != number || closed) {
            return;
        }
        if (number >= Limits.REPLIES_A_MATCH) {
            throw new InputException("This match has had as many replies as one can. Start another.");
        }
        Duration took = Duration.ofNanos(System.nanoTime() - requireNonNull(firstShown));
        for (Event event : match.step().events()) {
            took = event instanceof Event.Paused pause ? took.minus(pause.duration()) : took;
        }
        match.reply(typed, took);
        stepped();
    }

    /** Returns whether the store lacks a step, because it failed or another launcher has played on. */
    synchronized boolean isUnsaved() {
        return match.isUnsaved();
    }

    /** A failure's own words may quote an answer, so a pupil gets these. */
    static String apology(String title) {
        return title + " has stopped working. Sorry! The details are in Parlor's log.";
    }

    boolean isLate() {
        Long due = deadline;
        return due != null && System.nanoTime() - due >= 0;
    }

    synchronized void applyDeadline() {
        if (isLate() && !closed) {
            match.timeOut();
            stepped();
        }
    }

    long lastUsed() {
        return lastUsed;
    }

    /** A match that is over is kept only until its players have seen the end. */
    boolean isIdle() {
        return System.nanoTime() - lastUsed > Limits.IDLE.toNanos() / (over ? 10 : 1);
    }

    synchronized void close() {
        closed = true;
        match.close();
    }

    private void stepped() {
        firstShown = null;
        deadline = null;
        over = match.step().question() == null;
        GameFailure failure = match.step().failure();
        if (failure != null) {
            Log.warn(String.valueOf(failure.getMessage()), failure.getCause());
        }
        onStep.accept(this);
    }

    private static List<Event> of(int seat, List<Event> events) {
        return events.stream().filter(event -> event.seat() == seat).toList();
    }
}
