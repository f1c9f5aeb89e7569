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
            Question country = Question.of(parts[1], List.of(parts[0]));
            player.progress(flags.indexOf(flag) + 1, flags.size());
            player.draw(
                    Screen.empty().withPicture(match.picture("flags/" + country.answer() + ".svg"), country.text()));
            String typed = player.ask(Prompt.text("Whose flag is it? ")).text();
            boolean right = match.judge(typed, country).isRight();
            player.record(Attempt.of(right).withQuestion(country.text()).withExpected(country.answer()));
            player.say(right ? Tone.RIGHT : Tone.WRONG, right ? "Yes!" : "It is " + country.answer() + ".");
        }
    }
}
