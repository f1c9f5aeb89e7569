package dev.parlor.boggle.words;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Locale;
import java.util.Optional;

/** Short definitions of the common words. Thread-safe; they are read when first needed. */
public final class Definitions {
    public Definitions() {}

    /**
     * What a common word most often means, in at most 70 characters. An inflected form names its stem first, as in
     * "(see) perceive by sight". Empty for any other word, and for a common one with no fitting sense.
     */
    public Optional<String> of(String word) {
        // A match defines a handful of words, so bisecting the sorted text beats building a map of it.
        String text = Loaded.TEXT;
        String wanted = word.toLowerCase(Locale.ROOT);
        int low = 0;
        int high = text.length();
        while (low < high) {
            int start = text.lastIndexOf('\n', (low + high) / 2 - 1) + 1;
            int space = text.indexOf(' ', start);
            int end = text.indexOf('\n', space);
            int order = wanted.compareTo(text.substring(start, space));
            if (order == 0) {
                return Optional.of(text.substring(space + 1, end));
            } else if (order < 0) {
                high = start;
            } else {
                low = end + 1;
            }
        }
        return Optional.empty();
    }

    /** The meaning with the word itself, its stem and their longer forms blanked out. */
    public Optional<String> asClue(String word) {
        return of(word).map(meaning -> {
            int close = meaning.startsWith("(") ? meaning.indexOf(") ") : -1;
            String stem = close < 0 ? word : meaning.substring(1, close);
            // A short stem starts too many other words, as "be" does "being" and "because".
            String forms = stem.length() > 3 ? stem.replaceFirst("[ey]$", "") + "[a-z]*" : stem + "(s|[a-z]?(ed|ing))?";
            String clue = meaning.substring(close < 0 ? 0 : close + 2)
                    .replaceAll("(?i)\\b(" + word + "|" + forms + ")\\b", "___");
            return close < 0 ? clue : "(a form of a word for) " + clue;
        });
    }

    private static final class Loaded {
        static final String TEXT = new String(WordFile.bytes("definitions.txt"), ISO_8859_1);
    }
}
