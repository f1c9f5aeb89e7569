package dev.parlor.core.play;

import com.google.common.collect.Maps;
import dev.parlor.api.InputException;
import dev.parlor.core.HostClock;
import dev.parlor.core.games.GameCatalog;
import dev.parlor.core.players.Names;
import dev.parlor.core.players.Particulars;
import dev.parlor.core.players.PlayerStore;
import dev.parlor.core.players.Pupil;
import dev.parlor.core.progress.Memories;
import dev.parlor.core.storage.ServerTime;
import dev.parlor.core.storage.StoreFailure;
import dev.parlor.core.storage.Transactions;
import dev.parlor.engine.load.GameFailure;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.load.ModeInfo;
import dev.parlor.engine.match.Event;
import dev.parlor.engine.match.Journal;
import dev.parlor.engine.match.OpenPrompt;
import dev.parlor.engine.match.RulesChanged;
import dev.parlor.engine.match.RunningMatch;
import dev.parlor.engine.runtime.PreparedMode;
import dev.parlor.engine.skill.Recall;
import dev.parlor.wording.BadInput;
import dev.parlor.wording.Wording;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/** Starts and resumes matches. */
@Singleton
public final class Matches {
    private final GameCatalog games;
    private final MatchSaver.Stores stores;
    private final PlayerStore playerStore;
    private final HostClock clock;
    private final Editions editions;

    @Inject
    Matches(
            GameCatalog games,
            Transactions transactions,
            SaveStore saves,
            Memories memories,
            Endings endings,
            PlayerStore playerStore,
            Editions editions,
            HostClock clock) {
        this.editions = editions;
        this.playerStore = playerStore;
        this.games = games;
        this.stores = new MatchSaver.Stores(transactions, saves, memories, endings);
        this.clock = clock;
    }

    /** Starts a match for these players; any seat left over holds a guest. It works without a store. */
    public MatchDriver start(Plan plan, List<Pupil> players) {
        return start(plan, players, false);
    }

    MatchDriver start(Plan given, List<Pupil> players, boolean served) {
        List<Particulars> particulars = new ArrayList<>();
        for (Pupil player : players) {
            particulars.add(StoreFailure.orElse(() -> playerStore.particulars(player.id()), Particulars.NONE));
        }
        Plan plan = given.at(Pace.of(
                particulars,
                given.rules().room().isEmpty() || !given.prepared().mode().isParty()));
        List<Recall> recall = new ArrayList<>();
        for (Pupil player : players) {
            recall.add(
                    StoreFailure.orElse(() -> recall(plan, player), Recall.NONE).focusing(plan.focus()));
        }
        // Namesakes from two classes may meet in a room.
        List<String> names = new ArrayList<>();
        players.forEach(player -> names.add(Names.apart(player.name(), names::contains)));
        Journal journal = plan.journal(names, recall);
        MatchDriver driver = new MatchDriver(
                plan,
                journal.setup(),
                plan.prepared().start(journal.setup()),
                MatchSaver.starting(stores, plan, journal, players, served),
                clock);
        driver.begin();
        return driver;
    }

    /**
     * Takes up a match at its prompt, if it is unfinished. It plays on the jar that it began with. Where that is gone and
     * the installed one plays it differently, it is closed, so that its players can start again.
     *
     * @throws InputException if the game is gone, or the match has been closed
     * @throws GameFailure if the game fails
     */
    public Optional<MatchDriver> resume(long id) {
        return stores.saves().unfinished(id).map(save -> {
            // A terminal's clock stands still between two runs.
            StoreFailure.ignoring(
                    () -> stores.transactions().write(() -> stores.saves().setServed(id, false)));
            InstalledGame game = editions.of(save);
            try {
                return resume(game, save, true, Map.of());
            } catch (RulesChanged e) {
                editions.close(id);
                throw new BadInput(
                        Wording.text("play.changed", "" + id, game.id(), e.text()),
                        game.presentation().wording());
            }
        });
    }

    /** As {@link #resume(long)}, in a server whose time is this. The clocks have run on meanwhile. */
    Optional<MatchDriver> resume(long id, Duration now) {
        return stores.saves().unfinished(id).flatMap(save -> {
            try {
                MatchDriver driver = resume(
                        editions.of(save),
                        save,
                        !save.served(),
                        Maps.transformValues(save.clocks(), (save.paused() ? Duration.ZERO : now)::minus));
                driver.pause(Event.STAGE, save.paused());
                return Optional.of(driver);
            } catch (RulesChanged e) {
                editions.close(id);
                return Optional.empty();
            }
        });
    }

    /** Keeps the running clocks of a match that a server puts away. */
    void keepClocks(MatchDriver driver, ServerTime time) {
        Map<OpenPrompt, Duration> running = driver.runningClocks();
        if (!running.isEmpty()) {
            Map<Integer, Duration> since = new HashMap<>();
            Duration now = driver.isPaused() ? Duration.ZERO : time.now();
            running.forEach((prompt, passed) -> since.put(prompt.number(), now.minus(passed)));
            Duration longest = running.keySet().stream()
                    .flatMap(prompt -> driver.pace().allowed(prompt).stream())
                    .max(Comparator.naturalOrder())
                    .orElse(Duration.ZERO);
            stores.transactions().write(() -> {
                stores.saves().keepClocks(driver.heading().id().orElseThrow(), driver.isPaused(), since);
                time.keepUntil(time.now().plus(longest).plus(OpenPrompt.DRAFT_GRACE));
            });
        }
    }

    private Recall recall(Plan plan, Pupil player) {
        String game = plan.prepared().game().id();
        Memories memories = stores.memories();
        if (plan.told().contains(Recall.Part.SKILLS)) {
            return memories.recall(player, game);
        }
        Recall place = plan.told().contains(Recall.Part.BOOKMARK) ? memories.place(player, game) : Recall.NONE;
        return plan.told().contains(Recall.Part.AGE)
                ? place.aged(memories.age(player).orElse(0))
                : place;
    }

    private MatchDriver resume(
            InstalledGame game, SaveStore.Save save, boolean clockStopped, Map<Integer, Duration> passed) {
        Journal journal = save.journal();
        Plan plan = new Plan(
                        prepare(game, journal),
                        OptionalLong.of(journal.setup().seed()),
                        journal.setup().scoring(),
                        save.origin())
                .withStage(save.staged())
                .at(save.pace())
                .in(stores.saves().language(save.id()));
        List<Event> events = new ArrayList<>();
        RunningMatch running = plan.prepared().replay(journal, events::add);
        if (running.step().failure() != null) {
            throw running.step().failure().in(Wording.text("play.cannotResume", "" + save.id()));
        }
        if (running.step().finished()) {
            throw new RulesChanged(Wording.text("play.changed.endsSooner"));
        }
        try {
            RulesChanged.unlessAsked(save.awaited(), events);
        } catch (RulesChanged e) {
            running.close();
            throw e;
        }
        MatchDriver driver =
                new MatchDriver(plan, journal.setup(), running, MatchSaver.resuming(stores, plan, save), clock);
        driver.catchUp(events, clockStopped, passed);
        return driver;
    }

    private PreparedMode prepare(InstalledGame game, Journal journal) {
        try {
            ModeInfo mode = game.mode(journal.mode());
            if (mode.revision() != journal.revision()) {
                throw new RulesChanged(Wording.text("play.changed.revision", mode.revision(), journal.revision()));
            }
            int seats = Math.max(
                    mode.seats(),
                    Math.min(mode.mostSeats(), journal.setup().players().size()));
            if (seats != journal.setup().players().size()) {
                throw new RulesChanged(Wording.text("play.changed.seats", seats));
            }
            return games.prepare(game, journal.mode(), journal.options());
        } catch (InputException e) {
            throw new RulesChanged(Wording.text("play.changed.options", e.text()));
        }
    }
}
