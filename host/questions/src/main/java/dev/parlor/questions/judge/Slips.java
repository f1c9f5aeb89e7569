package dev.parlor.questions.judge;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The ways of writing an answer that a teacher would accept, and the near misses that are worth naming. */
public final class Slips {
    private static final Pattern EITHER =
            Pattern.compile("(?<!\\S)(?:I|\\p{L}{2,}+)(?:/(?:I|\\p{L}{2,}+)){1,5}(?![^\\s.,?!])");
    private static final Pattern ENGLISH =
            Pattern.compile("(?i)^\\s*+(?:(?:to|an?)\\s++(?=\\p{L})|the\\s++(?=[\\p{L}\\d]))");

    /** Without a language, only what is English and nothing else. */
    private static final Pattern SURELY_ENGLISH =
            Pattern.compile("(?i)^\\s*+(?:to\\s++(?=\\p{L})|the\\s++(?=[\\p{L}\\d]))");

    private static final Pattern ARTICLE =
            Pattern.compile("(?i)^(?:(?:der|die|das|eine?|les?|las?|los?|el|il|gli|un[aeo]?|de|het|os?|as?) |l['’])");
    /** Not the (III) of iron, a point or a sum. */
    private static final Pattern REMARK = Pattern.compile(
            "(?<=\\p{L}{3}) \\((?![IVX]++\\))(?:(?!\\d ?,|\\w ?[+*=×] ?\\w|\\w ?- ?\\d)[^()]){1,40}+\\)$");

    private static final int MOST_VARIANTS = 16;
    private static final int SHORTEST_WITH_A_SLIP = 4;

    private Slips() {}

    /** Returns "he runs" and "she runs" for "he/she runs", after the phrase itself. */
    public static Stream<String> eitherWord(String answer) {
        List<String> genders = Endings.forms(answer);
        if (!genders.isEmpty()) {
            return Stream.concat(Stream.of(answer), genders.stream());
        }
        List<String> variants = new ArrayList<>(List.of(answer));
        for (int i = 0; i < variants.size() && variants.size() < MOST_VARIANTS && answer.contains(" "); i++) {
            String phrase = variants.get(i);
            Matcher either = EITHER.matcher(phrase);
            if (either.find()) {
                for (String word : either.group().split("/", -1)) {
                    variants.add(phrase.substring(0, either.start()) + word + phrase.substring(either.end()));
                }
            }
        }
        return variants.stream();
    }

    /** Drops what follows some words in brackets, as in carbon dioxide (CO2) and der Hund (-e). */
    static String withoutRemark(String answer) {
        String words = answer.endsWith(")") ? REMARK.matcher(answer).replaceFirst("") : answer;
        return words.equals(answer) || Symbols.isFormula(words) || Symbols.isFunction(words) ? answer : words;
    }

    /** Drops an English to, the, a or an from the front. */
    static String withoutEnglishLead(String text, Locale language) {
        return (language.equals(Locale.ROOT) ? SURELY_ENGLISH : ENGLISH)
                .matcher(text)
                .replaceFirst(
                        language.equals(Locale.ROOT) || language.getLanguage().equals("en") ? "" : "$0");
    }

    static String withoutArticle(String answer) {
        return ARTICLE.matcher(answer).replaceFirst("");
    }

    /** Returns what was typed with its one wrong, missing or spare letter in brackets, if that is all that differs. */
    static Optional<String> oneLetter(String typed, String answer) {
        int[] given = typed.codePoints().toArray();
        int[] right = answer.codePoints().toArray();
        int at = Arrays.mismatch(given, right);
        int spare = given.length - right.length;
        if (at < 0 || Math.abs(spare) > 1 || right.length < SHORTEST_WITH_A_SLIP) {
            return Optional.empty();
        }
        int givenEnd = spare >= 0 ? at + 1 : at;
        int rightEnd = spare <= 0 ? at + 1 : at;
        boolean one = Arrays.equals(given, givenEnd, given.length, right, rightEnd, right.length)
                && Character.isLetter(spare > 0 ? given[at] : right[at]);
        return one
                ? Optional.of(new String(given, 0, at) + "[" + (spare < 0 ? "_" : Character.toString(given[at])) + "]"
                        + new String(given, givenEnd, given.length - givenEnd))
                : Optional.empty();
    }
}
