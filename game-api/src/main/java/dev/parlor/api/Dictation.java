package dev.parlor.api;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A word to be written from hearing it, and a sentence that uses it, which may be empty or have a gap for it. */
final class Dictation {
    private static final String GAP = "____";
    private static final String APOSTROPHE = "['’‘ʼ`´]";
    private static final String HYPHEN = "\\p{Pd}";
    private static final String PREFIX = "un|dis|mis|re|i[lmnr]|pre|non|sub|super|anti|auto|inter";
    private static final int LONGEST_TRANSLATION = 3;

    private Dictation() {}

    /** Returns the sentence with a gap for the word, which does not show its length. */
    static String gapped(String sentence, List<String> spellings) {
        String gapped = sentence.replaceAll("_{2,}", GAP);
        for (String word : spellings) {
            // A longer word is also hidden after a prefix, and where an ending follows it.
            String shape =
                    word.length() > 3 ? "(" + PREFIX + ")?" + inAnyShape(word) : "()" + inAnyShape(word) + "(?!\\p{L})";
            gapped = gapped.replaceAll("(?iu)(?<!\\p{L})" + shape, "$1" + GAP);
        }
        return gapped;
    }

    /** Returns the word, its sentence, and the word again, as a teacher dictates. A translation is not for this voice. */
    static String spoken(String sentence, String word, Locale voice) {
        boolean translation = !voice.getLanguage().matches("|en")
                && sentence.split(" ", -1).length <= LONGEST_TRANSLATION
                && !sentence.matches("(?s).*[.!]")
                && !gapped(sentence, List.of(word)).contains(GAP);
        String said = translation ? "" : sentence.replaceAll("_{2,}", Matcher.quoteReplacement(word));
        return said.isEmpty() ? word : word + ". " + said + (said.matches("(?s).*[.!?]") ? " " : ". ") + word + ".";
    }

    /** A word processor curls apostrophes and lengthens hyphens, and often only in the sentence. */
    private static String inAnyShape(String word) {
        return Pattern.quote(word)
                .replaceAll(APOSTROPHE, Matcher.quoteReplacement("\\E" + APOSTROPHE + "\\Q"))
                .replaceAll(HYPHEN, Matcher.quoteReplacement("\\E" + HYPHEN + "\\Q"));
    }
}
