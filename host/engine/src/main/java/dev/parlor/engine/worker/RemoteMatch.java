package dev.parlor.engine.worker;

import static java.util.Objects.requireNonNull;

import dev.parlor.api.InputException;
import dev.parlor.api.Text;
import dev.parlor.engine.load.GameFailure;
import dev.parlor.engine.match.Event;
import dev.parlor.engine.match.Journal;
import dev.parlor.engine.match.Move;
import dev.parlor.engine.match.Result;
import dev.parlor.engine.match.RulesChanged;
import dev.parlor.engine.match.RunningMatch;
import dev.parlor.engine.match.Setup;
import dev.parlor.engine.match.Step;
import dev.parlor.engine.skill.Recall;
import dev.parlor.wording.Failure;
import dev.parlor.wording.Wording;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A match that runs in a worker. It keeps its own journal, from which a new worker takes the match up. */
final class RemoteMatch implements RunningMatch {

    private static final AtomicLong NUMBERS = new AtomicLong();

    private final long number = NUMBERS.incrementAndGet();
    private final RemoteMode mode;
    private final Setup setup;
    private final List<Move> moves = new ArrayList<>();
    private Message.State state = failed(null);
    private @Nullable WorkerProcess home;
    private boolean closed;

    private RemoteMatch(RemoteMode mode, Setup setup) {
        this.mode = mode;
        this.setup = setup;
        mode.worker().hold();
    }

    static RemoteMatch start(RemoteMode mode, Setup setup) {
        RemoteMatch match = new RemoteMatch(mode, setup);
        Optional<Text> off = mode.worker().switchedOff(mode.game().id());
        if (off.isPresent()) {
            Text why = Wording.text("fault.keepsFailing", mode.game().titleText(), off.get());
            match.take(failed(GameFailure.switchedOff(why).with(mode.wording())));
        } else {
            match.advance(process -> match.open(process, List.of(), false));
        }
        return match;
    }

    static RemoteMatch replay(RemoteMode mode, Journal journal, Consumer<Event> events) {
        RemoteMatch match = new RemoteMatch(mode, journal.setup());
        try {
            match.advance(process -> match.open(process, journal.moves(), true));
        } catch (RulesChanged e) {
            match.close();
            throw e;
        }
        match.state.events().forEach(events);
        return match;
    }

    @Override
    public Step step() {
        return state.step();
    }

    @Override
    public Step make(Move move) {
        return play(move, false);
    }

    @Override
    public boolean repeat(Move move) {
        int before = moves.size();
        if (!step().open().isEmpty()) {
            play(move, true);
        }
        return moves.size() > before;
    }

    @Override
    public boolean usedUndo() {
        return state.usedUndo();
    }

    @Override
    public List<Move> moves() {
        return Collections.unmodifiableList(moves);
    }

    @Override
    public Set<Recall.Part> asked() {
        return state.asked();
    }

    @Override
    public Result result() {
        GameFailure failure = step().failure();
        if (failure != null) {
            throw failure;
        }
        return requireNonNull(state.result());
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // a game that will not leave holds nobody up
    public void close() {
        if (!closed) {
            closed = true;
            mode.worker().release();
            if (home != null && home.isRunning()) {
                home.send(new Message.Close(number));
            }
        }
    }

    private Step play(Move move, boolean repeated) {
        int before = moves.size();
        advance(process -> {
            if (!process.equals(home)) {
                takeUp(process);
            }
            return (Message.State) process.call(new Message.Play(number, move, repeated));
        });
        if (step().failure() != null && moves.size() == before) {
            // The move that a game dies of is saved, like one that it throws at.
            moves.add(move);
        }
        return step();
    }

    private void takeUp(WorkerProcess process) {
        try {
            Message.State opened = open(process, moves, true);
            GameFailure failure = opened.step().failure();
            if (failure != null) {
                throw failure;
            }
            RulesChanged.unlessAsked(Event.Keyed.awaited(step().events()), opened.events());
        } catch (RulesChanged | InputException e) {
            throw new GameFailure(Failure.textOf(e));
        }
    }

    private Message.State open(WorkerProcess process, List<Move> played, boolean withEvents) {
        Journal journal = new Journal(
                mode.game().id(), mode.mode().revision(), mode.mode().id(), Map.of(), setup, played);
        Message.State opened =
                (Message.State) mode.call(process, new Message.Open(mode.key(), number, journal, withEvents));
        home = process;
        return opened;
    }

    /** Takes the state that some work leads to, or the failure that it meets. */
    private void advance(Function<WorkerProcess, Message.State> work) {
        try {
            take(mode.worker().call(work));
        } catch (GameFailure failure) {
            take(failed(failure.in(Wording.text("match.stopped", mode.game().titleText()))
                    .with(mode.wording())));
        }
    }

    private void take(Message.State next) {
        state = next;
        moves.addAll(state.moves());
        if (step().open().isEmpty()) {
            mode.worker().ended(mode.game().id(), step().failure());
            close();
        }
    }

    private static Message.State failed(@Nullable GameFailure failure) {
        return new Message.State(Step.last(List.of(), failure), List.of(), List.of(), false, Set.of(), null);
    }
}
