package dev.parlor.core.play;

import static java.util.Objects.requireNonNull;

import dev.parlor.api.Text;
import dev.parlor.api.Tone;
import dev.parlor.core.history.History;
import dev.parlor.core.history.MatchState;
import dev.parlor.core.history.SeatRecord;
import dev.parlor.core.players.PlayerStore;
import dev.parlor.core.rewards.Rewards;
import dev.parlor.core.rules.Ranking;
import dev.parlor.core.scores.Category;
import dev.parlor.core.scores.ScoreStore;
import dev.parlor.core.view.DailyResult;
import dev.parlor.core.view.Ending;
import dev.parlor.core.view.LastView;
import dev.parlor.core.view.Line;
import dev.parlor.core.view.MatchHeading;
import dev.parlor.core.view.SeatView;
import dev.parlor.core.view.Turn;
import dev.parlor.engine.match.ScoringChoice;
import dev.parlor.wording.BadInput;
import dev.parlor.wording.GameWording;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.SortedMap;
import java.util.function.Function;

/** Ranks a match that has ended and stores its ending, and reads that back. */
@Singleton
record Endings(
        SaveStore saves, History history, ScoreStore scores, Dailies dailies, PlayerStore players, Rewards rewards) {
    @Inject
    Endings {}

    /** Stores each seat's ending in the caller's transaction, and returns them. */
    Map<Integer, Ending> record(long match, Finish finish, SortedMap<Integer, Function<Ending, LastView>> views) {
        Ranking ranking = Ranking.NONE;
        Optional<DailyResult> daily = Optional.empty();
        if (finish.game().step().finished()) {
            saves.finish(match, finish.game().result(), finish.code());
            SeatRecord first = history.seats(match).get(0);
            if (views.lastKey() == 0 && first.rules().isOwn()) {
                ranking = rank(first, finish);
                daily = dailies.resultAfter(first);
            }
        }
        Map<Integer, Ending> endings = finish.endings(views.keySet(), ranking, daily);
        if (finish.game().step().finished()) {
            endings.replaceAll((seat, ending) -> ending.withBadges(
                    players.seated(match, seat).map(rewards::award).orElse(List.of())));
        }
        endings.forEach((seat, ending) ->
                saves.addLastView(match, seat, requireNonNull(views.get(seat)).apply(ending)));
        return endings;
    }

    /** Ends a match whose game has changed, in the caller's transaction. Every answer and point is kept. */
    void closeChanged(long match, Instant at) {
        if (saves.unfinished(match).isEmpty()) {
            return;
        }
        saves.close(match, at);
        for (SeatRecord seat : history.seats(match)) {
            saves.addLastView(match, seat.seat(), fromHistory(seat, seat.seat(), Ending.early(Ending.State.CHANGED)));
        }
    }

    /** Returns the view of a seat at a match that will not be played on. */
    SeatView view(long match, int seat) {
        List<SeatRecord> seats = history.seats(match);
        if (seat >= seats.size()) {
            throw new BadInput("play.noMatch", "" + match);
        }
        SeatRecord own = seats.get(Math.max(0, seat));
        LastView last = saves.lastView(match, seat).orElseGet(() -> fromHistory(own, seat, storedEnding(own)));
        if (saves.isCorrected(match, seat)) {
            last = last.corrected(dailies.resultAfter(own));
        }
        MatchHeading heading = new MatchHeading(
                OptionalLong.of(match),
                own.game(),
                Text.literal(own.title()),
                own.mode(),
                own.rules(),
                seats.stream().map(SeatRecord::player).toList(),
                List.of(),
                GameWording.NONE);
        return new SeatView(
                heading,
                seat,
                last.scene(),
                new Turn.Over(last.ending()),
                last.ending().ranking().kind());
    }

    /** Returns whether a match's first player has had another try on its seed, in which the game did not fail. */
    boolean playedBefore(long match, long seed) {
        SeatRecord seat = history.seats(match).get(0);
        // Of two tries at a daily the first counts, but a seed or a code could be tried out while a match was open.
        return history.onSeed(seat.playerId(), seat.game(), seed).stream()
                .filter(other -> other.state() != MatchState.FAILED)
                .anyMatch(other -> other.match() < match
                        || (other.match() > match && other.rules().daily().isEmpty()));
    }

    private Ranking rank(SeatRecord seat, Finish finish) {
        Ranking.Kind kind = Eligibility.of(
                finish.plan(),
                finish.game(),
                playedBefore(seat.match(), finish.game().result().seed()),
                finish.clockStopped());
        return kind == Ranking.Kind.RANKED
                ? new Ranking(
                        kind, scores.rank(Category.of(finish.journal(), finish.options(), seat.rules()), seat.match()))
                : Ranking.of(kind);
    }

    /** Makes the last view of a match that was stopped, or that ended before last views were stored. */
    private LastView fromHistory(SeatRecord seat, int number, Ending ending) {
        List<String> steps = history.transcript(seat.match(), number);
        int last = seat.finished() ? Math.max(0, steps.size() - 1) : steps.size();
        return new LastView(
                OpenTask.latest(lines(steps.subList(0, last))),
                List.of(),
                lines(steps.subList(last, steps.size())),
                Tone.PLAIN,
                List.of(),
                seat.score(),
                List.of(),
                ending);
    }

    private Ending storedEnding(SeatRecord seat) {
        return switch (seat.state()) {
            case OPEN, DISCARDED -> Ending.early(Ending.State.STOPPED);
            case FAILED -> Ending.early(Ending.State.FAILED);
            case FINISHED ->
                new Ending(
                        Ending.State.FINISHED,
                        seat.outcome(),
                        false,
                        ScoringChoice.OWN,
                        Ranking.NONE,
                        dailies.resultAfter(seat),
                        Optional.ofNullable(seat.code()),
                        List.of(),
                        Text.literal(""));
        };
    }

    private static List<Line> lines(List<String> steps) {
        return steps.stream()
                .flatMap(String::lines)
                .map(line -> new Line(Tone.PLAIN, Text.literal(line)))
                .toList();
    }
}
