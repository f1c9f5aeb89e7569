package dev.parlor.questions.read;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A line that gives a word and then a sentence with that word in it. */
public record InSentence(String word, String sentence, boolean bracketed) {
    private static final Pattern LINE = Pattern.compile(
            "(?:\\d{1,3}[.)] ?)?(\\p{L}[\\p{L}\\p{M}'’-]{0,40}+)(\t| ?[:;,=] ?| [-–—] | ?\\()\"?(\\S++ \\S++ [^\t]{1,300}?|\\p{Lu}\\S*+ \\p{L}++[.!?])[\")]?");

    /** Returns whether two cells are a word and a whole sentence that uses it. */
    public static boolean are(String word, String sentence) {
        return sentence.matches("\\P{Ll}.*[.!?][\"”’]?")
                && of(word + "\t" + sentence).isPresent();
    }

    public static Optional<InSentence> of(String written) {
        Matcher line = LINE.matcher(written.replaceAll("\\p{Zs}", " "));
        if (!line.matches()
                || !uses(line.group(3), plain(line.group(1)), line.group(2).matches(" [-–—] | ?\\("))) {
            return Optional.empty();
        }
        return Optional.of(
                new InSentence(line.group(1), line.group(3), line.group(2).endsWith("(")));
    }

    /**
     * In a typed list, a sentence may be of two words, or have an English ending that changes the word, as in hoping and
     * carried. In a table that is more likely a grammar drill.
     */
    private static boolean uses(String sentence, String word, boolean typed) {
        String text = plain(sentence);
        if (!typed) {
            return text.contains(word) && sentence.matches("\\S++ \\S++ .*");
        }
        return text.contains(word)
                || (sentence.matches("\\p{Lu}.*[.!?]")
                        && Stream.of(word.replaceFirst("(?<=..)e$", "ing"), word.replaceFirst("(?<=..)y$", "ie"))
                                .anyMatch(text::contains));
    }

    /** An apostrophe or a hyphen may have another shape in the sentence. */
    private static String plain(String text) {
        return FileText.fold(text).replaceAll("['’‘ʼ\\p{Pd}]", "'");
    }
}
