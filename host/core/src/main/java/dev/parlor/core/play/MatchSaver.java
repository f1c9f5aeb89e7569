package dev.parlor.core.play;

import static java.util.Objects.requireNonNull;

import dev.parlor.core.players.Pupil;
import dev.parlor.core.progress.Memories;
import dev.parlor.core.rules.Ranking;
import dev.parlor.core.storage.StoreFailure;
import dev.parlor.core.storage.Transactions;
import dev.parlor.core.view.Ending;
import dev.parlor.core.view.LastView;
import dev.parlor.engine.match.Event;
import dev.parlor.engine.match.Journal;
import dev.parlor.engine.match.Move;
import dev.parlor.engine.match.RunningMatch;
import dev.parlor.engine.skill.Recall;
import dev.parlor.wording.GameWords;
import dev.parlor.wording.Language;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.SortedMap;
import java.util.function.Function;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** Commits each step of one match. What the store refuses is offered again with the next step. */
final class MatchSaver {
    /** What every saver works with. */
    record Stores(Transactions transactions, SaveStore saves, Memories memories, Endings endings) {}

    private final Stores stores;
    private final Plan plan;
    private final Journal journal;
    private final List<SaveStore.Entry> unsaved = new ArrayList<>();
    private List<Pupil> players = List.of();
    private @Nullable Pupil latecomer;
    private OptionalLong id = OptionalLong.empty();
    private boolean recallSaved;
    private boolean served;
    private Optional<StoreFailure> failure = Optional.empty();
    private Map<Integer, Ending> endings = Map.of();

    private MatchSaver(Stores stores, Plan plan, Journal journal) {
        this.stores = stores;
        this.plan = plan;
        this.journal = journal;
    }

    /** For a new match, in which the first seats hold these players and the rest a guest. */
    static MatchSaver starting(Stores stores, Plan plan, Journal journal, List<Pupil> players, boolean served) {
        MatchSaver saver = new MatchSaver(stores, plan, journal);
        saver.players = players;
        saver.served = served;
        return saver;
    }

    static MatchSaver resuming(Stores stores, Plan plan, SaveStore.Save save) {
        MatchSaver saver = new MatchSaver(stores, plan, save.journal());
        saver.id = OptionalLong.of(save.id());
        saver.recallSaved = true;
        return saver;
    }

    OptionalLong id() {
        return id;
    }

    Optional<StoreFailure> failure() {
        return failure;
    }

    /** Returns whether it is a daily that its player has tried before, as far as the store can say. */
    boolean isRepeatedDaily() {
        return plan.rules().daily().isPresent()
                && id.isPresent()
                && StoreFailure.orElse(
                        () -> stores.endings()
                                .playedBefore(id.getAsLong(), journal.setup().seed()),
                        false);
    }

    /** Returns a seat's ending, after {@link #saveLast}. */
    Ending ending(int seat) {
        return requireNonNull(endings.get(seat));
    }

    /** Says who it is that joins next. */
    void expect(Pupil pupil) {
        latecomer = pupil;
    }

    /** Notes the game's latest step for the next commit. */
    void note(RunningMatch game, OffsetDateTime at, @Nullable Duration spent) {
        List<Move> moves = game.moves();
        unsaved.add(new SaveStore.Entry(
                moves.size(),
                moves.isEmpty() ? null : moves.get(moves.size() - 1),
                game.step(),
                new GameWords(plan.prepared().wording(), Language.ROOT),
                at,
                plan.pace(),
                spent,
                latecomer,
                plan.told().contains(Recall.Part.BOOKMARK)));
    }

    /** Commits the steps that were noted. */
    void save(RunningMatch game) {
        commit(game, match -> Map.of());
    }

    /** Commits the game's last step, together with the ending and the last view of each seat. */
    void saveLast(RunningMatch game, SortedMap<Integer, Function<Ending, LastView>> views, boolean clockStopped) {
        Finish finish = new Finish(plan, journal, game, clockStopped);
        endings = commit(game, match -> stores.endings().record(match, finish, views))
                .orElseGet(() -> finish.endings(views.keySet(), Ranking.NONE, Optional.empty()));
    }

    private Optional<Map<Integer, Ending>> commit(RunningMatch game, LongFunction<Map<Integer, Ending>> then) {
        record Committed(long match, Map<Integer, Ending> endings) {}
        boolean usedRecall = !game.asked().isEmpty();
        try {
            Committed done = stores.transactions().run(() -> {
                long match = write(usedRecall);
                return new Committed(match, then.apply(match));
            });
            id = OptionalLong.of(done.match());
            recallSaved |= usedRecall;
            unsaved.clear();
            failure = Optional.empty();
            return Optional.of(done.endings());
        } catch (StoreFailure e) {
            failure = Optional.of(e);
            return Optional.empty();
        }
    }

    private long write(boolean usedRecall) {
        SaveStore saves = stores.saves();
        long match = id.isPresent()
                ? id.getAsLong()
                : saves.begin(
                        journal,
                        plan.prepared().game().title(plan.language()),
                        plan.language(),
                        plan.rules().origin(),
                        players,
                        unsaved.get(0).at());
        if (id.isEmpty()) {
            saves.setJar(match, plan.prepared().game().code().hash());
        }
        if (served && id.isEmpty()) {
            saves.setServed(match, true);
        }
        if (id.isEmpty() && (plan.pace().extraTime() > 0 || plan.pace().untimed())) {
            saves.setPace(match, plan.pace());
        }
        if (usedRecall && !recallSaved) {
            saves.addRecall(match, journal.setup().recall());
        }
        for (SaveStore.Entry entry : unsaved) {
            saves.append(match, entry);
            for (Event event : entry.step().events()) {
                if (event instanceof Event.Scored scored) {
                    stores.memories()
                            .review(
                                    match,
                                    scored.seat(),
                                    scored.attempt(),
                                    plan.pace().stretch(scored.attempt().time()),
                                    entry.at().toInstant());
                }
            }
        }
        return match;
    }
}
