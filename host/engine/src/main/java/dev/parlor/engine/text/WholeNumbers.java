package dev.parlor.engine.text;

import dev.parlor.api.InputException;
import dev.parlor.api.Text;
import dev.parlor.wording.BadInput;
import dev.parlor.wording.Language;
import java.math.BigInteger;
import java.text.Normalizer;
import java.util.regex.Pattern;

/** Reads whole numbers as people type them. */
public final class WholeNumbers {
    /** Grouping needs its threes, so that {@code 1,5} is not taken for 15. The decimal sign never groups: 1.000 may mean 1. */
    private static final Pattern NUMBER =
            Pattern.compile("[-+]?(\\p{Nd}+|(?!0)\\p{Nd}{1,3}([, '’_])\\p{Nd}{3}(\\2\\p{Nd}{3})*)");

    private WholeNumbers() {}

    /** Returns the number, or throws an {@link InputException} that says what is wrong with it. */
    public static long parse(String typed, long min, long max, Language typist) {
        return parse(typed, Text.literal(SafeText.quote(typed)), min, max, typist);
    }

    /** As the other, where a refusal is to call what was typed by this name. */
    public static long parse(String typed, Text name, long min, long max, Language typist) {
        String text = Normalizer.normalize(typed, Normalizer.Form.NFKC).strip().replace('−', '-');
        if ((text.contains(",") || text.contains(".")) && typist.hasDecimalComma()) {
            text = text.replace(',', ';').replace('.', ',');
        }
        // Normalising would also turn 5² into 52.
        if (!NUMBER.matcher(text).matches()
                || typed.codePoints().anyMatch(c -> Character.getType(c) == Character.OTHER_NUMBER)) {
            throw new BadInput("number.notWhole", name);
        }
        StringBuilder digits = new StringBuilder(text.startsWith("-") ? "-" : "");
        text.codePoints().filter(Character::isDigit).forEach(digit -> digits.append(Character.digit(digit, 10)));
        BigInteger number = new BigInteger(digits.toString());
        if (number.compareTo(BigInteger.valueOf(min)) < 0) {
            throw new BadInput("number.tooSmall", name, min);
        }
        if (number.compareTo(BigInteger.valueOf(max)) > 0) {
            throw new BadInput("number.tooLarge", name, max);
        }
        return number.longValue();
    }
}
