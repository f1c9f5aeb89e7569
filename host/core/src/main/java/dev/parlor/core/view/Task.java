package dev.parlor.core.view;

import dev.parlor.api.Text;
import dev.parlor.api.Tone;
import dev.parlor.api.data.Control;
import dev.parlor.engine.match.Event;
import dev.parlor.engine.match.OpenPrompt;
import dev.parlor.engine.match.Picked;
import dev.parlor.engine.text.SafeText;
import dev.parlor.wording.GameWords;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * The one thing that a seat has to do: a question with its hints, or a board with all its words.
 *
 * @param id changes with the task, so that what was typed for one is not sent to the next
 * @param number its place among {@code total}, from 1; both are 0 where the game has not said
 * @param found the right answers that were traced on tiles, oldest first
 * @param question its words, where the host asks it
 * @param last the latest reply to it
 * @param previous the task before, until this one has a reply, if its verdict had no moment of its own
 */
public record Task(
        int id,
        int number,
        int total,
        List<String> found,
        Optional<Text> question,
        Optional<Given> last,
        Optional<Previous> previous) {
    public static Task over(List<String> found) {
        return new Task(0, 0, 0, found, Optional.empty(), Optional.empty(), Optional.empty());
    }

    /**
     * A reply to a prompt.
     *
     * @param words what a screen shows of it: for a choice its words, and nothing after a time-out
     * @param expected the right answer once the host has judged it a miss, and otherwise empty
     * @param slip the reply with its one wrong letter in brackets, or empty
     */
    public record Given(OpenPrompt prompt, String words, String expected, String slip) {
        /** A screen has no list of choices beside an old prompt, so it shows a choice's words in place of its key. */
        public static Given of(Event.Answered answered) {
            return new Given(answered.prompt(), SafeText.line(inWords(answered.prompt(), answered.echo())), "", "");
        }

        private static String inWords(OpenPrompt asked, String echo) {
            if (!(asked.prompt().control() instanceof Control.Choice choice)) {
                return echo;
            }
            if (choice.picks() != Control.Choice.Picks.ONE
                    && !echo.isEmpty()
                    && asked.action(echo).isEmpty()) {
                return Picked.read(choice, echo).words();
            }
            int place = choice.choices().contains(echo) ? -1 : choice.keys().indexOf(echo.toLowerCase(Locale.ROOT));
            return place < 0 ? echo : choice.choices().get(place);
        }

        /** Returns its words for a reader. */
        public String shown(GameWords reader) {
            if (prompt.prompt().secret() && !words.isEmpty()) {
                return reader.reader().words("match.hidden");
            }
            if (prompt.prompt().control() instanceof Control.Quantity quantity
                    && quantity.takesComma(reader.reader().hasDecimalComma())) {
                return words.replace('.', ',');
            }
            return prompt.source()
                    .as(Control.Choice.class)
                    .filter(choice -> choice.choices().contains(words))
                    .map(choice -> SafeText.line(
                            reader.shown(choice.labels().get(choice.choices().indexOf(words)))))
                    .orElse(words);
        }
    }

    /** A verdict, with the question and the reply that it is about. */
    public record Previous(Text question, Given reply, Tone verdict, List<Line> response) {}
}
