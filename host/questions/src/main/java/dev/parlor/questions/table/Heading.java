package dev.parlor.questions.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import dev.parlor.questions.read.FileText;
import java.net.URL;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.function.Uncheck;

/**
 * What the name at the top of a column says about it.
 *
 * @param meaning the same for a name and its translations
 */
public record Heading(Role role, String meaning, boolean numbered) {
    public enum Role {
        QUESTION,
        ANSWER,
        /** Either side of a card, such as a term or its definition. */
        SIDE,
        LANGUAGE,
        /** The right answer, or which of the choices it is. */
        CORRECT,
        /** Which of the choices is right, perhaps counted from 0. */
        INDEX,
        CHOICE,
        WRONG,
        ALSO,
        TAG,
        PICTURE,
        EXPLANATION,
        /** An example of a word in use, which only a spelling word keeps. */
        SENTENCE,
        TIME,
        TYPE,
        /** Known, and no part of a card. */
        ASIDE,
        UNKNOWN
    }

    private static final Heading UNKNOWN = new Heading(Role.UNKNOWN, "", false);
    private static final Pattern REMARK = Pattern.compile(" [-–—] .*|[ _]max[ ._].*|(?<=.)[(\\[].*");
    private static final Pattern CAMEL = Pattern.compile("(?<=[a-z])(?=[A-Z][a-z])");
    private static final Pattern PUNCTUATION = Pattern.compile("[^\\p{L}\\p{N}#]+");
    private static final Pattern NUMBERED = Pattern.compile("(.+?)(?: ?\\d{1,2}| [a-h])");
    private static final Map<String, Heading> KNOWN = load();

    static Heading of(String cell) {
        if (cell.isEmpty() || cell.length() > 150) {
            return UNKNOWN;
        }
        String name = key(REMARK.matcher(FileText.fold(CAMEL.matcher(cell).replaceAll(" ")))
                .replaceFirst(""));
        Heading whole = KNOWN.get(name);
        if (whole != null) {
            return whole;
        }
        Matcher numbered = NUMBERED.matcher(name);
        if (numbered.matches()) {
            Heading stem = KNOWN.getOrDefault(numbered.group(1), UNKNOWN);
            // "Question 1" and "Week 1" are what cells and titles say, not names of columns.
            return switch (stem.role) {
                case ANSWER, CHOICE, WRONG, ALSO, CORRECT -> new Heading(stem.role, stem.meaning, true);
                default -> UNKNOWN;
            };
        }
        List<Heading> words = FileText.split(name, " ", 3).stream()
                .map(word -> word.length() > 2 ? KNOWN.getOrDefault(word, UNKNOWN) : UNKNOWN)
                .toList();
        boolean englishWord = words.size() == 2 && words.get(0).role == Role.LANGUAGE && words.get(1).role == Role.SIDE;
        return englishWord ? words.get(0) : UNKNOWN;
    }

    /** Whether a cell is the name of a list of words, and not one of them. */
    public static boolean namesWords(String cell) {
        Heading heading = of(cell);
        boolean named = heading.meaning().equals("word") || heading.role() == Role.LANGUAGE;
        return named
                && (Character.isUpperCase(cell.charAt(0))
                        || List.of("word", "words", "spellings").contains(cell));
    }

    boolean isSide() {
        return role == Role.SIDE || role == Role.LANGUAGE;
    }

    boolean isAskedOrAnswered() {
        return isSide() || role == Role.QUESTION || role == Role.ANSWER || role == Role.CORRECT || role == Role.INDEX;
    }

    private static String key(String name) {
        return PUNCTUATION.matcher(FileText.fold(name)).replaceAll(" ").strip();
    }

    private static Map<String, Heading> load() {
        Map<String, Heading> known = new HashMap<>();
        URL file = Resources.getResource(Heading.class, "headings.txt");
        for (String line : Uncheck.get(() -> Resources.readLines(file, UTF_8))) {
            if (!line.startsWith("#")) {
                List<String> parts = FileText.split(line, ": ", 2);
                List<String> names = FileText.split(parts.get(1), ", ", Integer.MAX_VALUE);
                Heading heading = new Heading(Role.valueOf(parts.get(0)), names.get(0), false);
                names.forEach(name -> known.putIfAbsent(key(name), heading));
            }
        }
        return known;
    }
}
