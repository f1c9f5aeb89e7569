package dev.parlor.core.play;

import dev.parlor.api.InputException;
import dev.parlor.core.HostClock;
import dev.parlor.core.Log;
import dev.parlor.core.players.Names;
import dev.parlor.core.players.Pupil;
import dev.parlor.core.rules.Ranking;
import dev.parlor.core.storage.StoreFailure;
import dev.parlor.core.view.MatchHeading;
import dev.parlor.core.view.Scene;
import dev.parlor.core.view.SeatView;
import dev.parlor.core.view.Turn;
import dev.parlor.engine.load.GameFailure;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.match.Event;
import dev.parlor.engine.match.Move;
import dev.parlor.engine.match.OpenPrompt;
import dev.parlor.engine.match.RunningMatch;
import dev.parlor.engine.match.ScoringChoice;
import dev.parlor.engine.match.Setup;
import dev.parlor.engine.match.Step;
import dev.parlor.wording.BadInput;
import dev.parlor.wording.GameWords;
import dev.parlor.wording.Language;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Drives one match for any front end: it takes replies, keeps the clocks, saves each step before anyone sees it, and
 * gives each seat its view. It is not thread-safe.
 *
 * <p>A prompt's time starts when its seat first sees it, so a tablet that sleeps loses one question, and not all of them.
 * Where players on their own devices share a match, the time starts at once, so that such a tablet holds nobody up.
 */
public final class MatchDriver implements AutoCloseable {
    /** Something that a seat does. */
    public interface Command {
        void run(MatchDriver match, int seat);
    }

    private final Plan plan;
    private final RunningMatch game;
    private final MatchSaver saver;
    private final HostClock clock;
    private final PlayClock time;
    private final Seating seats;
    private final PromptClocks clocks;
    private final boolean onOwnDevices;
    private final Leadership lead;
    private final Turns turns;
    private boolean resumed;
    private boolean timed;
    private boolean playedBefore;

    MatchDriver(Plan plan, Setup setup, RunningMatch game, MatchSaver saver, HostClock clock) {
        this.plan = plan;
        this.game = game;
        this.saver = saver;
        this.clock = clock;
        this.time = new PlayClock(clock);
        this.clocks = new PromptClocks(plan.pace());
        this.resumed = plan.pace().untimed();
        this.seats = new Seating(setup.players(), plan.language());
        this.timed = setup.scoring() == ScoringChoice.SPEED;
        this.onOwnDevices = plan.rules().room().isPresent()
                && (setup.players().size() > 1 || plan.prepared().mode().isParty());
        this.lead = new Leadership(
                game,
                seats,
                clocks,
                time,
                onOwnDevices,
                plan.staged() || (!onOwnDevices && setup.players().size() > 1));
        this.turns = new Turns(game, seats, clocks, time, lead);
    }

    /** Returns what a seat, or the stage, may see now. It starts the clock of a pause or a prompt that it has not seen yet. */
    public SeatView view(int seat) {

        applyDeadlines();
        Turn turn = turns.of(seat, saver::ending);
        SeatFeed feed = seats.feed(seat);
        return new SeatView(
                heading(),
                seat,
                turn instanceof Turn.Standstill ? feed.blankScene() : feed.scene(),
                turn,
                ranking(),
                lead.others(seat));
    }

    /** Notes the language in which a seat's replies are read and its ending is stored. At first it is the plan's. */
    public void readsIn(int seat, Language reader) {
        seats.readsIn(seat, reader);
    }

    /** Returns all that has happened at a seat, of which its scene has come as far as its {@link Scene#step}. */
    public List<Event> transcript(int seat) {
        return Collections.unmodifiableList(seats.feed(seat).transcript);
    }

    /**
     * Takes a seat's reply to the prompt with this number. Any other is late or a double tap, and is dropped.
     *
     * @throws InputException if the reply does not fit, or another window has given a different one, in which case nothing has changed
     */
    public void reply(int seat, long number, String typed) {
        applyDeadlines();
        OpenPrompt open =
                lead.promptFor(seat).filter(prompt -> prompt.number() == number).orElse(null);
        if (open == null && seats.feed(seat).wasOvertaken(number, typed)) {
            throw new BadInput("play.otherWindow");
        }
        // A program that knows nothing of misses just answers the next prompt.
        while (open != null && seats.feed(seat).holds.release()) {}
        if (open != null && turns.of(seat, saver::ending) instanceof Turn.Asked) {
            Duration now = time.now();
            Duration spent = clocks.really(open, now);
            send(open, typed, seats.reader(seat), clocks.passed(open, now));
            stepped(game.step().round().isPresent() ? now : time.now(), spent);
            commit();
        }
    }

    /** Lets a seat go on from a miss, or says that it is ready. */
    public void goOn(int seat) {
        seats.feed(seat).holds.release();
    }

    /** Stops waiting for the rest of a round or for an absent player, if the seat's view offered that under this number. */
    public void moveOn(int seat, long number) {
        stopWaiting(seat, number, Move::moveOn);
    }

    /** As {@link #moveOn}, but a question does not count for those who have not answered it. A race is no question. */
    public void skip(int seat, long number) {
        if (lead.others(seat).skip().isPresent()) {
            stopWaiting(seat, number, took -> Move.skip(Event.STAGE, took));
        }
    }

    /** Stops the clocks and hides the game, or goes on after a count of three. Only the stage may. */
    public void pause(int seat, boolean paused) {
        applyDeadlines();
        if (seat == Event.STAGE && seatAsked().isPresent() && paused != time.isPaused()) {
            if (paused) {
                time.pause();
            } else {
                time.countIn(PlayClock.COUNT);
            }
        }
    }

    /** Ends the match as it stands, with every answer so far. */
    public void end() {
        repeat(Move.end());
    }

    public void readmit(int seat) {
        applyDeadlines();
        repeat(Move.comeBack(seat, turns.waited()));
    }

    /** Takes a player out of a match that they share. */
    public void resign(int seat) {
        if (lead.mayResign(seat)) {
            make(Move.leave(seat));
        }
    }

    /** Notes whose players have walked off. They keep their seats, but another leads and no round waits for them. */
    public void setAway(Set<Integer> away) {
        seats.setAway(away);
        for (OpenPrompt prompt : lead.waitsInVain() ? game.step().open() : List.<OpenPrompt>of()) {
            repeat(Move.skip(prompt.seat(), turns.waited()));
        }
    }

    /** Seats a latecomer, and returns whether they now have a seat. */
    public boolean join(Pupil pupil) {
        applyDeadlines();
        saver.expect(pupil);
        return repeat(Move.join(Names.apart(pupil.name(), seats.players()::contains), turns.waited()));
    }

    /** Makes a move from another playing, whatever the game says now, and returns whether it fitted. */
    public boolean repeat(Move move) {
        boolean fitted = game.repeat(move);
        if (fitted) {
            takeStep();
        }
        return fitted;
    }

    /** Returns the first seat whose reply the game is waiting for, unless it has ended. */
    public OptionalInt seatAsked() {
        return game.step().open().stream().mapToInt(OpenPrompt::seat).findFirst();
    }

    public MatchHeading heading() {
        InstalledGame installed = plan.prepared().game();
        return new MatchHeading(
                saver.id(),
                installed.id(),
                installed.titleText(),
                plan.prepared().mode().id(),
                plan.rules(),
                seats.players(),
                plan.prepared().letters(),
                plan.prepared().wording());
    }

    /** Returns the plan of a fresh match with the same options and scoring. */
    public Plan again() {
        return Plan.fresh(plan.prepared(), plan.scoring())
                .withSeats(seats.players().size());
    }

    /** Returns why the store lacks a step, if it does. Each later step tries again. */
    public Optional<StoreFailure> unsaved() {
        return saver.failure();
    }

    /** Returns whether the game has had a round or used its stage. */
    public boolean isTogether() {
        return game.step().together();
    }

    public List<Move> moves() {
        return game.moves();
    }

    /** Returns why the game has stopped, if it has failed. */
    public Optional<GameFailure> failure() {
        return Optional.ofNullable(game.step().failure());
    }

    /** Returns whether the seat that is asked picks from a board that this seat sees just the same. */
    public boolean sharesBoard(int seat) {
        OpenPrompt open = game.step().question();
        return open != null
                && game.step().round().isEmpty()
                && open.prompt().control().isOnBoard()
                && !open.prompt().secret()
                && seats.feed(seat).showsTheSameAs(seats.feed(open.seat()), words(Language.ROOT));
    }

    /** Leaves the match. Its save can be resumed. */
    @Override
    public void close() {
        game.close();
    }

    /** Takes the first step of a new match. */
    void begin() {
        if (onOwnDevices && plan.prepared().mode().isParty()) {
            time.countIn(PlayClock.COUNT);
        }
        takeStep();
        playedBefore = saver.isRepeatedDaily();
    }

    /** As {@link Turns#running}. */
    Map<OpenPrompt, Duration> runningClocks() {
        return turns.running(timed);
    }

    Pace pace() {
        return plan.pace();
    }

    boolean isPaused() {
        return time.isPaused();
    }

    /** Takes the events of a match that was replayed from its save, and how long some prompts have been open, by their numbers. */
    void catchUp(List<Event> events, boolean clockStopped, Map<Integer, Duration> passed) {
        resumed |= clockStopped;
        playedBefore = saver.isRepeatedDaily();
        show(events);
        for (SeatFeed feed : seats.feeds()) {
            boolean waits = !game.moves().isEmpty() && feed.holds.forget();
            // The player hears that it is not ranked before its clock runs again.
            if (!waits
                    && ranking() == Ranking.Kind.RESUMED
                    && feed.holds.scene().isEmpty()) {
                feed.awaitReady();
            }
        }
        turns.resume(passed);
    }

    Set<Integer> takeChanged() {
        return seats.takeChanged();
    }

    /** Any thread may ask this. */
    boolean isLate() {
        return clocks.isAnyLate(time.now());
    }

    /** A whole class may time out at once, which is one commit. */
    void applyDeadlines() {
        Duration now = time.now();
        if (clocks.isAnyLate(now)) {
            for (Optional<Move> late = turns.lapse(now); late.isPresent(); late = turns.lapse(now)) {
                game.make(late.get());
                stepped(time.now(), null);
            }
            commit();
        }
    }

    private void stopWaiting(int seat, long number, Function<Duration, Move> inRound) {
        applyDeadlines();
        BooleanSupplier offered = () -> lead.others(seat).moveOn().stream().anyMatch(each -> each == number);
        for (OpenPrompt prompt : game.step().open()) {
            if (lead.isMissedUnseen(prompt) && offered.getAsBoolean()) {
                repeat(Move.skip(prompt.seat(), turns.waited()));
            }
        }
        if (offered.getAsBoolean()) {
            make(
                    game.step().round().isPresent()
                            ? inRound.apply(turns.waited())
                            : Move.leave(seatAsked().orElseThrow()));
        }
    }

    /** A draft that comes after the deadline counts as given at the last moment, and one that does not fit as none. */
    private void send(OpenPrompt question, String typed, Language typist, Duration took) {
        Optional<Duration> missed =
                question.timeLeft().filter(allowed -> question.prompt().takesDraft() && took.compareTo(allowed) >= 0);
        Duration time = missed.filter(any -> !typed.isBlank())
                .map(allowed -> allowed.minusMillis(1))
                .orElse(took);
        try {
            game.make(Move.reply(question.seat(), question.inRoot(typed, words(typist)), time));
        } catch (InputException unfit) {
            if (missed.isEmpty()) {
                throw unfit;
            }
            game.make(Move.timeOut(question.seat()));
        }
    }

    private GameWords words(Language reader) {
        return new GameWords(plan.prepared().wording(), reader);
    }

    private Ranking.Kind ranking() {
        OpenPrompt open = game.step().question();
        return open == null
                ? Ranking.Kind.NONE
                : Eligibility.of(
                        plan,
                        game,
                        playedBefore,
                        resumed && (timed || open.timeLeft().isPresent()));
    }

    private void make(Move move) {
        game.make(move);
        takeStep();
    }

    private void takeStep() {
        stepped(time.now(), null);
        commit();
    }

    /** Shows the latest step, and notes it for the next commit. */
    private void stepped(Duration at, @Nullable Duration spent) {
        Step step = game.step();
        show(step.events());
        turns.startClocks(at);
        if (step.failure() != null) {
            Log.warn(step.failure().getMessage(), step.failure().getCause());
        }
        saver.note(game, clock.now(), spent);
    }

    private void commit() {
        if (game.step().open().isEmpty()) {
            saver.saveLast(
                    game,
                    seats.lastViews(
                            plan.prepared().mode().mostSeats() > 1,
                            plan.prepared().wording()),
                    resumed && timed);
        } else {
            saver.save(game);
        }
    }

    private void show(List<Event> events) {
        seats.show(events, game.step());
        if (onOwnDevices) {
            seats.showBoardOnStage();
        }
        timed |= events.stream()
                .anyMatch(event -> event instanceof Event.Answered answered
                        && answered.prompt().timeLeft().isPresent());
    }
}
