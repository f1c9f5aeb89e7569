package dev.parlor.engine.match;

import static java.util.Objects.requireNonNullElse;

import dev.parlor.api.GameInfo;
import dev.parlor.api.InputException;
import dev.parlor.api.Mode;
import dev.parlor.api.Text;
import dev.parlor.api.Tone;
import dev.parlor.engine.load.GameFailure;
import dev.parlor.engine.load.GuardedCall;
import dev.parlor.engine.load.ModeInfo;
import dev.parlor.engine.load.StuckThreads;
import dev.parlor.engine.skill.Recall;
import dev.parlor.engine.text.SafeText;
import dev.parlor.wording.BadInput;
import dev.parlor.wording.Wording;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A running match in this process. The game runs on a thread of its own, and only inside these calls. */
public final class Session implements RunningMatch {

    private final Settings settings;
    private final Setup setup;
    private final List<Move> moves = new ArrayList<>();
    private Run run;

    private boolean undone;
    private boolean movedBookmark;
    private Step step = Step.last(List.of(), null);

    /** One call of the game's {@code play}. Taking a reply back starts another. */
    private record Run(Handover handover, Table table, Thread thread) {
        static Run of(Settings settings, Setup setup, int firstQuestion) {
            Handover handover = new Handover();
            Table table = new Table(settings, setup, handover, firstQuestion);
            return new Run(handover, table, GuardedCall.thread(settings.game().loader(), table));
        }
    }

    private Session(Settings settings, Setup setup, int firstQuestion) {
        this.settings = settings;
        this.setup = setup;

        this.run = Run.of(settings, setup, firstQuestion);
    }

    /** Starts a match and runs it to its first step. */
    public static Session start(Settings settings, Setup setup) {
        return start(settings, setup, 0);
    }

    private static Session start(Settings settings, Setup setup, int firstQuestion) {
        if (setup.players().size() < settings.mode().seats()
                || setup.players().size() > settings.mode().mostSeats()) {
            throw new IllegalArgumentException("The mode cannot seat " + setup.players());
        }
        Session session = new Session(settings, setup, firstQuestion);
        try {
            StuckThreads.admit(settings.game());
            session.run.thread().start();
            session.await(List.of());
        } catch (GameFailure failure) {
            session.step = Step.last(List.of(), failure.in(Wording.text("match.cannotStart", session.title())));
        }
        return session;
    }

    /**
     * Plays a journal again without waiting, and returns the match where the journal ends.
     *
     * @param events is given every event on the way, those of the current step included
     * @throws RulesChanged if a move no longer fits, or leads to other points
     */
    public static Session replay(Settings settings, Journal journal, Consumer<Event> events) {
        List<Move> standing =
                Undo.isOffered(settings, journal.setup()) ? Undo.standing(journal.moves()) : journal.moves();
        // Questions are numbered on from those that were taken back, so that a late reply fits none of them.
        Session session = start(settings, journal.setup(), journal.moves().size() - standing.size());
        session.step.events().forEach(events);
        for (Move move : standing) {
            if (session.step.failure() != null) {
                break;
            }
            int number = session.moves.size() + 1;
            boolean fits = session.repeat(move);
            if (!fits
                    || (session.step.failure() == null
                            && move.points() != null
                            && move.points() != session.run.table().points())) {
                session.close();
                throw new RulesChanged(
                        fits ? Wording.text("match.scoresOther", number) : Wording.text("match.asksOther", number));
            }
            session.step.events().forEach(events);
        }
        session.undone = standing.size() < journal.moves().size();
        if (session.undone) {
            session.moves.clear();
            session.moves.addAll(journal.moves());
        }
        return session;
    }

    @Override
    public Step step() {
        return step;
    }

    @Override
    public Step make(Move move) {
        if (!hasPlaceFor(move)) {
            throw new IllegalStateException(
                    step.open().isEmpty() ? "The match is over" : "The match has no place for " + move);
        }
        TakenReply timeOut = TakenReply.timeOut(Duration.ofMillis(move.millis()));
        return switch (move.kind()) {
            case REPLY -> reply(step.promptOf(move.seat()).orElseThrow(), move);
            case MOVE_ON, SKIP -> stopWaiting(move, timeOut);
            case END -> send(move, Event.STAGE, null, timeOut, List.of());
            case RETURN -> send(move, move.seat(), null, timeOut, List.of());
            case JOIN -> send(move, run.table().seats(), move.typed(), timeOut, List.of());
            case LEAVE ->
                send(
                        move,
                        move.seat(),
                        null,
                        timeOut,
                        unanswered(step.promptOf(move.seat()).stream().toList()));
        };
    }

    @Override
    public boolean repeat(Move move) {
        boolean fits = hasPlaceFor(move)
                && (move.kind() != Move.Kind.REPLY
                        || move.typed() == null
                        || !isLate(step.promptOf(move.seat()).orElseThrow(), move));
        try {
            step = fits ? make(move) : step;
            return fits;
        } catch (InputException unfit) {
            return false;
        }
    }

    public Settings settings() {
        return settings;
    }

    @Override
    public Set<Recall.Part> asked() {
        return run.table().asked();
    }

    @Override
    public boolean usedUndo() {
        return undone;
    }

    @Override
    public List<Move> moves() {
        return Collections.unmodifiableList(moves);
    }

    public Journal journal() {
        GameInfo info = settings.game().info();
        Mode mode = settings.mode();
        return new Journal(info.id(), ModeInfo.revision(info, mode), mode.id(), settings.given(), setup, moves);
    }

    @Override
    public Result result() {
        if (step.failure() != null) {
            throw step.failure();
        }
        return run.table().result();
    }

    @Override
    public void close() {
        run.handover().close();
        if (step.question() == null) {
            return;
        }
        try {
            run.thread().join(GuardedCall.PATIENCE.toMillis() / 10);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        if (run.thread().isAlive()) {
            StuckThreads.abandon(settings.game(), run.thread(), GuardedCall.PATIENCE);
        }
    }

    private boolean hasPlaceFor(Move move) {
        Table table = run.table();
        return !step.open().isEmpty()
                && switch (move.kind()) {
                    case REPLY ->
                        step.promptOf(move.seat())
                                .filter(asked ->
                                        move.typed() != null || asked.timeLeft().isPresent())
                                .isPresent();
                    case MOVE_ON, SKIP ->
                        step.round().isPresent()
                                && (move.seat() == Event.STAGE
                                        || step.promptOf(move.seat()).isPresent());
                    case END -> true;
                    case RETURN -> table.hasLeft(move.seat());
                    case JOIN ->
                        settings.mode().takesLatecomers()
                                && table.seats() < settings.mode().mostSeats();
                    case LEAVE -> move.seat() >= 0 && move.seat() < table.seats() && !table.hasLeft(move.seat());
                };
    }

    private static boolean isLate(OpenPrompt asked, Move move) {
        return asked.timeLeft()
                .filter(left -> Duration.ofMillis(move.millis()).compareTo(left) >= 0)
                .isPresent();
    }

    private Step reply(OpenPrompt asked, Move move) {
        String typed = move.typed();
        if (typed == null || isLate(asked, move)) {
            TakenReply timeOut = TakenReply.timeOut(asked.timeLeft().orElseThrow());
            return send(move, asked.seat(), null, timeOut, unanswered(List.of(asked)));
        }
        TakenReply reply = ReplyReader.read(asked, move);
        if (reply.is(OpenPrompt.UNDO) && Undo.isOffered(settings, setup)) {
            return undo(asked, reply.time());
        }
        if (typed.equals(OpenPrompt.UNDO) && !moves.isEmpty() && Undo.isOffered(settings, setup)) {
            // A replay would take it for one.
            throw new BadInput("match.noUndo");
        }
        Event echo = new Event.Answered(asked.seat(), asked, asked.echo(typed));
        return send(move, asked.seat(), typed, reply, List.of(echo));
    }

    /** Those who are cut short hear why, after whatever the game has made of it. */
    private Step stopWaiting(Move move, TakenReply timeOut) {
        if (move.seat() != Event.STAGE) {
            return send(
                    move,
                    move.seat(),
                    null,
                    timeOut,
                    unanswered(step.promptOf(move.seat()).stream().toList()));
        }
        List<OpenPrompt> waiting = step.open();
        List<Event> events = new ArrayList<>(
                send(move, Event.STAGE, null, timeOut, unanswered(waiting)).events());
        Text why = move.kind() == Move.Kind.SKIP ? Wording.text("match.skipped") : Wording.text("match.movedOn");
        waiting.forEach(prompt -> events.add(new Event.Said(prompt.seat(), Tone.NOTE, why)));
        step = step.with(events, step.failure());
        return step;
    }

    private Step undo(OpenPrompt question, Duration time) {
        moves.add(Move.reply(question.seat(), OpenPrompt.UNDO, time));
        close();
        undone = true;
        List<Event> events = new ArrayList<>();
        try {
            Session earlier = replay(settings, journal(), events::add);
            run = earlier.run;
            if (movedBookmark) {
                events.add(
                        0,
                        new Event.Bookmarked(
                                0,
                                setup.recall().stream()
                                        .findFirst()
                                        .orElse(Recall.NONE)
                                        .bookmark()));
            }
            step = Undo.stepBack(question, events, earlier.step);
        } catch (RulesChanged e) {
            step = Step.last(List.of(), new GameFailure(e.text()).in(Wording.text("match.stopped", title())));
        }
        return step;
    }

    private static List<Event> unanswered(List<OpenPrompt> prompts) {
        return prompts.stream()
                .<Event>map(prompt -> new Event.Answered(prompt.seat(), prompt, ""))
                .toList();
    }

    private Step send(Move move, int seat, @Nullable String typed, TakenReply reply, List<Event> first) {
        run.handover()
                .answer(new Handover.Arrival(move.kind(), seat, requireNonNullElse(typed, ""), reply), move.verdicts());
        await(first);
        moves.add(new Move(
                move.kind(),
                seat,
                typed,
                reply.time().toMillis(),
                reply.pick(),
                run.handover().verdicts(),
                run.table().points()));
        return step;
    }

    private void await(List<Event> first) {
        Step next = run.handover().await(GuardedCall.PATIENCE);
        if (next == null) {
            run.handover().close();
            next = Step.last(List.of(), StuckThreads.abandon(settings.game(), run.thread(), GuardedCall.PATIENCE));
        }
        List<Event> events = new ArrayList<>(first);
        events.addAll(next.events());
        for (Event event : events) {
            movedBookmark |= event instanceof Event.Bookmarked;
        }
        GameFailure failure = next.failure() == null ? null : next.failure().in(Wording.text("match.stopped", title()));
        step = next.with(events, failure);
    }

    private String title() {
        return SafeText.line(settings.game().info().title());
    }
}
