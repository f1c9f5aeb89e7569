package dev.parlor.word.pack;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The ways in which one cell gives several answers, or picks among choices. */
final class Answers {
    private static final Pattern BETWEEN_POSITIONS = Pattern.compile("[\\s,;.|)]+");
    private static final Pattern SHORT_PHRASE = Pattern.compile("\\p{L}[\\p{L}\\p{M}'’-]*+( [\\p{L}\\p{M}'’-]++){0,2}");

    private Answers() {}

    /** "a|b" is two answers. "wind; air" is shown whole, and either part is accepted too. */
    static List<String> accepted(String cell) {
        if (cell.contains("|")) {
            List<String> parts = split(cell, "|");
            return parts.contains("") ? List.of(cell) : parts;
        }
        for (String separator : List.of(";", " / ", "/")) {
            if (cell.contains(separator)) {
                List<String> parts = split(cell, separator);
                if (parts.stream().allMatch(part -> standsAlone(part, separator))) {
                    return Stream.concat(Stream.of(cell), parts.stream()).toList();
                }
            }
        }
        return List.of(cell);
    }

    /** A slash also joins units and names, as in km / h, and/or and AC/DC. */
    private static boolean standsAlone(String part, String separator) {
        return SHORT_PHRASE.matcher(part).matches()
                && switch (separator) {
                    case " / " -> part.length() > 1 || part.charAt(0) > 'z';
                    case "/" -> part.length() > 2 && !Character.isUpperCase(part.charAt(1));
                    default -> true;
                };
    }

    static List<String> list(String cell) {
        return split(cell, cell.contains("|") ? "|" : cell.contains(";") ? ";" : ",");
    }

    /** Reads "2", "B" or "2,3", which a spreadsheet with decimal commas stores as 2.3. Empty if it is none of them. */
    static List<String> atPositions(String key, List<String> options) {
        List<String> picked = new ArrayList<>();
        for (String part : BETWEEN_POSITIONS.split(key, 30)) {
            boolean letter = part.length() == 1 && Character.isLetter(part.charAt(0));
            int index = letter ? Character.toLowerCase(part.charAt(0)) - 'a' : Text.number(part) - 1;
            if (index >= 0 && index < options.size() && !options.get(index).isEmpty()) {
                picked.add(options.get(index));
            } else if (!part.isEmpty()) {
                return List.of();
            }
        }
        return picked;
    }

    static List<String> withText(String key, List<String> options) {
        if (options.contains(key)) {
            return List.of(key);
        }
        List<String> parts = list(key);
        return parts.size() <= options.size() && options.containsAll(parts)
                ? parts
                : options.stream().filter(key::equalsIgnoreCase).limit(1).toList();
    }

    /** Sorts the right answers in among the wrong, so that their place gives nothing away. */
    static List<String> mixed(List<String> right, List<String> wrong) {
        List<String> all = Stream.concat(right.stream(), wrong.stream())
                .sorted(Comparator.comparingInt(Text::number).thenComparing(String.CASE_INSENSITIVE_ORDER))
                .toList();
        return all.equals(List.of("False", "True")) ? List.of("True", "False") : all;
    }

    private static List<String> split(String cell, String separator) {
        return Text.split(cell, separator, Deck.MOST_PARTS + 1).stream()
                .map(String::strip)
                .toList();
    }
}
