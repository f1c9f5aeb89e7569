package dev.parlor.bulls;

import dev.parlor.api.Game;
import dev.parlor.api.Match;
import dev.parlor.api.Option;

/** Two players take turns to guess each other's secret. */
final class Duel implements Game {
    static final Option<Integer> TURNS =
            Option.number("turns", "How many guesses each player gets", 1, 30).withDefault("10");

    @Override
    public void play(Match match) {
        int turns = match.option(TURNS);
        match.say("A bull is a right digit in the right place; a cow is a right digit in the wrong place.");
        Side first = new Side(match.players().get(0));
        Side second = new Side(match.players().get(1));
        // The second player always gets to reply, so going first is no advantage.
        for (int turn = 1; turn <= turns && !first.hasFoundIt() && !second.hasFoundIt(); turn++) {
            first.guess(second, turn, turns);
            second.guess(first, turn, turns);
        }
        first.finish(second);
        second.finish(first);
    }
}
