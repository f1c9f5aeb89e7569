package dev.parlor.core.players;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Shortens names for a class's tiles, which anyone at its tablets can see. */
public final class BriefNames {
    private static final Pattern SURNAME_FIRST = Pattern.compile(
            "((?:\\p{Lu}[\\p{Lu}'’-]++ )*\\p{Lu}[\\p{Lu}'’-]{2,}+) (\\p{Lu}\\p{Ll}\\S*+)( \\(\\d+\\)|)");

    private BriefNames() {}

    /** Returns a first name and the start of the last, with as many letters as tell it from the others. */
    public static String of(String written, List<String> others) {
        String name = givenFirst(written);
        Matcher parts =
                Pattern.compile("(\\S+)(?: .*)? (\\p{L}\\S*)( \\(\\d+\\))?").matcher(name);
        if (!parts.matches()) {
            return name;
        }
        String first = parts.group(1);
        String last = parts.group(2);
        String number = requireNonNullElse(parts.group(3), "");
        List<String> rivals = others.stream()
                .map(BriefNames::givenFirst)
                .filter(other -> other.startsWith(first + " "))
                .map(other -> other.replaceFirst(" \\(\\d+\\)$", ""))
                .filter(other -> !(other + number).equals(name))
                .map(other -> other.substring(other.lastIndexOf(' ') + 1))
                .toList();
        return Pattern.compile("\\X")
                .matcher(last)
                .results()
                .map(letter -> last.substring(0, letter.end()))
                .filter(start -> !start.equals(last) && rivals.stream().noneMatch(rival -> rival.startsWith(start)))
                .findFirst()
                .map(start -> first + " " + start + "." + number)
                .orElse(name);
    }

    /** A French list has the surname first, in capitals. Two capitals, or any without a vowel, may be initials. */
    private static String givenFirst(String name) {
        Matcher parts = SURNAME_FIRST.matcher(name);
        return parts.matches() && !parts.group(1).matches("[A-Z&&[^AEIOUY]]+")
                ? parts.group(2) + " " + parts.group(1).replace(' ', '\u00A0') + parts.group(3)
                : name;
    }
}
