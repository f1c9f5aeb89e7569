import dev.parlor.api.*;
import java.util.*;

/** Add numbers that are set out in columns, as on paper. */
public final class Columns implements SimpleGame {
    @Override
    public void play(Match match) {
        Player player = match.player();
        Random random = match.random("sums");
        for (int round = 1; round <= 5; round++) {
            int top = 100 + random.nextInt(900);
            int bottom = 10 + random.nextInt(990);
            player.progress(round, 5);
            player.draw(Screen.empty().withPreformatted(String.format(Locale.ROOT, "%5d\n+%4d\n-----", top, bottom)));
            player.ask(Question.of(top + " + " + bottom + " =", Answer.number(top + bottom)));
        }
    }
}
