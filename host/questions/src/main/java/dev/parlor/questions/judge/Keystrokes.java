package dev.parlor.questions.judge;

import java.text.Normalizer;
import java.util.regex.Pattern;

/** Spells one way what keyboards and word processors have several signs for. */
final class Keystrokes {

    private static final Pattern APOSTROPHES = Pattern.compile("[’‘ʼ`´′]");
    private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cf}\\uFE0F]");
    private static final Pattern DASHES = Pattern.compile("[\\p{Pd}−]");
    private static final Pattern DIGIT = Pattern.compile("[\\p{Nd}&&[^0-9]]");
    private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}]+");

    // Normalising alone would make 22 of 2², and 31/2 of 3½.
    private static final Pattern RAISED = Pattern.compile("[⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿ]+");
    private static final Pattern BUILT_FRACTION = Pattern.compile("[⁰¹²³⁴-⁹]{1,9}[/⁄][₀-₉]");
    private static final Pattern FRACTION = Pattern.compile("(?<=\\p{Nd})[¼-¾⅐-⅞]");

    /** cm2 can only mean cm², and Mg2+ only Mg²⁺. */
    private static final Pattern NEEDLESS_CARET =
            Pattern.compile("(?i)(?<=(?<!\\p{L})[cdkm]m|m/s)\\^(?=[23])|\\^(?=\\d?[-+] ?$)");

    private static final Pattern DEGREES = Pattern.compile("(?<=\\d) ?º(?=[CF]|$)");
    private static final Pattern REMAINDER =
            Pattern.compile("(?i)(?<=\\d) ?(?:remainder|rem\\.?|reste?|resto) ?(?=\\d)");

    private Keystrokes() {}

    static String plain(String text) {
        String plain = BUILT_FRACTION
                .matcher(text)
                .replaceAll(built -> " " + Normalizer.normalize(built.group(), Normalizer.Form.NFKC));
        plain = RAISED.matcher(APOSTROPHES.matcher(plain).replaceAll("'")).replaceAll("^$0 ");
        plain = Normalizer.normalize(
                FRACTION.matcher(DEGREES.matcher(plain).replaceAll("°")).replaceAll(" $0"), Normalizer.Form.NFKC);
        plain = DASHES.matcher(INVISIBLE.matcher(plain).replaceAll(""))
                .replaceAll("-")
                .replace('⁄', '/')
                .replace("œ", "oe")
                .replace("Œ", "Oe");
        plain = DIGIT.matcher(plain)
                .replaceAll(
                        digit -> Integer.toString(Character.digit(digit.group().codePointAt(0), 10)));
        plain = REMAINDER.matcher(plain).replaceAll(" r ");
        return SPACES.matcher(NEEDLESS_CARET.matcher(plain).replaceAll(""))
                .replaceAll(" ")
                .strip();
    }
}
