package dev.parlor.launcher.play;

import dev.parlor.api.InputException;
import dev.parlor.engine.load.LoadedGame;
import dev.parlor.engine.match.Event;
import dev.parlor.engine.match.Move;
import dev.parlor.engine.match.RulesChanged;
import dev.parlor.engine.match.ScoringChoice;
import dev.parlor.engine.match.Session;
import dev.parlor.engine.match.Settings;
import dev.parlor.engine.match.Setup;
import dev.parlor.engine.match.Step;
import dev.parlor.engine.skill.Recall;
import dev.parlor.launcher.store.Origin;
import dev.parlor.launcher.store.Saves;
import dev.parlor.launcher.store.Store;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A session that commits each step before anyone sees it. It is not thread-safe. */
public final class SavedMatch implements AutoCloseable {
    private final Keeper keeper;
    private final Session session;
    private final Origin origin;
    private final int named;
    private final List<Event> events = new ArrayList<>();

    /** Steps that the store has not taken yet. They are offered again with the next, in case the disk has recovered. */
    private final List<Saves.Entry> unsaved = new ArrayList<>();

    private @Nullable Long id;
    private boolean resumed;
    private boolean recallSaved;
    private List<String> closingLines = List.of();

    private SavedMatch(Keeper keeper, Session session, Origin origin, int named) {
        this.keeper = keeper;
        this.session = session;
        this.origin = origin;
        this.named = named;
    }

    /** Starts a match for these players; any seat left over holds a guest. */
    public static SavedMatch start(Keeper keeper, Plan plan, List<String> players) {
        List<Recall> recall = new ArrayList<>();
        for (String player : plan.isPersonal() ? players : List.<String>of()) {
            String game = plan.settings().game().info().id();
            recall.add(keeper.attempt(store -> Optional.of(store.skills().recall(player, game, Instant.now())))
                    .orElse(Recall.NONE));
        }
        SavedMatch match = new SavedMatch(
                keeper, Session.start(plan.settings(), plan.setup(players, recall)), plan.origin(), players.size());
        match.keep();
        return match;
    }

    /**
     * Takes up an unfinished match at its prompt.
     *
     * @throws InputException if the game no longer plays it as it did; the save stays as it is
     */
    public static SavedMatch resume(Keeper keeper, LoadedGame game, Saves.Save save) {
        List<Event> events = new ArrayList<>();
        String cannot = "Match " + save.id() + " cannot be resumed, and its save is kept: ";
        Session session;
        try {
            session = Session.replay(game, save.journal(), events::add);
        } catch (RulesChanged e) {
            throw new InputException(cannot + game.info().id() + " has changed; " + e.getMessage() + ".");
        }
        if (session.step().failure() != null) {
            throw session.step().failure().in(cannot.substring(0, cannot.length() - 2));
        }
        if (session.step().finished()) {
            throw new InputException(cannot + game.info().id() + " has changed; its rules now end the match sooner.");
        }
        SavedMatch match = new SavedMatch(keeper, session, save.origin(), 0);
        match.id = save.id();
        match.resumed = true;
        match.recallSaved = true;
        match.events.addAll(events);
        return match;
    }

    public Step step() {
        return session.step();
    }

    /** As {@link Session#reply}. */
    public void reply(String typed, Duration took) {
        session.reply(typed, took);
        keep();
    }

    /** As {@link Session#timeOut}. */
    public void timeOut() {
        session.timeOut();
        keep();
    }

    /** Returns every event so far, those of the current step included. */
    public List<Event> events() {
        return Collections.unmodifiableList(events);
    }

    /** Returns what the host has to say once the match has finished: a new best, a daily's result, the share code. */
    public List<String> closingLines() {
        return closingLines;
    }

    public Settings settings() {
        return session.settings();
    }

    public Setup setup() {
        return session.setup();
    }

    public Origin origin() {
        return origin;
    }

    /** Returns whether the store lacks a step. */
    public boolean isUnsaved() {
        return !unsaved.isEmpty();
    }

    /** Returns the id in the store, if the match is there. */
    public Optional<Long> id() {
        return Optional.ofNullable(id);
    }

    @Override
    public void close() {
        session.close();
    }

    private void keep() {
        Step step = session.step();
        List<Move> moves = session.moves();
        events.addAll(step.events());
        unsaved.add(new Saves.Entry(
                moves.size(), moves.isEmpty() ? null : moves.get(moves.size() - 1), step, Instant.now()));
        Ending ending = step.finished() ? new Ending(session, origin, resumed && isTimed()) : null;
        List<String> lines = new ArrayList<>();
        Optional<Long> saved =
                keeper.attempt(store -> Optional.of(store.transaction(() -> write(store, ending, lines))));
        if (saved.isPresent()) {
            id = saved.get();
            unsaved.clear();
            recallSaved |= session.usedRecall();
        } else {
            lines.clear();
        }
        if (ending != null) {
            ending.code().ifPresent(code -> lines.add("Share this match: parlor play --code " + code));
        }
        closingLines = List.copyOf(lines);
    }

    private long write(Store store, @Nullable Ending ending, List<String> lines) {
        long match = id != null
                ? id
                : store.saves()
                        .begin(
                                session.journal(),
                                settings().game().info().title(),
                                origin,
                                named,
                                unsaved.get(0).at());
        if (session.usedRecall() && !recallSaved) {
            store.skills().journal(match, setup().recall());
        }
        for (Saves.Entry entry : unsaved) {
            store.saves().append(match, entry);
        }
        if (ending != null) {
            lines.addAll(ending.record(store, match));
        }
        return match;
    }

    private boolean isTimed() {
        return setup().scoring() == ScoringChoice.SPEED
                || events.stream()
                        .anyMatch(event -> event instanceof Event.Answered answered
                                && answered.question().timeLeft().isPresent());
    }
}
