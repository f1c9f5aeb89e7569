package dev.parlor.engine.match;

import dev.parlor.api.Attempt;
import dev.parlor.api.Text;
import dev.parlor.api.Tone;
import dev.parlor.api.data.Block;
import dev.parlor.api.data.Panel;
import dev.parlor.engine.text.PlainScreen;
import dev.parlor.engine.text.SafeText;
import dev.parlor.wording.GameWords;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Something that happened at one seat. */
public sealed interface Event {
    /** The seat of the screen that everyone shares. */
    int STAGE = -1;

    /** Returns the seat, from 0. */
    int seat();

    /** Returns what line mode prints for it. */
    default List<String> lines(GameWords words) {
        return List.of();
    }

    /** Returns the lines of some events as one text. */
    static String transcript(List<Event> events, GameWords words) {
        StringBuilder text = new StringBuilder();
        events.forEach(
                event -> event.lines(words).forEach(line -> text.append(line).append('\n')));
        return text.toString();
    }

    record Said(int seat, Tone tone, Text text) implements Event {
        @Override
        public List<String> lines(GameWords words) {
            return List.of(SafeText.text(words.printed(text)));
        }
    }

    record Drew(int seat, Panel panel) implements Event {
        @Override
        public List<String> lines(GameWords words) {
            return PlainScreen.lines(panel.worded(words::printed), words.reader());
        }
    }

    /**
     * A question is shown, and stays until the next.
     *
     * @param inPrompt whether its prompt has its words, as that of a sum does
     * @param panel its picture and its speech
     */
    record Posed(int seat, Text text, boolean inPrompt, Panel panel) implements Event {
        @Override
        public List<String> lines(GameWords words) {
            Panel all = inPrompt || text.key().isEmpty()
                    ? panel
                    : Panel.EMPTY.with(new Block.Note(text)).over(panel);
            return new Drew(seat, all).lines(words);
        }
    }

    /**
     * The question that was last posed is over. The lines with a tone that follow are its verdict.
     *
     * @param tone plain where the seat is told none
     * @param expected the right answer after a miss, and otherwise empty
     * @param slip the reply as {@link dev.parlor.api.Verdict#marked} has it, or empty
     * @param panel what takes the place of the question's own
     */
    record Judged(int seat, Tone tone, String expected, String slip, Optional<Panel> panel) implements Event {
        @Override
        public List<String> lines(GameWords words) {
            return slip.isEmpty() ? List.of() : List.of(words.reader().words("verdict.slip", SafeText.line(slip)));
        }
    }

    /** How the reply to the seat's next prompt will be judged. It is for drawing a paper and checking a replay, and no seat is shown it. */
    record Keyed(int seat, AnswerKey key) implements Event {
        /** Returns the hash of the right answer to each seat's last question among some events. The store keeps these. */
        public static Map<Integer, Integer> awaited(List<Event> events) {
            Map<Integer, Integer> hashes = new HashMap<>();
            for (Event event : events) {
                if (event instanceof Keyed keyed) {
                    hashes.put(keyed.seat, keyed.key.answer().shown().hashCode());
                }
            }
            return hashes;
        }
    }

    /** The match's puzzle for paper, which no seat is shown. */
    record Printed(int seat, Panel puzzle, Panel key) implements Event {}

    record Paused(int seat, Duration duration) implements Event {}

    /** The game asked that the player be given time to read. */
    record AwaitedReady(int seat) implements Event {}

    /** The question with this number, from 1, comes next. */
    record Progressed(int seat, int number, int total) implements Event {}

    /** A prompt was answered or timed out. The echo is what a screen shows of the reply. */
    record Answered(int seat, OpenPrompt prompt, String echo) implements Event {
        @Override
        public List<String> lines(GameWords words) {
            return List.of(prompt.printed(words) + echo);
        }
    }

    /** The seat's score has changed without an attempt, and is now {@code total}. */
    record Awarded(int seat, int total) implements Event {}

    /** The game has noted the player's place, for their later matches. */
    record Bookmarked(int seat, String place) implements Event {}

    /** The seat is shown no verdict or score from here until the end. */
    record Withheld(int seat) implements Event {}

    /** A latecomer has taken this seat. */
    record Joined(int seat, String name) implements Event {}

    /** The player at this seat has resigned, or was taken out. */
    record Resigned(int seat) implements Event {}

    /** The player at this seat has been let back in. */
    record Returned(int seat) implements Event {}

    /** Every player sees this panel in place of their own, while the round with this number is open. */
    record Shared(int seat, int round, Panel panel) implements Event {}

    /**
     * An attempt was recorded, and the seat's score is now {@code total}.
     *
     * @param shownQuestion its question as an English screen had it, for reports
     */
    record Scored(int seat, Attempt attempt, String shownQuestion, int points, int total) implements Event {}
}
