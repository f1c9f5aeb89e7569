package dev.parlor.questions.register;

import dev.parlor.questions.read.FileText;
import java.util.List;
import java.util.regex.Pattern;

/** A name as a list has it: perhaps numbered, turned round, or with a note beside it. */
final class WrittenName {
    private static final int LONGEST = 90;
    private static final Pattern NUMBERING = Pattern.compile("^(?:\\d{1,3}[.):]? |\\d{1,3}[.)]|[-*•◦▪·–] ?)");

    /** A note may be about a child's health or needs, so it must never reach a tile. A namesake's number stays. */
    private static final Pattern NOTE = Pattern.compile(
            " [-–—] .*| ?[(\\[](?!\\d{1,2}\\))[^)\\]]*+[)\\]]?| \"[^\"]*+\"|[*†]+|(?<=\\S \\S{1,30})(?: (?:EAL|ELL|ESL|SEND?|EHCP|IEP|FSM|PP))+$");

    private static final Pattern NAME =
            Pattern.compile("\\p{L}[\\p{L}\\p{M}\\p{Cf}\\p{Pd} .,'’‘`·]*+(?:\\(?\\d{1,2}\\)?)?");
    private static final Pattern NO_NAME = Pattern.compile(
            "(?i)(?:total|class|year|grade|average|mean)\\b.*|points possible|test student|(?:room|group|page) \\d+|(?:fe)?male|boys?|girls?|yes|true|false");
    private static final Pattern SUFFIX = Pattern.compile("(?i)(?:[js]n?r|ii+|iv)\\.?");

    private WrittenName() {}

    /** Returns a name with its given part first. */
    static String of(List<String> cells, boolean surnameFirst) {
        List<String> parts = cells.stream()
                .map(WrittenName::bare)
                .filter(part -> !part.isEmpty())
                .toList();
        if (parts.size() != 1) {
            return String.join(" ", parts);
        }
        List<String> halves =
                FileText.split(parts.get(0), surnameFirst && !parts.get(0).contains(",") ? " " : ",", 2).stream()
                        .map(String::strip)
                        .toList();
        if (halves.size() < 2 || SUFFIX.matcher(halves.get(1)).matches()) {
            return String.join(" ", halves);
        }
        // A suffix follows the surname, as in Reed, Sam, Jr.
        List<String> given = FileText.split(halves.get(1), ", ", 2);
        boolean suffixed = given.size() > 1 && SUFFIX.matcher(given.get(1)).matches();
        return suffixed
                ? String.join(" ", given.get(0), halves.get(0), given.get(1))
                : (halves.get(1) + " " + halves.get(0)).strip();
    }

    static boolean isName(String text) {
        return bare(text).length() <= LONGEST
                && NAME.matcher(bare(text)).matches()
                && !NO_NAME.matcher(text).matches();
    }

    private static String bare(String cell) {
        return NOTE.matcher(NUMBERING.matcher(cell).replaceFirst(""))
                .replaceAll("")
                .strip();
    }
}
