package dev.parlor.launcher.terminal;

import dev.parlor.api.InputException;
import dev.parlor.engine.load.GameFailure;
import dev.parlor.engine.match.Event;
import dev.parlor.engine.match.Question;
import dev.parlor.engine.match.Step;
import dev.parlor.launcher.play.SavedMatch;
import java.time.Duration;
import java.util.List;

/** Plays one match on a display, and keeps its real time. */
public final class Sitting {
    private final SavedMatch match;
    private final Display display;

    public Sitting(SavedMatch match, Display display) {
        this.match = match;
        this.display = display;
    }

    /**
     * Plays until the game ends, which gives true, or the input does.
     *
     * @throws GameFailure if the game fails
     */
    public boolean play() {
        display.begin(match);
        HotSeat seats = new HotSeat(display, match.setup().players());
        // A resumed match first shows all that went before, without its pauses.
        boolean resumed = match.events().size() > match.step().events().size();
        seats.show(match.events().stream()
                .filter(event -> !resumed || !(event instanceof Event.Paused))
                .toList());
        while (true) {
            Step step = match.step();
            if (step.failure() != null) {
                throw step.failure();
            }
            if (step.question() == null) {
                seats.finish();
                match.closingLines().forEach(display::note);
                return true;
            }
            if (!seats.turnTo(step.question().seat()) || !answer(step.question())) {
                if (match.id().isPresent() && !match.isUnsaved()) {
                    display.left("Saved. 'parlor resume' goes on with it.");
                }
                return false;
            }
            // The first event is the reply, which is on the screen already.
            List<Event> events = match.step().events();
            seats.show(events.subList(1, events.size()));
        }
    }

    /** Asks until a reply fits or time runs out, and returns false if the input ends first. */
    private boolean answer(Question question) {
        long shown = System.nanoTime();
        while (true) {
            Typed typed = display.ask(question, question.timeLeft().map(left -> left.minus(since(shown))));
            if (typed == Typed.Nothing.TIME_OUT) {
                match.timeOut();
                return true;
            }
            if (!(typed instanceof Typed.Line line)) {
                return false;
            }
            try {
                match.reply(line.text(), since(shown));
                return true;
            } catch (InputException refusal) {
                display.note(String.valueOf(refusal.getMessage()));
            }
        }
    }

    private static Duration since(long nanoTime) {
        return Duration.ofNanos(System.nanoTime() - nanoTime);
    }
}
