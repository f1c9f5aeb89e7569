package dev.parlor.core.play;

import dev.parlor.api.Text;
import dev.parlor.core.rules.Ranking;
import dev.parlor.core.view.DailyResult;
import dev.parlor.core.view.Ending;
import dev.parlor.engine.load.GameFailure;
import dev.parlor.engine.match.Event;
import dev.parlor.engine.match.Journal;
import dev.parlor.engine.match.Move;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.engine.match.Result;
import dev.parlor.engine.match.RunningMatch;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * A match that has just ended, and what follows from that without asking the store.
 *
 * @param clockStopped whether it was timed, and was left and resumed
 */
record Finish(Plan plan, Journal journal, RunningMatch game, boolean clockStopped) {

    /** Returns the options, with the answers to those that were asked for. */
    SortedMap<String, OptionValue> options() {
        SortedMap<String, OptionValue> options = new TreeMap<>(plan.prepared().options());
        game.result().answers().forEach((name, text) -> options.put(name, OptionValue.text(text)));
        return options;
    }

    /** In a room or a class others may have yet to play, and a code would let them see the questions first. */
    Optional<String> code() {
        return Eligibility.isAdaptive(plan, game) || !plan.rules().isOwn()
                ? Optional.empty()
                : Optional.of(
                        ShareCode.of(plan.prepared(), options(), game.result().seed(), plan.scoring())
                                .text());
    }

    /** Returns the ending of each of these seats. */
    Map<Integer, Ending> endings(Set<Integer> seats, Ranking ranking, Optional<DailyResult> daily) {
        GameFailure failure = game.step().failure();
        Map<Integer, Ending> endings = new HashMap<>();
        if (failure != null) {
            Ending.State state = failure.isSwitchedOff() ? Ending.State.SWITCHED_OFF : Ending.State.FAILED;
            seats.forEach(seat -> endings.put(seat, Ending.early(state, failure.text())));
            return endings;
        }
        Optional<String> code = code();
        List<Result.Standing> standings = game.result().standings();
        seats.forEach(seat -> endings.put(
                seat,
                seat == Event.STAGE
                        ? Ending.early(Ending.State.FINISHED)
                        : new Ending(
                                Ending.State.FINISHED,
                                standings.get(seat).outcome(),
                                timedOut(seat),
                                plan.scoring(),
                                ranking,
                                daily,
                                code,
                                List.of(),
                                Text.literal(""))));
        return endings;
    }

    private boolean timedOut(int seat) {
        Move last =
                game.moves().isEmpty() ? null : game.moves().get(game.moves().size() - 1);
        return last != null && last.kind() == Move.Kind.REPLY && last.typed() == null && last.seat() == seat;
    }
}
