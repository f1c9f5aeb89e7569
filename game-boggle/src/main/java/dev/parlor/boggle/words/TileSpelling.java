package dev.parlor.boggle.words;

import dev.parlor.boggle.solver.Alphabet;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * How what people write becomes letters on tiles.
 *
 * @param casing decides which capital goes with which small letter, as Turkish I goes with ı
 * @param folds whether a letter that has no tile is read as its plain form, as é is read as e
 */
public record TileSpelling(Alphabet alphabet, Locale casing, boolean folds) {
    /** Saves of the list {@code en} depend on <i>café</i> being refused. */
    public static final TileSpelling PLAIN = new TileSpelling(Alphabet.A_TO_Z, Locale.ROOT, false);

    /** Returns the spelling with A to Z, Qu and these further tiles. */
    static TileSpelling latin(String more) {
        return new TileSpelling(new Alphabet(Alphabet.A_TO_Z.letters() + more, true), Locale.ROOT, true);
    }

    /** Returns text in lower case with the letters that tiles show. What no tile stands for is left as it is. */
    public String fold(String text) {
        if (!folds) {
            return text.toLowerCase(casing);
        }
        String lower = lower(text, casing);
        StringBuilder folded = new StringBuilder(lower.length());
        for (int at = 0; at < lower.length(); at++) {
            char letter = lower.charAt(at);
            if (alphabet.has(letter)) {
                folded.append(letter);
            } else {
                folded.append(plain(letter));
            }
        }
        return folded.toString();
    }

    public String capitals(String text) {
        return text.toUpperCase(casing);
    }

    /** Lowers text, and replaces the small letters that have no capital of their own to put on a tile. */
    static String lower(String text, Locale casing) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC)
                .toLowerCase(casing)
                .replace('ς', 'σ')
                .replace("ß", "ss");
    }

    /** Returns a letter without its marks, a ligature's two letters, and nothing for a mark on its own. */
    static String plain(char letter) {
        if (letter == 'œ' || letter == 'æ') {
            return letter == 'œ' ? "oe" : "ae";
        }
        return Accents.PATTERN
                .matcher(Normalizer.normalize(String.valueOf(letter), Normalizer.Form.NFD))
                .replaceAll("");
    }

    /** Compiled on first use. Other marks, such as the vowels of Devanagari, are too much of a word to drop. */
    private static final class Accents {
        static final Pattern PATTERN = Pattern.compile("\\p{InCombiningDiacriticalMarks}");
    }
}
