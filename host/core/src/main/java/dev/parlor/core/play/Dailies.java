package dev.parlor.core.play;

import dev.parlor.core.CommandQueues;
import dev.parlor.core.HostClock;
import dev.parlor.core.games.GameCatalog;
import dev.parlor.core.history.History;
import dev.parlor.core.history.MatchState;
import dev.parlor.core.history.SeatRecord;
import dev.parlor.core.players.Pupil;
import dev.parlor.core.rules.Origin;
import dev.parlor.core.storage.StoreFailure;
import dev.parlor.core.view.DailyResult;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.engine.match.ScoringChoice;
import dev.parlor.engine.match.Seeds;
import dev.parlor.engine.match.Setup;
import dev.parlor.wording.BadInput;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.LongFunction;

/** Each game's match of the day, which is the same for everyone. A player's first try is the one that counts. */
@Singleton
public record Dailies(GameCatalog games, History history, CommandQueues queues, HostClock clock) {
    @Inject
    public Dailies {}

    /** Resumes a player's first try at today's daily if it is unfinished, and otherwise starts a try. */
    public <T> T play(
            InstalledGame game,
            Pupil player,
            Map<String, OptionValue> options,
            Function<Plan, T> start,
            LongFunction<T> resume) {
        if (!game.hasDaily()) {
            throw new BadInput("daily.none", game.id());
        }
        // In the player's queue, so that a double tap does not start two tries.
        return queues.ofPlayer(player.id(), () -> {
            LocalDate today = clock.now().toLocalDate();
            Optional<SeatRecord> open = firstTry(game.id(), player).filter(SeatRecord::open);
            return open.isPresent()
                    ? resume.apply(open.get().match())
                    : start.apply(new Plan(
                            games.prepareShared(game, game.dailyMode(), options),
                            OptionalLong.of(seed(game.id(), today)),
                            ScoringChoice.OWN,
                            new Origin.Daily(today)));
        });
    }

    /** Returns a player's first try today, and nothing if there is none or the store does not work. */
    public Optional<SeatRecord> firstTry(String game, Pupil player) {
        return StoreFailure.orElse(() -> firstTry(game, player.id(), clock.now().toLocalDate()), Optional.empty());
    }

    /** Returns the days in a row on which a player has finished a game's daily, if that run is still alive. */
    public int streak(String game, Pupil player) {
        return Streak.of(from -> history.dailies(player.id(), game, from), clock.now());
    }

    /** Returns the result of a player's first try today, once it is finished. */
    public Optional<DailyResult> result(String game, Pupil player) {
        return firstTry(game, player).flatMap(this::resultAfter);
    }

    /** Returns the result of the first try at a match's daily, with the streak of that day, if it is a daily. */
    Optional<DailyResult> resultAfter(SeatRecord seat) {
        if (seat.rules().daily().isEmpty()) {
            return Optional.empty();
        }
        LocalDate date = seat.rules().daily().get();
        Function<LocalDate, List<SeatRecord>> untilThen =
                from -> history.dailies(seat.playerId(), seat.game(), from).stream()
                        .filter(daily -> daily.match() <= seat.match())
                        .toList();
        return firstTry(seat.game(), seat.playerId(), date)
                .filter(SeatRecord::finished)
                .map(first -> new DailyResult(
                        date,
                        first.title(),
                        history.marks(first.match()),
                        history.share(first.match()),
                        first.score(),
                        first.outcome(),
                        Streak.of(untilThen, seat.started())));
    }

    private Optional<SeatRecord> firstTry(String game, long player, LocalDate date) {
        return history.dailies(player, game, date).stream()
                .filter(seat -> seat.rules().daily().equals(Optional.of(date)) && seat.state() != MatchState.FAILED)
                .findFirst();
    }

    private static long seed(String game, LocalDate date) {
        return Seeds.derive(date.toEpochDay(), game) >>> (Long.SIZE - Setup.SEED_BITS);
    }
}
