package dev.parlor.questions.judge;

import dev.parlor.api.Verdict.Kind;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Judges a spelling. Every letter, accent, hyphen and apostrophe counts, and only the shape of the last two does not. */
final class Spellings {
    /** Anything longer is a sentence, whose full stop is part of the task. */
    private static final int LONGEST_PHRASE = 4;

    private static final Pattern OPENING = Pattern.compile("[¿¡]");
    private static final Pattern STOP = Pattern.compile("(?<=\\p{L}) ?[.?!…]++$");

    private Spellings() {}

    static Judge.Finding judge(String typed, String answer, boolean capitals, Locale language) {
        String given = plain(typed);
        String right = lessUnheard(plain(answer), given);
        // Java takes ı and i for one letter in two cases.
        if (given.equalsIgnoreCase(right)
                && IntStream.range(0, right.length())
                        .noneMatch(at -> given.charAt(at) != right.charAt(at)
                                && Character.isLowerCase(given.charAt(at))
                                        == Character.isLowerCase(right.charAt(at)))) {
            // In German a capital tells Essen from essen. Elsewhere one too many is only a habit of typing.
            boolean german = language.getLanguage().equals("de");
            boolean off = capitals
                    && IntStream.range(0, right.length())
                            .anyMatch(at -> right.charAt(at) != given.charAt(at)
                                    && (german || Character.isUpperCase(right.charAt(at))));
            return Judge.Finding.of(off ? Kind.CAPITAL_OFF : Kind.RIGHT);
        }
        return Slips.oneLetter(given.toLowerCase(Locale.ROOT), right.toLowerCase(Locale.ROOT))
                .map(slip -> new Judge.Finding(Kind.LETTER_OFF, slip))
                .orElse(Judge.Finding.of(Kind.WRONG));
    }

    /** Takes from an answer the marks that cannot be heard, where the reply has left them out. */
    private static String lessUnheard(String answer, String given) {
        String opened =
                OPENING.matcher(given).find() ? answer : OPENING.matcher(answer).replaceAll("");
        String bare = STOP.matcher(opened).replaceAll("");
        return STOP.matcher(given).find() || bare.split(" ", -1).length > LONGEST_PHRASE ? opened : bare;
    }

    private static String plain(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC)
                .replaceAll("[’‘ʼ`´]", "'")
                .replaceAll("\\p{Pd}", "-")
                .replace("œ", "oe")
                .replaceAll("[\\s\\p{Z}]+", " ")
                .strip();
    }
}
