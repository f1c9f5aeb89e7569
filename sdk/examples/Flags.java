import dev.parlor.api.*;
import java.util.*;

/** Name each flag. Its picture, and its words for those who cannot see that, lie in a folder beside this file. */
public final class Flags implements SimpleGame {
    @Override
    public void play(Match match) {
        Player player = match.player();
        List<String> flags = new ArrayList<>(match.lines("flags/words.txt"));
        Collections.shuffle(flags, match.random("order"));
        for (String flag : flags) {
            String[] parts = flag.split(": ", 2);

            player.progress(flags.indexOf(flag) + 1, flags.size());
            player.ask(Question.of("Which country is it?", Answer.words(parts[0]))
                    .withPicture(match.picture("flags/" + parts[0] + ".svg"), parts[1]));
        }
    }
}
