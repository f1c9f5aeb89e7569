package dev.parlor.core.play;

import static java.util.stream.Collectors.toSet;

import dev.parlor.core.CommandQueues;
import dev.parlor.core.HostClock;
import dev.parlor.core.players.Pupil;
import dev.parlor.core.rules.Origin;
import dev.parlor.core.storage.ServerTime;
import dev.parlor.core.storage.StoreFailure;
import dev.parlor.core.view.MatchHeading;
import dev.parlor.core.view.SeatView;
import dev.parlor.engine.match.Event;
import dev.parlor.wording.BadInput;
import dev.parlor.wording.Language;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/**
 * The matches that a server holds in memory, by id. Each takes its commands from its own queue. An idle one is put
 * away, and comes back from its journal when it is next asked for. A step that cannot be saved is never shown: the
 * command throws the {@link StoreFailure}, and the next one starts from what the store has.
 */
@Singleton
public final class LiveMatches implements AutoCloseable {
    /** Among the seats whose views have changed, stands for all players, who need not hear of it at once. */
    public static final int EVERYONE = -3;

    static final Duration IDLE = Duration.ofMinutes(10);
    static final int MOST_A_PLAYER = 4;
    private static final int MOST_REPLIES = 5000;

    private record Look(Language reader) implements MatchDriver.Command {
        @Override
        public void run(MatchDriver match, int seat) {
            match.readsIn(seat, reader);
        }
    }

    private static final class Live {
        private final MatchDriver driver;
        private final MatchHeading heading;
        private volatile Duration used;
        /** The id of the player who started it or came back to it, unless it is a room's. */
        private volatile long player;

        Live(MatchDriver driver, Duration now) {
            this.driver = driver;
            this.heading = driver.heading();
            this.used = now;
        }

        long id() {
            return heading.id().orElseThrow();
        }

        boolean isInRoom() {
            return heading.rules().room().isPresent();
        }
    }

    private final Matches matches;
    private final Endings endings;
    private final CommandQueues queues;
    private final HostClock clock;
    private final ServerTime time;
    private final Capacity capacity = new Capacity(Runtime.getRuntime().maxMemory());
    private final Map<Long, Live> live = new ConcurrentHashMap<>();
    private final List<BiConsumer<MatchHeading, Set<Integer>>> listeners = new CopyOnWriteArrayList<>();

    @Inject
    LiveMatches(Matches matches, Endings endings, CommandQueues queues, HostClock clock, ServerTime time) {
        this.time = time;
        this.matches = matches;
        this.endings = endings;
        this.queues = queues;
        this.clock = clock;
    }

    /** Tells the listener of each step that was saved, and of the other seats whose views it changed. It is called from the match's queue, and must not block. */
    public void onStep(BiConsumer<MatchHeading, Set<Integer>> listener) {
        listeners.add(listener);
    }

    /** Starts a match, and returns its id. */
    public long start(Plan plan, List<Pupil> players) {
        checkRoom();
        Live match = new Live(matches.start(plan, players, true), clock.uptime());
        Optional<StoreFailure> unsaved = match.driver.unsaved();
        if (unsaved.isPresent()) {
            match.driver.close();
            throw unsaved.get();
        }
        // A quick look at the store may have resumed it already.
        if (queues.ofMatch(match.id(), () -> live.putIfAbsent(match.id(), match) != null)) {
            match.driver.close();
        }
        keepFor(players.get(0), match.id());
        return match.id();
    }

    /** Returns what a seat may see now. */
    public SeatView view(long id, int seat, Language reader) {
        return play(id, seat, new Look(reader));
    }

    /** As {@link MatchDriver#join}. */
    public boolean join(long id, Pupil pupil) {
        List<Boolean> seated = new ArrayList<>();
        play(id, Event.STAGE, (match, stage) -> seated.add(match.join(pupil)));
        return seated.contains(true);
    }

    /** Puts a match away, and returns a seat's view of it as it is stored. */
    public SeatView stop(long id, int seat) {
        putAway(id);
        return endings.view(id, seat);
    }

    /** Puts away the matches of a room or an assignment. */
    public void putAwayAll(Origin origin) {
        live.values().stream()
                .filter(match -> match.heading.rules().origin().equals(origin))
                .forEach(match -> putAway(match.id()));
    }

    /** Applies the deadlines that have passed, and puts idle matches away. A game may hang, so workers do it. */
    public void tick(Executor workers) {
        capacity.tick();
        for (Live match : live.values()) {
            if (match.driver.isLate()) {
                workers.execute(() -> queues.ofMatch(match.id(), () -> applyDeadline(match)));
            } else if (clock.uptime().minus(match.used).compareTo(IDLE) > 0) {
                workers.execute(() -> putAway(match.id()));
            }
        }
    }

    /** Returns how many matches are in memory. */
    public int count() {
        return live.size();
    }

    @Override
    public void close() {
        live.keySet().forEach(this::putAway);
    }

    /** Runs a command of a seat, and returns its view after that. */
    public SeatView play(long id, int seat, MatchDriver.Command command) {
        return queues.ofMatch(
                id, () -> find(id).map(match -> run(match, seat, command)).orElseGet(() -> endings.view(id, seat)));
    }

    /**
     * Counts a match among those that a player has in memory, and puts away their oldest. A room needs its matches there for their deadlines.
     */
    public void keepFor(Pupil player, long id) {
        Live kept = live.get(id);
        if (kept != null && kept.player == 0 && !kept.isInRoom()) {
            kept.player = player.id();
            live.values().stream()
                    .filter(match -> match.player == player.id())
                    .map(match -> Map.entry(match.used, match.id()))
                    .sorted(Map.Entry.comparingByKey(Comparator.reverseOrder()))
                    .skip(MOST_A_PLAYER)
                    .forEach(match -> putAway(match.getValue()));
        }
    }

    private SeatView run(Live match, int seat, MatchDriver.Command command) {
        match.used = clock.uptime();
        int before = match.driver.moves().size();
        if (before >= MOST_REPLIES * Math.max(1, match.heading.players().size() / 8)
                && !(command instanceof Look)
                && seat != Event.STAGE) {
            throw new BadInput("play.tooManyReplies");
        }
        boolean paused = match.driver.isPaused();
        command.run(match.driver, seat);
        if (paused != match.driver.isPaused()) {
            keepClocks(match);
            Set<Integer> all = IntStream.range(
                            Event.STAGE, match.driver.heading().players().size())
                    .boxed()
                    .collect(toSet());
            listeners.forEach(listener -> listener.accept(match.heading, all));
        }
        if (match.driver.moves().size() > before) {
            capacity.replied(clock.uptime().minus(match.used));
        }
        SeatView view = match.driver.view(seat);
        Optional<StoreFailure> unsaved = afterCommand(match, before, seat);
        if (unsaved.isPresent()) {
            throw unsaved.get();
        }
        // One who has resigned has an ending while the others play on.
        if (view.ending().isPresent()
                && seat != Event.STAGE
                && match.driver.seatAsked().isEmpty()) {
            putAway(match.id());
        }
        return view;
    }

    private Optional<StoreFailure> applyDeadline(Live match) {
        if (!match.equals(live.get(match.id()))) {
            return Optional.empty();
        }
        int before = match.driver.moves().size();
        match.driver.applyDeadlines();
        return afterCommand(match, before, Event.STAGE);
    }

    /** Announces a new step, or returns why it was not saved. */
    private Optional<StoreFailure> afterCommand(Live match, int movesBefore, int actor) {
        Optional<StoreFailure> unsaved = match.driver.unsaved();
        if (unsaved.isPresent()) {
            putAway(match.id());
        } else if (match.driver.moves().size() > movesBefore) {
            Set<Integer> changed = match.driver.takeChanged();
            changed.remove(actor);
            listeners.forEach(listener -> listener.accept(match.heading, changed));
        }
        return unsaved;
    }

    private Optional<Live> find(long id) {
        if (!live.containsKey(id)) {
            matches.resume(id, time.now()).ifPresent(driver -> live.put(id, new Live(driver, clock.uptime())));
        }
        return Optional.ofNullable(live.get(id));
    }

    /** Throws {@link ServerFull} if a new match would be refused. One that is under way never is. */
    public void checkRoom() {
        if (!capacity.hasRoomBeside(live.size())) {
            throw new ServerFull();
        }
    }

    /** Drops a match from memory. It comes back from the store if it is still there. */
    public void putAway(long id) {
        queues.ofMatch(id, () -> Optional.ofNullable(live.remove(id)).map(this::keepClocks))
                .ifPresent(MatchDriver::close);
    }

    private MatchDriver keepClocks(Live match) {
        return match.driver.unsaved().isPresent()
                ? match.driver
                : StoreFailure.orElse(
                        () -> {
                            matches.keepClocks(match.driver, time);
                            return match.driver;
                        },
                        match.driver);
    }
}
