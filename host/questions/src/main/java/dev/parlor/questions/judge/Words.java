package dev.parlor.questions.judge;

import dev.parlor.api.Verdict.Kind;
import dev.parlor.questions.judge.Judge.Finding;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Compares words, and not how they were keyed in. */
record Words(Locale language, boolean inCase) {

    private static final Pattern BETWEEN_DIGITS = Pattern.compile("(?<=\\d) ?([-/:]) ?(?=\\d)");
    private static final Pattern GROUPED =
            Pattern.compile("(?<![\\d.,])[1-9]\\d{0,2}([., '])\\d{3}(\\1\\d{3})*(?!\\d)");

    /** What a list puts in brackets may be left out: (to) run, chat (m.), petit(e). Not so in f(x) or iron(III). */
    private static final Pattern ASIDE =
            Pattern.compile("(?:(?<!\\S)|(?<=\\p{L}{4}))\\(\\p{Ll}[\\p{L}\\p{M}.,'’ ]*+\\)");

    /** What carries meaning: signs, decimal points, times, fractions, and apostrophes in a word or after it. */
    private static final Pattern PUNCTUATION = Pattern.compile(
            "(?<kept>(?<!\\p{L})[-.](?=\\.?\\d)|(?<=\\d)[,:/](?=\\d)|(?<=[\\p{L}\\p{M}])'|[%#&@*‰])|\\p{P}");

    private static final Pattern QUOTED = Pattern.compile("(?<![\\p{L}\\p{M}])'(\\p{L}(?:[^']|'(?=\\p{L}))*+)'");
    private static final Pattern DAY = Pattern.compile(
            "(?i)(?<=\\d)(?:st|nd|rd|th)(?: of)? (?=jan|feb|march|apr|may\\b|june|july|aug|sept|octob|novem|decem)");
    private static final Pattern AROUND_SYMBOLS = Pattern.compile(" ?([\\p{S}%*]) ?");

    /** In other scripts a mark makes another letter, such as Thai's vowels or Russian's й. */
    private static final Pattern ACCENTS = Pattern.compile("(?<=[\\p{IsLatin}\\p{IsGreek}е])[\\u0300-\\u036F]+");

    Finding judge(String typed, String answer) {

        return Stream.of(answer, ASIDE.matcher(answer).replaceAll(""))
                .flatMap(phrase -> language.equals(Locale.ROOT) ? Stream.of(phrase) : Slips.eitherWord(phrase))
                .distinct()
                .filter(phrase -> !phrase.isBlank())
                .flatMap(phrase -> alphabets(phrase).map(words -> words.judgeOne(typed, phrase)))
                .min(Comparator.comparing(Finding::kind))
                .orElse(Finding.of(Kind.WRONG));
    }

    /** Only Turkish and its kin have an ı, whose capital is I. */
    private Stream<Words> alphabets(String answer) {
        return language.equals(Locale.ROOT) && answer.contains("ı")
                ? Stream.of(this, new Words(Locale.forLanguageTag("tr"), inCase))
                : Stream.of(this);
    }

    private Finding judgeOne(String typed, String answer) {
        String bareTyped = Slips.withoutEnglishLead(typed, language);
        String bareAnswer = Slips.withoutEnglishLead(answer, language);
        // One of the two may lack its to or the. Where both have one, it must be the same.
        boolean bare = compare(typed, answer) == Kind.WRONG && (bareTyped.equals(typed) || bareAnswer.equals(answer));
        String given = bare ? bareTyped : typed;
        String right = bare ? bareAnswer : answer;
        Kind kind = compare(given, right);
        if (kind == Kind.WRONG && compare(typed, Slips.withoutArticle(answer)) == Kind.RIGHT) {
            kind = Kind.ARTICLE_MISSING;
        }
        Optional<String> slip = kind == Kind.WRONG
                ? Slips.oneLetter(words(fold(given), " "), words(fold(right), " "))
                : Optional.empty();
        return new Finding(slip.isPresent() ? Kind.LETTER_OFF : kind, slip.orElse(""));
    }

    private Kind compare(String typed, String answer) {
        // German writes ß as SS only in capitals, and in Switzerland.
        boolean doubled = typed.contains("SS")
                || answer.contains("SS")
                || !language.toString().matches("|de(?!_CH|_LI).*");
        if (alike(typed, answer, text -> doubled ? text.replace("ß", "ss") : text)) {
            return Kind.RIGHT;
        }
        if (alike(typed, answer, this::withoutAccents)) {
            // Greek capitals are written without accents.
            boolean greekCapitals = language.getLanguage().equals("el") && typed.equals(typed.toUpperCase(Locale.ROOT));
            return greekCapitals ? Kind.RIGHT : Kind.ACCENT_OFF;
        }
        return alike(typed, answer, text -> withoutAccents(text).replace("'", "")) ? Kind.APOSTROPHE_OFF : Kind.WRONG;
    }

    /** Punctuation may stand for a space, as in ice-cream, or for nothing, as in e-mail and U.S.A. */
    private boolean alike(String typed, String answer, UnaryOperator<String> blur) {
        String left = fold(typed);
        String right = fold(answer);
        return (Endings.replaceLetters(answer) ? Stream.of(" ") : Stream.of(" ", ""))
                .anyMatch(gap -> blur.apply(words(left, gap)).equals(blur.apply(words(right, gap))));
    }

    private String fold(String text) {
        String decimal = Quantity.hasDecimalComma("", language) ? "," : ".";
        String plain = GROUPED.matcher(Keystrokes.plain(text))
                .replaceAll(number ->
                        number.group(1).equals(decimal) ? "$0" : number.group().replace(number.group(1), ""));
        plain = BETWEEN_DIGITS
                .matcher(decimal.equals(",") ? plain.replaceAll("(?<=\\d),(?=\\d)", ".") : plain)
                .replaceAll("$1");
        plain = QUOTED.matcher(DAY.matcher(plain).replaceAll(" "))
                .replaceAll("\"$1\"")
                .replaceAll("(?<=\\d) (?=\\p{L})", "");
        if (!inCase) {
            plain = plain.toLowerCase(language).replace("i\u0307", "i").replace('ς', 'σ');
        }
        return Normalizer.normalize(plain, Normalizer.Form.NFC);
    }

    private static String words(String folded, String gap) {
        String words = PUNCTUATION.matcher(folded).replaceAll(mark -> mark.group(1) != null ? "$0" : gap);
        words = AROUND_SYMBOLS
                .matcher(words.replaceAll(" +", " "))
                .replaceAll("$1")
                .strip();
        // An answer that is nothing but punctuation is judged by it.
        return words.isEmpty() ? folded : words;
    }

    private String withoutAccents(String text) {
        String bare = ACCENTS.matcher(Normalizer.normalize(text, Normalizer.Form.NFD))
                .replaceAll("")
                .replace('ø', 'o')
                .replace('ł', 'l')
                .replace('đ', 'd')
                .replace("ß", "ss")
                .replace("æ", "ae");
        return Set.of("tr", "az").contains(language.getLanguage()) ? bare : bare.replace('ı', 'i');
    }
}
