package dev.parlor.launcher.terminal;

import dev.parlor.api.InputException;
import dev.parlor.engine.load.GameFailure;
import dev.parlor.engine.match.Question;
import dev.parlor.engine.match.Session;
import dev.parlor.engine.match.Step;
import java.time.Duration;

/** Plays one match on a display, and keeps its real time. */
public final class Sitting {
    private final Session session;
    private final LineDisplay display;

    public Sitting(Session session, LineDisplay display) {
        this.session = session;
        this.display = display;
    }

    /**
     * Plays until the game ends, which gives true, or the input does.
     *
     * @throws GameFailure if the game fails
     */
    public boolean play() {
        HotSeat seats = new HotSeat(display, session.setup().players());
        while (true) {
            Step step = session.step();
            seats.show(step.events());
            if (step.failure() != null) {
                throw step.failure();
            }
            if (step.question() == null) {
                seats.finish();
                return true;
            }
            if (!seats.turnTo(step.question().seat()) || !answer(step.question())) {
                return false;
            }
        }
    }

    /** Asks until a reply fits or time runs out, and returns false if the input ends first. */
    private boolean answer(Question question) {
        long shown = System.nanoTime();
        while (true) {
            Typed typed = display.ask(question, question.timeLeft().map(left -> left.minus(since(shown))));
            if (typed == Typed.Nothing.TIME_OUT) {
                session.timeOut();
                return true;
            }
            if (!(typed instanceof Typed.Line line)) {
                return false;
            }
            try {
                session.reply(line.text(), since(shown));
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
