package dev.parlor.questions.read;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Makes a file's text fit to show on one line of a terminal. */
public final class FileText {
    /** The most that a spreadsheet's cell holds. */
    public static final int LONGEST = 32_767;

    private static final Pattern ESCAPE_CODE = Pattern.compile("(?:\\e\\[|\\x9B)[0-?]*+[ -/]*+[@-~]"
            + "|(?:\\e[\\]PX^_]|\\x9D)[^\\a\\e\\x9C\\x9D]*+(?:\\a|\\e\\\\|\\x9C)|\\e[ -/]*+[0-~]");
    // Joiners stay, because Persian and emoji need them. Direction overrides go, because they reorder a line.
    private static final Pattern UNSEEN = Pattern.compile(
            "[\\p{Cc}\\p{Cs}\\x{AD}\\x{200B}\\x{202A}-\\x{202E}\\x{2060}\\x{2066}-\\x{2069}\\x{FEFF}&&[^\\s\\x85]]");
    private static final Pattern SPACES = Pattern.compile("[\\s\\x85\\p{Z}]+");
    private static final Pattern MARKS = Pattern.compile("\\p{M}+");

    private FileText() {}

    public static String clean(String text) {
        if (isPlain(text)) {
            return text;
        }
        String shown = UNSEEN.matcher(ESCAPE_CODE.matcher(text).replaceAll("")).replaceAll("");
        String line = SPACES.matcher(shown).replaceAll(" ").strip();
        return line.length() > LONGEST ? line : Normalizer.normalize(line, Normalizer.Form.NFC);
    }

    /** Makes a message safe, and keeps its spaces. */
    public static String printable(String message) {
        return message.chars().anyMatch(Character::isISOControl) ? clean(message) : message;
    }

    public static String quote(String text) {
        String shown = clean(text);
        return shown.codePointCount(0, shown.length()) > 40
                ? "'" + shown.substring(0, shown.offsetByCodePoints(0, 37)) + "...'"
                : "'" + shown + "'";
    }

    /** Drops case and accents, for comparing names. */
    public static String fold(String name) {
        String bare =
                MARKS.matcher(Normalizer.normalize(name, Normalizer.Form.NFKD)).replaceAll("");
        return bare.toLowerCase(Locale.ROOT).replace('ı', 'i').strip();
    }

    /** Splits at each separator. The last of {@code most} parts takes the rest. */
    public static List<String> split(String text, String separator, int most) {
        return Splitter.on(separator).limit(most).splitToList(text);
    }

    /** Reads a small whole number, or gives -1. */
    public static int number(String text) {
        boolean digits = !text.isEmpty() && text.length() < 10 && text.chars().allMatch(c -> c >= '0' && c <= '9');
        return digits ? Integer.parseInt(text) : -1;
    }

    private static boolean isPlain(String text) {
        char before = ' ';
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ' || (c > '~' && c < 'À') || c > 'ɏ' || (c == ' ' && before == ' ')) {
                return false;
            }
            before = c;
        }
        return text.isEmpty() || before != ' ';
    }

    public static String quoteAll(List<String> texts) {
        return texts.stream().limit(12).map(FileText::quote).collect(joining(", "));
    }

    static boolean isBinary(String text) {
        int length = Math.min(text.length(), 4096);
        long controls = text.chars()
                .limit(length)
                .filter(c -> c < 7 || (c > '\r' && c < 26) || (c > 27 && c < 31))
                .count();
        return controls > 2 && controls * 25 > length;
    }
}
