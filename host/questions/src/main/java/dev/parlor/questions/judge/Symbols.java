package dev.parlor.questions.judge;

import dev.parlor.api.Verdict.Kind;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Compares sign for sign. A sign that keyboards lack may be typed as they have it. */
final class Symbols {

    private static final String FUNCTIONS = "sin|cos|tan|log|exp|sqrt";
    private static final Pattern OPERATOR =
            Pattern.compile("[\\p{Sm}^\\\\_&&[^~|→↔]]|[\\w)]\\|.*\\||[\\w)] ?[*·] ?[\\w(]|\\d[(\\[]|[)\\]] ?[-/(\\d]");
    private static final Pattern SIGN = Pattern.compile("[-/()\\[\\]{}|*\\d]");

    /** Letters side by side are a word, unless they may be a product or the name of a function. */
    private static final Pattern WORD = Pattern.compile(
            "(?!(?:" + FUNCTIONS
                    + ")\\b)(?<!\\p{L})[a-zA-Z]{3}|[\\p{L}&&[^a-zA-Z\\p{IsGreek}]]|\\p{IsGreek}{2}|(?<![\\w)])[a-zA-Z]{2}[ ']| (?:BC|AD|CE)$|^\\d{3}0s$");

    private static final Pattern NUMBERS = Pattern.compile("-?\\d++(?:, -?\\d++)++");
    private static final Pattern IDLE_SPACE = Pattern.compile("(?<!\\d) | (?!\\d)");
    private static final Map<String, String> TYPED_AS =
            Map.of("÷", "/", "≤", "<=", "≥", ">=", "≠", "!=", "±", "+-", "√", "sqrt", "π", "pi", "→", "->");

    private Symbols() {}

    /** Returns whether judging a text by its words would lose a sign or a bracket that matters. */
    static boolean isFormula(String answer) {
        String plain = Keystrokes.plain(answer);
        return OPERATOR.matcher(plain).find()
                || (SIGN.matcher(plain).find() && !WORD.matcher(plain).find());
    }

    static boolean isFunction(String word) {
        return word.matches(FUNCTIONS);
    }

    static Kind compare(String typed, String answer, boolean inCase) {
        boolean list = NUMBERS.matcher(answer).matches();
        String given = fold(list ? typed.strip().replaceAll("(?:[ ,;]|and)++", ",") : typed, inCase);
        String right = fold(answer, inCase);
        IntPredicate same =
                at -> given.charAt(at) == right.charAt(at) || (right.charAt(at) == '*' && given.charAt(at) == 'x');
        return given.length() == right.length()
                        && IntStream.range(0, right.length()).allMatch(same)
                ? Kind.RIGHT
                : Kind.WRONG;
    }

    private static String fold(String text, boolean inCase) {
        String plain = IDLE_SPACE.matcher(Keystrokes.plain(text)).replaceAll("").replaceAll("[“”„]", "\"");
        for (Map.Entry<String, String> sign : TYPED_AS.entrySet()) {
            plain = plain.replace(sign.getKey(), sign.getValue());
        }
        return (inCase ? plain : plain.toLowerCase(Locale.ROOT)).replaceAll("[×·∙⋅]|(?<=\\d)x(?=\\d)", "*");
    }
}
