import dev.parlor.api.Attempt;
import dev.parlor.api.Match;
import dev.parlor.api.Player;
import dev.parlor.api.Prompt;
import dev.parlor.api.SimpleGame;

/** A whole game in one file, with the id "doubles": put it in a games folder and play. */
public final class Doubles implements SimpleGame {
    @Override
    public void play(Match match) {
        Player player = match.player();
        for (int round = 0; round < 3; round++) {
            int n = 1 + match.random("questions").nextInt(20);
            boolean right = player.ask(Prompt.number("Double " + n + "? ")).isNumber(2L * n);
            player.record(Attempt.of(right));
            player.say(right ? "Correct!" : "It is " + 2 * n + ".");
        }
    }
}
