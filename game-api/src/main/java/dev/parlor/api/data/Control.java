package dev.parlor.api.data;

import dev.parlor.api.Answer;
import dev.parlor.api.Cell;
import dev.parlor.api.Text;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The kind of answer that a prompt takes. Whatever must treat every kind is a {@link Cases}, so the compiler finds it. */
public sealed interface Control {
    /**
     * Does something for each kind.
     *
     * @param <R> what comes of it
     */
    interface Cases<R> {
        R of(Typing typing);

        R of(Tracing tracing);

        R of(WholeNumber number);

        R of(Quantity quantity);

        R of(Choice choice);

        R of(CellPick pick);

        R of(Cells cells);

        R of(Steering steering);

        R of(Slider slider);

        R of(Next next);
    }

    <R> R apply(Cases<R> cases);

    /** Returns it with each of its texts put into words. */
    default Control worded(Function<Text, String> words) {
        return this;
    }

    /** Returns whether it is answered by a move on the board. */
    default boolean isOnBoard() {
        return this instanceof CellPick || this instanceof Cells || this instanceof Steering;
    }

    /** Any text that is not blank. */
    record Typing() implements Control {
        @Override
        public <R> R apply(Cases<R> cases) {
            return cases.of(this);
        }
    }

    /** Text that may also be traced through the panel's board. */
    record Tracing(boolean diagonals) implements Control {
        @Override
        public <R> R apply(Cases<R> cases) {
            return cases.of(this);
        }
    }

    record WholeNumber(long min, long max) implements Control {
        @Override
        public <R> R apply(Cases<R> cases) {
            return cases.of(this);
        }
    }

    /**
     * Any text that is not blank, for which a keypad with this decimal sign is enough.
     *
     * @param worded whether its question writes numbers in the reader's way, so that 1.500 there may be fifteen hundred
     * @param thousands whether its answer is a whole number of four digits or more
     * @param comma whether its question has decimal commas for every reader, as that of a paper may
     */
    record Quantity(String decimalSign, boolean worded, boolean thousands, boolean comma) implements Control {
        /** Returns the decimal sign for a reader, which is their own where the prompt has none. */
        public String decimalSign(boolean readsComma) {
            return !decimalSign.isEmpty() ? decimalSign : takesComma(readsComma) ? "," : ".";
        }

        /** Returns whether this reader's comma stands for the point of the answer. */
        public boolean takesComma(boolean readsComma) {
            return decimalSign.isEmpty() && (comma || readsComma);
        }

        @Override
        public <R> R apply(Cases<R> cases) {
            return cases.of(this);
        }
    }

    /**
     * One or several of a list.
     *
     * @param labels what screens call each choice
     * @param listed whether the host lists them; otherwise the prompt's own words number them
     */
    record Choice(List<String> choices, List<Text> labels, boolean listed, Picks picks) implements Control {

        /** Not so in "Below the surface" or "18 and above". */
        private static final Pattern BY_PLACE = Pattern.compile(
                "(?iU)\\b((the|of) above|of the below|of these( is| are| options| answers|\\W*$)"
                        + "|(l[ao]s|respuestas|opciones) anteriores|ci-dessus|oben genannt|obige|yukarıdaki"
                        + "|(all|none|both|neither|either|any|answers?|options?|choices?|statements?|\\w\\)? (and|or) \\(?\\w+)\\b.* (above|below)( is| are|\\W*$))");

        private static final Pattern WHOLLY = Pattern.compile(
                "(?iU)\\b(all|none|any|neither|tod[ao]s|ningun[ao]|toutes|tous|aucune?|alle|keine?s?|hepsi|hiçbiri)\\b");
        private static final Pattern LETTER = Pattern.compile("\\p{L}");
        private static final Pattern DIGITS = Pattern.compile("\\d+");
        private static final Pattern BY_LETTER =
                Pattern.compile("(?:\\p{L}{2,} )?\\(?[A-Ha-h]\\)?(?:(?:,|,? (?:and|or|nor|und|oder|et|ou|y|o|ve|&))"
                        + " \\(?[A-Ha-h]\\)?)+(?: \\p{L}{2,}){0,3}\\.?");

        /** How many are picked: one, all that are right, or every one in its order. */
        public enum Picks {
            ONE,
            ALL,
            ORDER;

            public static Picks of(Answer answer) {
                return answer.kind() == Answer.Kind.ALL ? ALL : answer.kind() == Answer.Kind.ORDER ? ORDER : ONE;
            }
        }

        public static Choice of(List<String> choices, boolean listed, Picks picks) {
            return new Choice(
                    List.copyOf(choices), choices.stream().map(Text::literal).toList(), listed, picks);
        }

        /** Returns several choices as one text. */
        public static String listed(List<String> picked) {
            return String.join(picked.stream().anyMatch(each -> each.contains(",")) ? "; " : ", ", picked);
        }

        /** Shuffles choices. One that speaks of all those above or below it stays between them, and all stay if one picks out some. */
        public static void shuffle(List<String> choices, Random random) {
            if (nameLetters(choices)
                    || choices.stream()
                            .anyMatch(BY_PLACE.asPredicate()
                                    .and(WHOLLY.asPredicate().negate()))) {
                return;
            }
            for (int from = 0, to = 0; to <= choices.size(); to++) {
                if (to == choices.size() || BY_PLACE.matcher(choices.get(to)).find()) {
                    Collections.shuffle(choices.subList(from, to), random);
                    from = to + 1;
                }
            }
        }

        /** Returns choices for a screen or a paper, with their letters if one names others by those. */
        public static List<String> lettered(List<String> choices) {
            return !nameLetters(choices)
                    ? choices
                    : IntStream.range(0, choices.size())
                            .mapToObj(at -> Character.toString('A' + at) + ". " + choices.get(at))
                            .toList();
        }

        private static boolean nameLetters(List<String> choices) {
            return choices.size() <= 26
                    && choices.stream()
                            .anyMatch(choice -> choice.length() < 60
                                    && BY_LETTER.matcher(choice).matches())
                    && choices.stream()
                            .noneMatch(choice -> LETTER.matcher(choice).matches());
        }

        @Override
        public <R> R apply(Cases<R> cases) {
            return cases.of(this);
        }

        @Override
        public Choice worded(Function<Text, String> words) {
            return new Choice(choices, Panel.worded(labels, words), listed, picks);
        }

        /** Returns what to type for each choice: its number, or a letter where the choices are numbers or name letters. */
        public List<String> keys() {
            boolean lettered = listed
                    && choices.size() <= 26
                    && (nameLetters(choices)
                            || choices.stream()
                                    .anyMatch(choice ->
                                            DIGITS.matcher(choice.strip()).matches()));
            return IntStream.range(0, choices.size())
                    .mapToObj(at -> lettered ? Character.toString('a' + at) : Integer.toString(at + 1))
                    .toList();
        }
    }

    /**
     * A cell of the panel's board.
     *
     * @param allowed row by row
     * @param byColumn whether a column stands for its one allowed cell
     * @param values those of which one must be put in the cell, if any
     * @param alternate the label of a second thing to do
     */
    record CellPick(List<Cell> allowed, boolean byColumn, List<Text> values, Optional<Text> alternate)
            implements Control {
        @Override
        public <R> R apply(Cases<R> cases) {
            return cases.of(this);
        }

        @Override
        public CellPick worded(Function<Text, String> words) {
            return new CellPick(
                    allowed,
                    byColumn,
                    Panel.worded(values, words),
                    alternate.map(words).map(Text::literal));
        }

        public boolean needsValue() {
            return !values.isEmpty();
        }

        /** Returns what may be typed after a cell: each value, and then each with the alternate. Journals keep the places. */
        public List<String> suffixes() {
            List<String> plain = values.stream().map(Text::toString).toList();
            return Stream.concat(
                            plain.stream(),
                            alternate.stream()
                                    .flatMap(label -> needsValue()
                                            ? plain.stream().map(value -> value + " " + label)
                                            : Stream.of(label.toString())))
                    .toList();
        }
    }

    /** Several cells of the panel's board, or the two ends of a straight line of them. */
    record Cells(List<Cell> allowed, int least, int most, boolean straight) implements Control {
        @Override
        public <R> R apply(Cases<R> cases) {
            return cases.of(this);
        }
    }

    /** A direction. */
    record Steering() implements Control {
        @Override
        public <R> R apply(Cases<R> cases) {
            return cases.of(this);
        }
    }

    /** A whole number, as a place on a line along which the labels stand evenly. */
    record Slider(long min, long max, List<Text> labels) implements Control {
        @Override
        public <R> R apply(Cases<R> cases) {
            return cases.of(this);
        }

        @Override
        public Slider worded(Function<Text, String> words) {
            return new Slider(min, max, Panel.worded(labels, words));
        }

        public long middle() {
            return min + (max - min) / 2;
        }
    }

    /** None: the player only goes on. */
    record Next() implements Control {
        @Override
        public <R> R apply(Cases<R> cases) {
            return cases.of(this);
        }
    }
}
