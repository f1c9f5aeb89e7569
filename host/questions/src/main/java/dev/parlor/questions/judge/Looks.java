package dev.parlor.questions.judge;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Settles what a file does not say of a typed answer, by how it and its question look. The cue words are model-written. */
public final class Looks {
    private static final Pattern ALGEBRA =
            cue("simplif|expand|factori|express|terms|vereinfach|rédui|développ|sadeleş");
    private static final Pattern RATIO =
            cue("ratios?\\b|scale|simplest|simplif|verhältnis|maßstab|kürze|rapport|échelle|razón|escala|oran|ölçe");
    private static final Pattern ROUNDING =
            cue("decimal places?|d\\.?p\\b|significant|s\\.?f\\b|nachkommastelle|décimales|decimales|basamağ");
    private static final Pattern NOTATION = cue("symbol|formul|formel|fórmula|símbolo|sembol|formül");
    private static final Pattern GENES = cue("g[eé]not[iy]p");
    private static final Pattern PUNCTUATION = cue(
            "comma|capitals|capital letter|punctuat|speech mark|full stop|komma|groß|satzzeichen|virgule|majuscule|ponctu|coma\\b|mayúscula|puntua|noktalama|büyük harf");
    private static final Pattern AS_DECIMAL =
            cue("as a decimal|mit komma|kommazahl|nombre décimal|número decimal|ondalık");
    private static final Pattern TWO_UNITS = Pattern.compile("\\d ?[\\p{L}\\p{Sc}][^\\d]{0,20}\\d|\\p{Sc}\\d++ \\d");
    private static final Pattern TRANSLATING =
            cue("translat|how do you say|in (french|german|spanish|turkish|english)|übersetz|tradu|çevir");
    private static final Pattern SOLVING = cue("solve|value of|löse|résou|resuelve|çöz");

    /** Where both cases stand side by side and make no word, as in Ca(OH)2, they differ in meaning. */
    private static final Pattern MIXED_CASE = Pattern.compile("(?!.*\\p{Ll}{3})(?=.*\\p{Lu}).*\\p{Ll}.*");

    /** The letters that can follow each capital in the symbol of a chemical element. No is a word. */
    private static final Pattern ELEMENTS = Pattern.compile(
            "(?![A-Z]{4})(?:(?:A[cglmrstu]|B[aehikr]?|C[adeflmnorsu]?|D[bsy]|E[rsu]|F[elmr]?|G[ade]|H[efgos]?|I[nr]?|Kr?|L[airuv]"
                    + "|M[cdgnot]|N[abdehip]?|O[gs]?|P[abdmortu]?|R[abefghnu]|S[bcegimnr]?|T[abcehilms]|[UVW]|Xe|Yb?|Z[nr])\\p{N}{0,2}){1,8}[-+⁺⁻]?");

    private static final Pattern ALLELES = Pattern.compile("(?i)(?:([a-z])\\1){1,3}");
    private static final Pattern NUMBER = Pattern.compile("[1-9][\\d.,' ]*+");
    private static final Pattern COMPOUND = Pattern.compile(".*[a-z]\\p{N}*[A-Z].*");
    private static final Pattern SOLVED = Pattern.compile("[a-z] ?= ?([-−]?[\\d.,/]++)");
    private static final Pattern COUNTED = Pattern.compile("(\\d++(?:[.,]\\d++)?) (\\p{L}++)");
    private static final Pattern PHRASE = Pattern.compile("[\\p{L}\\d'’.,]++(?: [\\p{L}'’]++){1,2}\\.?");

    private Looks() {}

    public static AnswerKind kind(String question, boolean wordAlone, List<String> accepted) {
        if (wordAlone) {
            return AnswerKind.SPELLING;
        }
        String answer = Slips.withoutRemark(accepted.get(0));
        if (isMended(question, answer)
                || (ALLELES.matcher(answer).matches() && GENES.matcher(question).find())
                || (ELEMENTS.matcher(answer).matches()
                        && (COMPOUND.matcher(answer).matches()
                                || NOTATION.matcher(question).find()))) {
            return AnswerKind.SYMBOLS_IN_CASE;
        }
        if (Quantity.written(answer, false)
                        .or(() -> Quantity.written(answer, true))
                        .isPresent()
                && !asksForSigns(question, answer)
                && !asksForWords(question, answer)) {
            return AnswerKind.QUANTITY;
        }
        boolean quotient = accepted.size() == 1
                && answer.matches("[\\p{L}\\d]+ ?/ ?[\\p{L}\\d]+")
                && Endings.forms(answer).isEmpty();
        if (!Symbols.isFormula(answer) && !quotient) {
            return AnswerKind.WORDS;
        }
        return MIXED_CASE.matcher(answer).matches() ? AnswerKind.SYMBOLS_IN_CASE : AnswerKind.SYMBOLS;
    }

    /** Returns whether an answer's unit is the task, as in 3 years = 3 ans: a short phrase, or one to translate, has its number or another word for it. */
    static boolean asksForWords(String question, String answer) {
        Matcher counted = COUNTED.matcher(answer);
        boolean brief = PHRASE.matcher(question).matches();
        if (!counted.matches()
                || counted.group(2).length() < 3
                || !(brief || TRANSLATING.matcher(question).find())) {
            return false;
        }
        String name = counted.group(2).toLowerCase(Locale.ROOT);
        Optional<Unit> unit = Unit.named(name, false);
        return question.matches(Pattern.quote(counted.group(1)) + " \\S++")
                || Stream.of(question.toLowerCase(Locale.ROOT).split("\\P{L}+"))
                        // A shape is translated by 5 cm too.
                        .filter(word -> brief || word.length() > 3)
                        .anyMatch(word -> !word.startsWith(name)
                                && !name.startsWith(word)
                                && unit.isPresent()
                                && Unit.named(word, false).equals(unit));
    }

    /** Returns the number alone, where the rest of an answer only repeats its question: x = 4, or 12 apples. */
    public static Optional<String> bareNumber(String question, String answer) {
        Matcher solved = SOLVED.matcher(answer);
        Matcher counted = COUNTED.matcher(answer);
        if (solved.matches() && SOLVING.matcher(question).find()) {
            return Optional.of(solved.group(1));
        }
        return counted.matches()
                        && question.toLowerCase(Locale.ROOT).contains("how many " + counted.group(2))
                        && Quantity.written(answer, false).isEmpty()
                ? Optional.of(counted.group(1))
                : Optional.empty();
    }

    /** Returns whether a question asks for so many digits, and a reply of the right value has more zeros or fewer. */
    static boolean isRoundedOtherwise(String question, String answer, String typed) {
        return ROUNDING.matcher(question).find() && !digits(answer).equals(digits(typed));
    }

    /**
     * Returns whether a reply became the answer only by being written in its signs, where that was the task: it is the
     * question's own words, or has two units where a decimal is asked for.
     */
    static boolean dodgesTheTask(String question, String typed, String rewritten) {
        if (typed.strip().equals(rewritten.strip())) {
            return false;
        }
        if (AS_DECIMAL.matcher(question).find() && TWO_UNITS.matcher(typed).find()) {
            return true;
        }
        String anySpacing = Keystrokes.plain(typed)
                .replace(" ", "")
                .codePoints()
                .mapToObj(sign -> Pattern.quote(Character.toString(sign)))
                .collect(joining(" ?"));
        return Pattern.compile("(?iu)(?<![\\d:.,])" + anySpacing + "(?! ?\\d|[:.,]\\d| ?[-+×*/])")
                .matcher(Keystrokes.plain(question))
                .find();
    }

    private static String digits(String text) {
        Matcher number = NUMBER.matcher(text);
        return number.find() ? letters(number.group()) : "";
    }

    /** Returns whether what looks like a measure or a time is a term or a ratio. */
    private static boolean asksForSigns(String question, String answer) {
        if (answer.matches("-?\\d+[a-zA-Z]")) {
            String letter = answer.substring(answer.length() - 1);
            // 4A is a class or a seat, and 4K a screen.
            return "AK".contains(letter)
                    || ALGEBRA.matcher(question).find()
                    || Pattern.compile("(?<![\\w'’])(?<!\\d )" + letter + " ?[-+×*=]|[-+×*] ?" + letter + "\\b")
                            .matcher(question)
                            .find();
        }
        // These are units only after a space.
        if (answer.matches("-?\\d+(an|ay|dk|sn)")) {
            return true;
        }
        return answer.matches("\\d+ ?: ?\\d+") && RATIO.matcher(question).find();
    }

    /** Returns whether a question ends in its own answer, short of the punctuation or the capitals that it asks for. */
    private static boolean isMended(String question, String answer) {
        int colon = question.indexOf(": ");
        String given = question.substring(colon + 1).strip();
        return colon > 0
                && PUNCTUATION.matcher(question).region(0, colon).find()
                && !given.equals(answer)
                && letters(given).equalsIgnoreCase(letters(answer));
    }

    private static String letters(String text) {
        return CharMatcher.forPredicate(Character::isLetterOrDigit).retainFrom(text);
    }

    private static Pattern cue(String words) {
        return Pattern.compile("(?iU)\\b(?:" + words + ")");
    }
}
