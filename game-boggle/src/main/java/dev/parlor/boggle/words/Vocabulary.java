package dev.parlor.boggle.words;

import java.util.List;

/**
 * The words that ship with the game. Each list is sorted and unmodifiable, and holds words of three or more letters
 * from a to z. Thread-safe; each part is read when first needed.
 */
public final class Vocabulary {
    public Vocabulary() {}

    /** Every word that counts. None is a slur or an obscenity, but some have a crude sense as well. */
    public List<String> all() {
        return All.WORDS;
    }

    /** The part of {@link #all} that a player can fairly be required to find, and that is fit to show to a child. */
    public List<String> common() {
        return Common.WORDS;
    }

    /** Whether a word from any dictionary, in any case, is a known slur or obscenity or an inflection of one. */
    public boolean isOffensive(String word) {
        return Offensive.WORDS.contains(word);
    }

    /** Whether a word from any dictionary may be shown: it is not offensive, and has no crude sense either. */
    public boolean isFitToShow(String word) {
        return !isOffensive(word) && !Sensitive.WORDS.contains(word);
    }

    private static final class Sensitive {
        static final Blocklist WORDS = new Blocklist("sensitive.txt");
    }

    private static final class All {
        static final List<String> WORDS = WordFile.words("all.txt");
    }

    private static final class Common {
        static final List<String> WORDS = WordFile.words("common.txt");
    }

    private static final class Offensive {
        static final Blocklist WORDS = new Blocklist("offensive.txt");
    }
}
