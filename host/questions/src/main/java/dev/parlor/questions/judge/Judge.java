package dev.parlor.questions.judge;

import dev.parlor.api.Answer;
import dev.parlor.api.Question;
import dev.parlor.api.Verdict.Kind;
import dev.parlor.api.data.Control;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Compares a typed answer with the right ones as a fair teacher would, by the rules of the answer's kind. */
public final class Judge {

    /**
     * What is made of a typed answer.
     *
     * @param marked as {@link dev.parlor.api.Verdict#marked} has it
     */
    public record Finding(Kind kind, String marked) {
        static Finding of(Kind kind) {
            return new Finding(kind, "");
        }
    }

    private static final Pattern POINTED_SOLUTION = Pattern.compile("[a-z] ?= ?[-−]?\\d++\\.\\d++");

    private final Locale language;

    public Judge(Locale language) {
        this.language = language;
    }

    /** Returns the best verdict against any of the answers. Choices and whole numbers come as the host writes them. */
    public Finding judge(String typed, Question question) {
        Answer expected = question.expected();
        List<String> right = expected.accepted();
        if (!question.choices().isEmpty() || expected.kind() == Answer.Kind.NUMBER) {
            List<String> items = expected.kind() == Answer.Kind.ALL
                    ? question.choices().stream().filter(right::contains).toList()
                    : right;
            boolean same =
                    expected.kind().isList() ? Control.Choice.listed(items).equals(typed) : right.contains(typed);
            return Finding.of(same ? Kind.RIGHT : Kind.WRONG);
        }
        String reply = typed.strip().replaceAll("\\s+", " ");
        if (expected.refused().contains(reply)
                || (expected.refused().stream().anyMatch(reply::equalsIgnoreCase)
                        && right.stream().noneMatch(reply::equalsIgnoreCase))) {
            return Finding.of(Kind.WRONG);
        }
        if (expected.kind() == Answer.Kind.WORDS && right.contains(typed)) {
            return Finding.of(Kind.RIGHT);
        }
        // No keypad says which decimal sign an equation has, and a set in no language takes either.
        String given = language.equals(Locale.ROOT)
                        && POINTED_SOLUTION.matcher(expected.shown()).matches()
                ? typed.replaceFirst("(?<=\\b0),(?=\\d)|(?<=\\d),(?=\\d)(?!\\d{3}\\b)", ".")
                : typed;
        return right.stream()
                .flatMap(answer -> expected.kind() == Answer.Kind.WORDS
                        ? Stream.of(answer, Slips.withoutRemark(answer)).distinct()
                        : Stream.of(answer))
                .map(answer -> judge(given, answer, question))
                .min(Comparator.comparing(Finding::kind))
                .orElseThrow();
    }

    /**
     * Returns the decimal sign of a keypad on which an answer can be typed, unless it needs letters. It is empty, and
     * so left to the reader, in no language, unless the answer has a comma of its own.
     */
    public Optional<String> keypadFor(Answer expected) {
        return Optional.of(expected.shown())
                .filter(any -> expected.kind() == Answer.Kind.QUANTITY)
                .filter(answer ->
                        quantity(answer, expected).filter(Quantity::fitsAKeypad).isPresent())
                .map(answer ->
                        language.equals(Locale.ROOT) && (expected.has(Answer.Rule.POINTED) || !answer.contains(","))
                                ? ""
                                : Quantity.hasDecimalComma(answer, language) ? "," : ".");
    }

    private Finding judge(String typed, String answer, Question question) {
        Answer expected = question.expected();
        boolean capitals = expected.has(Answer.Rule.CAPITALS);
        if (expected.kind() == Answer.Kind.SPELLING) {
            return Spellings.judge(typed, answer, capitals, language);
        }
        Optional<Quantity> right = quantity(answer, expected)
                .filter(any -> expected.kind() != Answer.Kind.SYMBOLS && !capitals)
                .filter(any -> expected.kind() != Answer.Kind.WORDS || !Looks.asksForWords(question.text(), answer));
        if (right.isPresent()) {
            boolean comma = Quantity.hasDecimalComma(answer, language);
            String reply = right.get().inItsSigns(typed, comma);
            return Finding.of(Quantity.typed(reply, comma)
                    .map(given -> right.get().compare(given, expected))
                    .map(kind -> kind == Kind.RIGHT
                                    && !expected.has(Answer.Rule.ANY_FORM)
                                    && (Looks.isRoundedOtherwise(question.text(), answer, Keystrokes.plain(reply))
                                            || Looks.dodgesTheTask(question.text(), typed, reply))
                            ? Kind.OTHER_FORM
                            : kind)
                    .orElse(Kind.WRONG));
        }
        boolean symbols = expected.kind() == Answer.Kind.SYMBOLS || Symbols.isFormula(answer);
        Function<Boolean, Finding> inCase = exact -> symbols
                ? Finding.of(Symbols.compare(typed, answer, exact))
                : new Words(language, exact).judge(typed, answer);
        Finding found = inCase.apply(false);
        return capitals && found.kind() == Kind.RIGHT && inCase.apply(true).kind() != Kind.RIGHT
                ? Finding.of(Kind.CAPITAL_OFF)
                : found;
    }

    private Optional<Quantity> quantity(String answer, Answer expected) {
        return Quantity.written(
                answer, !expected.has(Answer.Rule.POINTED) && Quantity.hasDecimalComma(answer, language));
    }
}
