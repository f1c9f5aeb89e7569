package dev.parlor.engine.match;

import dev.parlor.api.InputException;
import dev.parlor.api.Text;
import dev.parlor.api.data.Ask;
import dev.parlor.api.data.Control;
import dev.parlor.api.data.Panel;
import dev.parlor.engine.text.SafeText;
import dev.parlor.wording.GameWords;
import dev.parlor.wording.Language;
import dev.parlor.wording.Wording;
import java.text.Normalizer;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A prompt that is waiting for its reply.
 *
 * @param number its place among the match's prompts, from 0, by which a host drops late and repeated replies
 * @param prompt in the root wording, in which replies are read
 * @param source the same as the game made it, to be worded for any reader
 * @param judged whether it takes the answer to the question that was last {@linkplain Event.Posed posed}
 * @param now the play time at which it was asked
 */
public record OpenPrompt(int number, int seat, Ask prompt, Ask source, boolean judged, Duration now) {
    /** The most characters that a reply may have. */
    public static final int LONGEST_REPLY = 1000;

    /** How long after its deadline a prompt that takes a draft waits for it to cross the network. */
    public static final Duration DRAFT_GRACE = Duration.ofSeconds(2);

    /** The key of the action that the host adds where a reply can be taken back. */
    public static final String UNDO = "<";

    /** Returns how long the player has from when the prompt is shown, if it has a deadline. */
    public Optional<Duration> timeLeft() {
        return prompt.deadline().map(deadline -> deadline.minus(now));
    }

    /** Returns what to type for each choice, which is nothing for any other kind. */
    public List<String> keys() {
        return prompt.as(Control.Choice.class).map(Control.Choice::keys).orElse(List.of());
    }

    public Ask shown(GameWords words) {
        return source.worded(words::shown);
    }

    /** Returns it as line mode prints it. */
    public String printed(GameWords words) {
        Ask printed = source.worded(words::printed);
        String text = printed.words().toString();
        StringBuilder lines = new StringBuilder();
        if (printed.control() instanceof Control.Next) {
            printed.actions().forEach((key, label) -> lines.append(listed(key, label)));
            return lines + SafeText.line(text) + " (" + words.reader().words("keys.enter") + ") ";
        }
        if (printed.control() instanceof Control.Choice choice && choice.listed()) {
            List<String> keys = choice.keys();
            for (int i = 0; i < keys.size(); i++) {
                lines.append(listed(keys.get(i), choice.labels().get(i)));
            }
        }
        return lines + SafeText.text(text);
    }

    /** Returns what line mode says of it the first time: how to answer, and each action that no list has named. */
    public List<Text> advice(Panel panel) {
        Stream<Text> actions = source.actions().entrySet().stream()
                .filter(any -> !prompt.terse() && !(prompt.control() instanceof Control.Next))
                .filter(action -> action.getKey().isEmpty()
                        || panel.entries().noneMatch(entry -> entry.key().equals(action.getKey())))
                .map(action -> action.getKey().isEmpty()
                        ? Wording.text("reply.emptyAction", action.getValue())
                        : Wording.text("reply.action", action.getKey(), action.getValue()));
        return Stream.concat(Stream.ofNullable(howToAnswer()), actions).toList();
    }

    private @Nullable Text howToAnswer() {
        Control control = prompt.control();
        if (control instanceof Control.CellPick pick) {
            return CellReplies.advice(pick);
        } else if (control instanceof Control.Cells cells) {
            return CellReplies.advice(cells);
        } else if (control instanceof Control.Steering) {
            return Wording.text("reply.needsDirection");
        } else if (source.control() instanceof Control.Slider slider) {
            Text labels = Wording.joined(" ... ", slider.labels().toArray());
            return Wording.joined(" ", Wording.text("reply.needsPlace", slider.min(), slider.max()), labels);
        } else if (control instanceof Control.Choice choice
                && choice.picks() == Control.Choice.Picks.ORDER
                && !judged) {
            return Wording.text("reply.needs.ORDER", String.join(" ", choice.keys()));
        }
        return null;
    }

    /** Returns what a screen shows of something typed at this prompt. */
    public String echo(String typed) {
        return prompt.secret() ? "(hidden)" : SafeText.line(typed);
    }

    /** Returns the key of the action that a reply asks for, if it asks for one. */
    public Optional<String> action(String typed) {
        String folded = Normalizer.normalize(ReplyReader.trim(typed), Normalizer.Form.NFKC);
        return prompt.actions().keySet().stream()
                .filter(folded::equalsIgnoreCase)
                .findFirst();
    }

    /**
     * Returns a reply as a reader of the root wording would type it, which is all that a journal may hold.
     *
     * @throws InputException if it is no number in the typist's language, and one is asked for
     */
    public String inRoot(String typed, GameWords typist) {
        if ((typist.reader().isRoot() && !(prompt.control() instanceof Control.Quantity))
                || typed.length() > LONGEST_REPLY
                || action(typed).isPresent()) {
            return typed;
        }
        String text = ReplyReader.trim(typed);
        if (prompt.control() instanceof Control.WholeNumber number && (text.contains(",") || text.contains("."))) {
            return new ReplyReader(this, text, Duration.ZERO)
                    .number(number, typist.reader())
                    .text();
        }
        if (prompt.control() instanceof Control.Quantity quantity
                && (text.contains(",") || (partsThousands(quantity, typist.reader()) && ReplyReader.isGrouped(text)))
                && quantity.takesComma(typist.reader().hasDecimalComma())
                && !ReplyReader.groupsWithCommas(
                        text, quantity.thousands() && !typist.reader().hasDecimalComma())) {
            return ReplyReader.withDecimalPoint(text);
        }
        if (source.control() instanceof Control.Choice choice
                && choice.listed()
                && choice.picks() == Control.Choice.Picks.ONE
                && ReplyReader.indexOf(text, choice.choices()) < 0) {
            int label = ReplyReader.indexOf(
                    text, choice.labels().stream().map(typist::shown).toList());
            return label < 0 ? typed : choice.choices().get(label);
        }
        return typed;
    }

    /** In a set's own words 1.500 may be one and a half, but not where the answer is a whole number of thousands. */
    private static boolean partsThousands(Control.Quantity quantity, Language typist) {
        return quantity.thousands() || (quantity.worded() && (quantity.comma() || typist.groupsWithPoints()));
    }

    private static String listed(String key, Text label) {
        return "  " + SafeText.line(key + ") " + label) + "\n";
    }
}
