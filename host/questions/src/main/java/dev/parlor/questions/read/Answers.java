package dev.parlor.questions.read;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The ways in which files write answers, and pick among choices. */
public final class Answers {
    private static final Pattern BETWEEN_POSITIONS = Pattern.compile("[\\s,;.|)]+");
    /** A program may write 2 as 2.0. */
    private static final Pattern WHOLE = Pattern.compile("(?<=\\d)\\.0++(?!\\d)");

    private Answers() {}

    /** Moodle's * stands for any letters. The answer is kept without them, which is reported. */
    public static String withoutWildcards(String answer, int line, QuestionCollector deck) {
        String plain = answer.replaceAll("(?<!\\\\)\\*", "");
        if (!plain.equals(answer)) {
            deck.note(line, "answer.wildcard", FileText.quote(answer));
        }
        return plain.replace("\\*", "*");
    }

    /** Writes .5 as 0.5. */
    public static String number(String written) {
        return written.replaceFirst("^([-+]?)\\.", "$10.");
    }

    /** Returns the tag for one of Moodle's category paths, which is none for the top. */
    public static List<String> category(String path) {
        String name = path.substring(path.lastIndexOf('/') + 1).strip();
        return name.equals("top") ? List.of() : List.of(name);
    }

    public static List<String> list(String cell) {
        return split(cell, cell.contains("|") ? "|" : cell.contains(";") ? ";" : ",");
    }

    /** Reads "2", "B" or "2,3", which a spreadsheet with decimal commas stores as 2.3. Empty if it is none of them. */
    public static List<String> atPositions(String key, List<String> options, int first) {
        List<String> picked = new ArrayList<>();
        for (String part : BETWEEN_POSITIONS.split(
                WHOLE.matcher(Normalizer.normalize(key, Normalizer.Form.NFKC)).replaceAll(""), 30)) {
            boolean letter = part.length() == 1 && Character.isLetter(part.charAt(0));
            int index = letter ? Character.toLowerCase(part.charAt(0)) - 'a' : FileText.number(part) - first;
            if (index >= 0 && index < options.size() && !options.get(index).isEmpty()) {
                picked.add(options.get(index));
            } else if (!part.isEmpty()) {
                return List.of();
            }
        }
        return picked;
    }

    public static List<String> withText(String key, List<String> options) {
        if (key.isEmpty()) {
            return List.of();
        }
        if (options.contains(key)) {
            return List.of(key);
        }
        List<String> parts = list(key);
        return parts.size() <= options.size() && options.containsAll(parts)
                ? parts
                : options.stream().filter(key::equalsIgnoreCase).limit(1).toList();
    }

    /** Sorts the right answers in among the wrong, so that their place gives nothing away. */
    public static List<String> mixed(List<String> right, List<String> wrong) {
        List<String> all = Stream.concat(right.stream(), wrong.stream())
                .sorted(Comparator.comparingInt(FileText::number).thenComparing(String.CASE_INSENSITIVE_ORDER))
                .toList();
        return all.equals(List.of("False", "True")) ? List.of("True", "False") : all;
    }

    static List<String> split(String cell, String separator) {
        return FileText.split(cell, separator, QuestionCollector.MOST_PARTS + 1).stream()
                .map(String::strip)
                .toList();
    }
}
