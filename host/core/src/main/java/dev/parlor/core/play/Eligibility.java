package dev.parlor.core.play;

import dev.parlor.core.rules.MatchRules;
import dev.parlor.core.rules.Ranking;
import dev.parlor.engine.match.Result;
import dev.parlor.engine.match.RunningMatch;
import java.util.Collections;

/** Whether a match may go into the score tables. The same rules speak while it is played and when it ends. */
final class Eligibility {
    private Eligibility() {}

    /** The clock has stopped if the match is timed, and was left and resumed or played without clocks. */
    static Ranking.Kind of(Plan plan, RunningMatch game, boolean playedBefore, boolean clockStopped) {
        MatchRules rules = plan.rules();
        Result result = rules.isOwn() ? game.result() : null;
        if (result == null || result.standings().size() > 1) {
            return Ranking.Kind.NONE;
        }
        if (isAdaptive(plan, game)) {
            return Ranking.Kind.ADAPTIVE;
        }
        if (game.usedUndo()) {
            return Ranking.Kind.UNDONE;
        }
        if (result.seedTyped()) {
            return Ranking.Kind.SEED_CHOSEN;
        }
        if (rules.ranking() != Ranking.Kind.RANKED) {
            return rules.ranking();
        }
        if (clockStopped && plan.pace().untimed()) {
            return Ranking.Kind.NONE;
        }
        return playedBefore ? Ranking.Kind.PLAYED_BEFORE : clockStopped ? Ranking.Kind.RESUMED : Ranking.Kind.RANKED;
    }

    /** What the game found does not matter, or a table would hold only the first match of each newcomer. */
    static boolean isAdaptive(Plan plan, RunningMatch game) {
        return plan.prepared().mode().adaptive() || !Collections.disjoint(game.asked(), plan.told());
    }
}
