package dev.parlor.boggle.input;

import dev.parlor.api.InputException;
import dev.parlor.boggle.words.OwnLetters;
import dev.parlor.boggle.words.OwnList;
import dev.parlor.boggle.words.TileSpelling;
import dev.parlor.boggle.words.Vocabulary;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;

/** Reads a dictionary with one word a line. */
public final class DictionaryFile {
    /** A list of which fewer words than this fit a language's letters is taken to be in another language. */
    private static final double FITTING = 0.9;

    private static final int MOST_WORDS = 2_000_000;

    /** What spreadsheets and editors leave around a word. */
    private static final String PADDING = "\",;\uFEFF\u200B\u001A";

    private DictionaryFile() {}

    /**
     * Returns the words that a board can hold. They are spelled as the language is, unless too few of them fit its letters.
     * With {@code en} one is enough, since English lists are full of entries such as "cat's". Saves and codes depend on this.
     *
     * @param unicode whether the file was in Unicode, so that its letters are certain
     * @param ownLetters whether to take the list's own letters whatever fits the language
     * @param note is told how many others there were
     */
    public static OwnList read(
            String name, String text, boolean unicode, Vocabulary language, boolean ownLetters, Consumer<String> note) {
        if (text.indexOf('\0') >= 0) {
            throw new InputException("'" + name + "' is not a text file; save it as plain text, one word a line.");
        }
        Reading reading = ownLetters ? null : Reading.of(name, text, language.spelling());
        if (reading == null || reading.words.isEmpty() || (reading.spelling.folds() && !reading.fits())) {
            // A code page is only guessed, and a wrong guess would have Russian played as accented Latin.
            if (!unicode) {
                throw new InputException(
                        "'" + name + "' is not in Unicode, so its letters are unknown; save it as UTF-8.");
            }
            reading = Reading.of(name, text, OwnLetters.of(name, text));
        }
        if (reading.words.isEmpty()) {
            throw new InputException("'" + name + "' has no word that a board can hold; write one word on each line.");
        }
        if (reading.others > 0) {
            note.accept(name + ": " + reading.leftOut());
        }
        return new OwnList(
                reading.words, reading.spelling, !reading.spelling.equals(language.spelling()) || ownLetters);
    }

    /** The words that one spelling can hold, how many others there are, and the line of the first. */
    private record Reading(TileSpelling spelling, List<String> words, int others, int firstOther) {
        static Reading of(String name, String text, TileSpelling spelling) {
            List<String> words = new ArrayList<>();
            int others = 0;
            int firstOther = 0;
            Iterator<String> lines = text.lines().iterator();
            for (int line = 1; lines.hasNext(); line++) {
                String word = spelling.fold(trim(lines.next()));
                if (spelling.alphabet().canHold(word)) {
                    words.add(word);
                } else if (!word.isEmpty() && others++ == 0) {
                    firstOther = line;
                }
                if (words.size() > MOST_WORDS) {
                    throw new InputException("'" + name + "' has more than 2,000,000 words; use a shorter list.");
                }
            }
            return new Reading(spelling, words, others, firstOther);
        }

        boolean fits() {
            return words.size() >= FITTING * (words.size() + others);
        }

        String leftOut() {
            return "left out " + others + (others == 1 ? " word" : " words") + " that no board can hold (too long, not "
                    + spelling.alphabet() + (spelling.alphabet().hasQu() ? ", or a Q without U" : "")
                    + "), first on line " + firstOther + "."
                    + (spelling.folds() || fits() ? "" : " To play in the list's own alphabet, add --letters own.");
        }
    }

    private static String trim(String line) {
        int start = 0;
        int end = line.length();
        while (start < end && isPadding(line.charAt(start))) {
            start++;
        }
        while (end > start && isPadding(line.charAt(end - 1))) {
            end--;
        }
        return line.substring(start, end);
    }

    private static boolean isPadding(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c) || PADDING.indexOf(c) >= 0;
    }
}
