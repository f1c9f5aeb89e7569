package dev.parlor.questions.judge;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads words that are written with the endings of their other gender, as alto/a and un(e) ami(e) are. */
public final class Endings {
    private static final Pattern MARKED =
            Pattern.compile("(\\p{L}{2,40}+)(?:/-?(\\p{Ll}{1,5})|\\(-?(\\p{Ll}{1,5})\\)(s?))([.,?!]?)");
    private static final Pattern EITHER = Pattern.compile("(\\p{L}++)/(\\p{L}++)");
    private static final Pattern SPACED_SLASH = Pattern.compile(" ?/ ?(?=-?\\p{Ll}{1,5}$)");
    private static final int LONGEST = 200;

    /** Each ending of French, Spanish and German, and the end of the word that it takes the place of. */
    private static final Map<String, String> REPLACED = Splitter.on(' ')
            .withKeyValueSeparator(':')
            .split(
                    "a:o|(?<=[lnrz]) ana:án as:[oe]s che:c e: elle:el|eau enne:en ère:er esa:és ette:et euse:eu[rx] he:(?<=c)"
                            + " ienne:ien ière:ier in:(?<=^\\p{Lu}.{0,40}) ina:ín innen:(?<=^\\p{Lu}.{0,40}) ive:if le:(?<=l) ne:(?<=n)"
                            + " ona:ón onne:on ora:or rice:eur se:x|(?<=s) te:(?<=t) trice:teur ve:f");

    private Endings() {}

    /** Returns a phrase in both genders, or nothing if none of its words has such an ending. */
    public static List<String> forms(String phrase) {
        if (phrase.length() > LONGEST || !(phrase.contains("/") || phrase.contains("("))) {
            return List.of();
        }
        List<String> first = new ArrayList<>();
        List<String> second = new ArrayList<>();
        boolean marked = false;
        for (String word : SPACED_SLASH.matcher(phrase).replaceAll("/").split(" ", -1)) {
            List<String> both = ofWord(word);
            Matcher either = EITHER.matcher(word);
            marked |= !both.isEmpty();
            if (both.isEmpty()) {
                both = either.matches() ? List.of(either.group(1), either.group(2)) : List.of(word, word);
            }
            first.add(both.get(0));
            second.add(both.get(1));
        }
        return marked ? List.of(String.join(" ", first), String.join(" ", second)) : List.of();
    }

    /** Returns whether an ending in a phrase takes the place of letters, so that closing it up makes no word. */
    static boolean replaceLetters(String phrase) {
        List<String> both = forms(phrase);
        return !both.isEmpty() && !both.get(1).equals(phrase.replaceAll("[/()-]", ""));
    }

    private static List<String> ofWord(String written) {
        Matcher marked = MARKED.matcher(written);
        if (!marked.matches()) {
            return List.of();
        }
        String word = marked.group(1);
        String ending = requireNonNullElse(marked.group(2), marked.group(3));
        String rest = requireNonNullElse(marked.group(4), "") + marked.group(5);
        Matcher end = Pattern.compile("(?:" + REPLACED.getOrDefault(ending, "(?!)") + ")$")
                .matcher(word);
        return end.find() ? List.of(word + rest, word.substring(0, end.start()) + ending + rest) : List.of();
    }
}
