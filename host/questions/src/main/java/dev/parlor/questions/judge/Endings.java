package dev.parlor.questions.judge;

import static java.util.Map.entry;
import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a word that is written with the ending of its other gender, as alto/a and heureux(euse) are. */
public final class Endings {
    private static final Pattern MARKED =
            Pattern.compile("(\\p{L}{3,40}+) ?(?:/ ?-?(\\p{Ll}{1,5})|\\(-?(\\p{Ll}{1,5})\\))");

    /** Each ending of French, Spanish and German, and the end of the word that it takes the place of. */
    private static final Map<String, String> REPLACED = Map.ofEntries(
            entry("a", "o|(?<=[lnrz])"),
            entry("as", "[oe]s"),
            entry("che", "c"),
            entry("e", ""),
            entry("elle", "el|eau"),
            entry("enne", "en"),
            entry("ère", "er"),
            entry("euse", "eu[rx]"),
            entry("ienne", "ien"),
            entry("ière", "ier"),
            entry("in", "(?<=^\\p{Lu}.{0,40})"),
            entry("ive", "if"),
            entry("le", "(?<=l)"),
            entry("ne", "(?<=n)"),
            entry("rice", "eur"),
            entry("se", "x|(?<=s)"),
            entry("te", "(?<=t)"),
            entry("trice", "teur"),
            entry("ve", "f"));

    private Endings() {}

    /** Returns both forms, or nothing for any other text. */
    public static List<String> forms(String cell) {
        Matcher marked = MARKED.matcher(cell);
        return marked.matches() ? forms(marked) : List.of();
    }

    /** Returns whether an ending in a phrase takes the place of letters, so that closing it up makes no word. */
    static boolean replaceLetters(String phrase) {
        return MARKED.matcher(phrase)
                .results()
                .map(Endings::forms)
                .anyMatch(both -> !both.isEmpty() && !both.get(1).startsWith(both.get(0)));
    }

    private static List<String> forms(MatchResult marked) {
        String word = marked.group(1);
        String ending = requireNonNullElse(marked.group(2), marked.group(3));
        Matcher end = Pattern.compile("(?:" + REPLACED.getOrDefault(ending, "(?!)") + ")$")
                .matcher(word);
        return end.find() ? List.of(word, word.substring(0, end.start()) + ending) : List.of();
    }
}
