package dev.parlor.questions.spelling;

import com.google.common.base.Strings;
import dev.parlor.questions.read.FileText;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a printed list puts beside a word: a star for a hard one, its part of speech, or a second spelling. */
final class Marks {

    private static final Pattern BESIDE = Pattern.compile(
            "^\\*++(?=\\p{L})|(?<=\\p{L}) ?(?:[*•†‡§¤°#^+✓✔★☆]++|\\((?:n|v|adj|adv|noun|verb|pl)\\.?\\))(?=$|,)");
    private static final Pattern SECOND =
            Pattern.compile("(\\p{L}{3,40}+)(?: ?/ ?| (?i:or) |; (?i:or) | \\((?:(?i:or|also) )?)(\\p{L}{3,40}+)\\)?$");
    private static final Pattern ENDING = Pattern.compile("(\\p{L}{3,40}+)\\((\\p{Ll}{1,5}+)\\)$");

    private Marks() {}

    /** Returns the line with its bare word, and adds the word's other spelling, or its longer form. */
    static String strip(String line, List<String> spellings, List<String> forms) {
        String bare = BESIDE.matcher(line).replaceAll("");
        Matcher second = SECOND.matcher(bare.length() > 200 ? "" : bare);
        Matcher ending = ENDING.matcher(bare.length() > 200 ? "" : bare);
        if (second.find() && areAlike(FileText.fold(second.group(1)), FileText.fold(second.group(2)))) {
            spellings.add(second.group(2));
            return bare.substring(0, second.end(1));
        }
        if (ending.find()) {
            forms.add(ending.group(1) + ending.group(2));
            return bare.substring(0, ending.end(1));
        }
        return bare;
    }

    /** A translation or a meaning shares little with its word. */
    private static boolean areAlike(String one, String other) {
        return (Strings.commonPrefix(one, other).length()
                                + Strings.commonSuffix(one, other).length())
                        * 2
                >= Math.max(one.length(), other.length());
    }
}
