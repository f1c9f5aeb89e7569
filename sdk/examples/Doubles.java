import dev.parlor.api.Answer;
import dev.parlor.api.Match;
import dev.parlor.api.Question;
import dev.parlor.api.SimpleGame;

/** A whole game in one file, with the id "doubles": put it in a games folder and play. */
public final class Doubles implements SimpleGame {
    @Override
    public void play(Match match) {
        for (int round = 0; round < 3; round++) {
            int n = 1 + match.random("questions").nextInt(20);
            match.player().ask(Question.of("Double " + n + "?", Answer.number(2L * n)));
        }
    }
}
