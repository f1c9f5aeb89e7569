import dev.parlor.api.Attempt;
import dev.parlor.api.Game;
import dev.parlor.api.GameInfo;
import dev.parlor.api.GamePlugin;
import dev.parlor.api.Match;
import dev.parlor.api.Mode;
import dev.parlor.api.Player;
import dev.parlor.api.Prompt;
import java.util.Random;

/** A whole game in one file: put it in a games folder and play. */
public final class Doubles implements GamePlugin, Game {
    @Override
    public GameInfo info() {
        return GameInfo.of("doubles", "Doubles", Mode.of("classic", Doubles.class));
    }

    @Override
    public void play(Match match) {
        Player player = match.player();
        Random questions = match.random("questions");
        for (int round = 0; round < 3; round++) {
            int n = 1 + questions.nextInt(20);
            boolean right = player.ask(Prompt.number("Double " + n + "? ")).isNumber(2L * n);
            player.record(Attempt.of(right));
            player.say(right ? "Correct!" : "It is " + 2 * n + ".");
        }
    }
}
