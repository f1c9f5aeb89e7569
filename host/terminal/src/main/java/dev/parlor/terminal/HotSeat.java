package dev.parlor.terminal;

import dev.parlor.api.InputException;
import dev.parlor.core.play.MatchDriver;
import dev.parlor.core.storage.StoreFailure;
import dev.parlor.core.view.Ending;
import dev.parlor.core.view.SeatView;
import dev.parlor.core.view.Turn;
import dev.parlor.engine.load.GameFailure;
import dev.parlor.engine.match.Event;
import dev.parlor.terminal.io.Display;
import dev.parlor.terminal.io.Typed;
import dev.parlor.terminal.report.EndingText;
import dev.parlor.wording.BadInput;
import dev.parlor.wording.GameWords;
import dev.parlor.wording.Language;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Plays one match on a display. Each seat sees its own output, and only after a hand-over if it has anything to hide. */
final class HotSeat {
    /** A display waits in whole milliseconds, and must not come back just before the time is up. */
    private static final Duration ROUND_UP = Duration.ofMillis(1);

    private final MatchDriver driver;
    private final Display display;
    private final List<String> players;
    private final Map<Integer, Integer> shown = new HashMap<>();
    private final String advice;
    private final Language reader;
    private int inFront;
    private boolean together;

    /** The advice is for someone who leaves in the middle. */
    HotSeat(MatchDriver driver, Display display, String advice, Language reader) {
        this.reader = reader;
        this.advice = advice;
        this.driver = driver;
        this.display = display;
        this.players = driver.heading().players();
    }

    /**
     * Plays until the game ends, which gives true, or the input does.
     *
     * @throws GameFailure if the game fails
     */
    boolean play() {
        display.begin(driver.heading());
        if (players.size() > 1) {
            bringForward(driver.seatAsked().orElse(0));
        }
        while (true) {
            together |= driver.isTogether();
            SeatView view = show();
            if (view.turn() instanceof Turn.Over over) {
                finish(view, over.ending());
                return true;
            }
            if (!takeTurn(view)) {
                if (driver.unsaved().isEmpty()) {
                    display.left(advice);
                }
                return false;
            }
        }
    }

    /** Shows what is new to the seat in front, and sits through its pauses. */
    private SeatView show() {
        while (true) {
            driver.readsIn(inFront, reader);
            SeatView view = driver.view(inFront);
            if (driver.unsaved()
                    .filter(failure -> failure.kind() == StoreFailure.Kind.CHANGED_ELSEWHERE)
                    .isPresent()) {
                throw new BadInput("resume.elsewhere");
            }
            int step = view.scene().step();
            int seen = Math.min(step, shown.getOrDefault(inFront, 0));
            display.show(view.scene(), driver.transcript(inFront).subList(seen, step));
            shown.merge(inFront, step, Math::max);
            if (view.turn() instanceof Turn.Paused paused) {
                display.pause(paused.timeLeft().plus(ROUND_UP));
            } else if (view.turn() instanceof Turn.Missed) {
                // The transcript keeps a miss in view.
                driver.goOn(inFront);
            } else {
                return view;
            }
        }
    }

    /** Returns false if the input ends. */
    private boolean takeTurn(SeatView view) {
        Turn turn = view.turn();
        if (turn instanceof Turn.Ready) {
            boolean ready = display.awaitReady(view.ranking());
            driver.goOn(inFront);
            return ready;
        }
        if (turn instanceof Turn.Waiting next) {
            boolean taken =
                    next.seat() == Event.STAGE || driver.sharesBoard(inFront) || display.handOver(next.player());
            if (taken) {
                bringForward(next.seat());
            }
            return taken;
        }
        Turn.Asked asked = (Turn.Asked) turn;
        Typed typed = display.ask(asked.question(), asked.timeLeft().map(ROUND_UP::plus));
        if (typed instanceof Typed.Line line) {
            try {
                driver.reply(inFront, asked.question().number(), line.text());
            } catch (InputException refusal) {
                display.refuse(asked.question(), line.text(), reader.words(refusal));
            }
        } else if (typed == Typed.Nothing.TIME_OUT && asked.question().prompt().takesDraft()) {
            driver.reply(inFront, asked.question().number(), "");
        }
        return typed != Typed.Nothing.END_OF_INPUT;
    }

    /** The match is over, so the other seats have nothing left to hide. */
    private void finish(SeatView view, Ending ending) {
        if (ending.state().isFailure()) {
            throw new GameFailure(ending.failure()).with(view.match().wording());
        }
        for (int seat = 0; seat < players.size(); seat++) {
            if (seat != view.seat() && hasNews(seat)) {
                bringForward(seat);
                show();
            }
        }
        if (together && players.size() > 1) {
            List<SeatView> seats =
                    IntStream.range(0, players.size()).mapToObj(driver::view).toList();
            EndingText.standings(seats).forEach(line -> display.note(reader.words(line)));
        }
        EndingText.lines(view, ending).forEach(line -> display.note(reader.words(line)));
    }

    private boolean hasNews(int seat) {
        GameWords words = driver.heading().words(Language.ROOT);
        return driver.transcript(seat).stream()
                .skip(shown.getOrDefault(seat, 0))
                .anyMatch(event -> !event.lines(words).isEmpty());
    }

    private void bringForward(int seat) {
        inFront = seat;
        display.introduce(seat == Event.STAGE ? reader.words("seats.everyone") : players.get(seat));
    }
}
