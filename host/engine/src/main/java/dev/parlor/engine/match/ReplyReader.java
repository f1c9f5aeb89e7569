package dev.parlor.engine.match;

import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import dev.parlor.api.Direction;
import dev.parlor.api.InputException;
import dev.parlor.api.Text;
import dev.parlor.api.data.Control;
import dev.parlor.engine.text.SafeText;
import dev.parlor.engine.text.WholeNumbers;
import dev.parlor.wording.BadInput;
import dev.parlor.wording.Language;
import dev.parlor.wording.Wording;
import java.text.Normalizer;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads what was typed at a prompt, or throws an {@link InputException} that says why it does not fit. */
record ReplyReader(OpenPrompt open, String text, Duration time) implements Control.Cases<TakenReply> {
    private static final Pattern GROUPING_POINT = Pattern.compile("(?<=\\d)\\.(?=\\d{3})");

    static TakenReply read(OpenPrompt open, Move move) {
        String typed = requireNonNull(move.typed());
        if (typed.codePointCount(0, typed.length()) > OpenPrompt.LONGEST_REPLY) {
            throw new BadInput("reply.tooLong");
        }
        Duration time = Duration.ofMillis(move.millis());
        if (move.pick() != null) {
            return picked(open.prompt().control(), move.pick(), time);
        }
        Optional<String> action = open.action(typed);
        return action.isPresent()
                ? new TakenReply(TakenReply.Kind.ACTION, action.get(), 0, time)
                : open.prompt().control().apply(new ReplyReader(open, trim(typed), time));
    }

    @Override
    public TakenReply of(Control.Typing typing) {
        if (text.isEmpty()) {
            throw new BadInput("reply.needsText");
        }
        return TakenReply.text(text, time);
    }

    @Override
    public TakenReply of(Control.Tracing tracing) {
        return of(new Control.Typing());
    }

    @Override
    public TakenReply of(Control.Quantity quantity) {
        return of(new Control.Typing());
    }

    @Override
    public TakenReply of(Control.WholeNumber number) {
        return number(number, Language.ROOT);
    }

    @Override
    public TakenReply of(Control.Choice choice) {
        List<String> keys = choice.keys();
        if (choice.picks() != Control.Choice.Picks.ONE) {
            Picked picked = Picked.read(choice, text);
            TakenReply.Kind kind =
                    choice.picks() == Control.Choice.Picks.ORDER ? TakenReply.Kind.ORDER : TakenReply.Kind.TEXT;
            return new TakenReply(kind, picked.words(), 0, picked.places(), null, time, null, null);
        }
        int index = choice.listed() ? indexOf(text, choice.choices()) : -1;
        index = index >= 0 ? index : indexOf(Normalizer.normalize(text, Normalizer.Form.NFKC), keys);
        if (index < 0) {
            String last = keys.get(keys.size() - 1);
            String others = String.join(", ", keys.subList(0, keys.size() - 1));
            throw new BadInput(
                    others.isEmpty()
                            ? Wording.text("reply.needsKey", last)
                            : Wording.text("reply.needsOneKey", others, last));
        }
        return chosen(choice, index, time);
    }

    @Override
    public TakenReply of(Control.CellPick pick) {
        return CellReplies.read(pick, text, time);
    }

    @Override
    public TakenReply of(Control.Cells cells) {
        return CellReplies.read(cells, text, time);
    }

    @Override
    public TakenReply of(Control.Steering steering) {
        for (Direction direction : Direction.values()) {
            String word = direction.name().toLowerCase(Locale.ROOT);
            if (text.equalsIgnoreCase(word) || text.equalsIgnoreCase(word.substring(0, 1))) {
                return new TakenReply(TakenReply.Kind.DIRECTION, word, 0, time);
            }
        }
        throw new BadInput("reply.needsDirection");
    }

    @Override
    public TakenReply of(Control.Slider slider) {
        return of(new Control.WholeNumber(slider.min(), slider.max()));
    }

    @Override
    public TakenReply of(Control.Next next) {
        return TakenReply.text("", time);
    }

    TakenReply number(Control.WholeNumber range, Language typist) {
        if (text.isEmpty()) {
            throw new BadInput("reply.needsNumber");
        }
        Text name = open.prompt().secret() ? Wording.text("reply.secret") : Text.literal(SafeText.quote(text));
        long value = WholeNumbers.parse(text, name, range.min(), range.max(), typist);
        return new TakenReply(TakenReply.Kind.NUMBER, Long.toString(value), value, time);
    }

    /** Returns whether its points can part thousands, as in 7.450 and not in 0.876. */
    static boolean isGrouped(String number) {
        return number.matches("\\D*[1-9]\\d{0,2}(?:\\.\\d{3})+\\D*");
    }

    /** Returns whether its commas part thousands. One alone does so only where thousands are awaited. */
    static boolean groupsWithCommas(String number, boolean thousands) {
        return number.matches(
                "\\D*[1-9]\\d{0,2},\\d{3}(?:,\\d{3}|\\.\\d+)" + (thousands ? "*" : "+") + "(?!\\d)[^.,]*");
    }

    /** Turns 1.500,25 into 1500.25. */
    static String withDecimalPoint(String number) {
        return GROUPING_POINT.matcher(number).replaceAll("").replace(',', '.');
    }

    /** Finds the text as it is spelled, or failing that in any case. */
    static int indexOf(String text, List<String> candidates) {
        int index = candidates.indexOf(text);
        for (int i = 0; index < 0 && i < candidates.size(); i++) {
            if (candidates.get(i).strip().equalsIgnoreCase(text)) {
                index = i;
            }
        }
        return index;
    }

    /** Unlike {@code strip}, this also drops no-break spaces and the byte order mark that starts a piped file. */
    static String trim(String typed) {
        return CharMatcher.forPredicate(ReplyReader::isSpace).trimFrom(typed);
    }

    private static boolean isSpace(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == '\uFEFF';
    }

    private static TakenReply picked(Control control, String pick, Duration time) {
        String[] parts = pick.split(" ", 2);
        int place = Integer.parseInt(parts[0]);
        if (parts.length == 1
                && control instanceof Control.Choice choice
                && choice.picks() == Control.Choice.Picks.ONE
                && place < choice.choices().size()) {
            return chosen(choice, place, time);
        }
        if (parts.length == 2
                && control instanceof Control.CellPick cells
                && place <= cells.suffixes().size()) {
            return CellReplies.read(
                    cells, parts[1] + (place == 0 ? "" : " " + cells.suffixes().get(place - 1)), time);
        }
        throw new BadInput("reply.cellNotAllowed", pick);
    }

    private static TakenReply chosen(Control.Choice choice, int index, Duration time) {
        String words = (choice.listed() ? choice.choices() : choice.keys()).get(index);
        return new TakenReply(TakenReply.Kind.CHOICE, words, index, time).pickedAs("" + index);
    }
}
