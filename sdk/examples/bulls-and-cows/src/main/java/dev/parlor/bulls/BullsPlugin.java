package dev.parlor.bulls;

import dev.parlor.api.GameInfo;
import dev.parlor.api.GamePlugin;
import dev.parlor.api.Mode;

/** Bulls and cows for two players. */
public final class BullsPlugin implements GamePlugin {
    @Override
    public GameInfo info() {
        Mode duel = Mode.of("duel", Duel.class)
                .withSeats(2)
                .withOptions(Duel.TURNS)
                .withRules("Each player chooses a secret number from 1000 to 9999; digits may repeat. Take turns to"
                        + " guess the other's. A bull is a right digit in the right place, and a cow is a right digit"
                        + " in the wrong place. Four bulls win, but both players get the same number of turns, so"
                        + " a match can be drawn.");
        return GameInfo.of("bulls", "Bulls and cows", duel)
                .withSummary("Find your opponent's secret number first.")
                .withAuthor("Parlor")
                .withLicence("Apache-2.0");
    }
}
