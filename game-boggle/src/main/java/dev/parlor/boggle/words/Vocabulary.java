package dev.parlor.boggle.words;

import dev.parlor.api.InputException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The words of one language that ship with the game. Each list is sorted and unmodifiable, and holds words of three or
 * more letters as tiles spell them. Thread-safe; each part is read when first needed.
 */
public final class Vocabulary {
    /** Saves depend on a list's words, so other words need another name. */
    public static final List<String> NAMES = List.of("en", "en-US", "en-GB", "fr", "es", "de");

    private static final Map<String, Vocabulary> NAMED = new ConcurrentHashMap<>();
    public static final Vocabulary EN = new Vocabulary("en", TileSpelling.PLAIN, 100);

    private final String name;
    private final TileSpelling spelling;
    private final int richness;
    private final Map<String, List<String>> files = new ConcurrentHashMap<>();
    private final Map<String, Blocklist> blocklists = new ConcurrentHashMap<>();

    private Vocabulary(String name, TileSpelling spelling, int richness) {
        this.richness = richness;
        this.name = name;
        this.spelling = spelling;
    }

    /**
     * Finds one by its name in any case.
     *
     * @throws InputException if there is none
     */
    public static Vocabulary named(String typed) {
        for (String name : NAMES) {
            if (name.equalsIgnoreCase(typed)) {
                return name.equals(EN.name) ? EN : NAMED.computeIfAbsent(name, Vocabulary::folding);
            }
        }
        throw new InputException("There is no word list '" + typed + "'; there are " + String.join(", ", NAMES) + ".");
    }

    /** Spanish ñ and German's umlauts are letters to their readers, so they have tiles. Other accents are folded. */
    private static Vocabulary folding(String name) {
        return switch (name) {
            case "fr" -> new Vocabulary(name, TileSpelling.latin(""), 85);
            case "es" -> new Vocabulary(name, TileSpelling.latin("ñ"), 85);
            case "de" -> new Vocabulary(name, TileSpelling.latin("äöü"), 65);
            default -> new Vocabulary(name, TileSpelling.latin(""), 100);
        };
    }

    public TileSpelling spelling() {
        return spelling;
    }

    /** What the common words on a good roll are worth, as a percentage of what English ones are. */
    public int richness() {
        return richness;
    }

    public boolean isEnglish() {
        return name.startsWith("en");
    }

    /** Every word that counts. None is a slur or an obscenity, but some have a crude sense as well. */
    public List<String> all() {
        return words("all.txt");
    }

    /** The part of {@link #all} that a player can fairly be required to find, and that is fit to show to a child. */
    public List<String> common() {
        return words("common.txt");
    }

    public boolean isCommon(String word) {
        return Collections.binarySearch(common(), word) >= 0;
    }

    /** Returns a common word with the accents that its tiles lack, and any other word as it is. */
    public String written(String word) {
        int at = spelling.folds() ? Collections.binarySearch(common(), word) : -1;
        if (at < 0) {
            return word;
        }
        String line = files.computeIfAbsent("written", any -> WordFile.lines(path("common.txt")))
                .get(at);
        return line.substring(line.indexOf(' ') + 1);
    }

    /** Whether a word from any dictionary, in any case, is a known slur or obscenity or an inflection of one. */
    public boolean isOffensive(String word) {
        return blocklist("offensive.txt").contains(word);
    }

    /** Whether a word from any dictionary may be shown: it is not offensive, and has no crude sense either. */
    public boolean isFitToShow(String word) {
        return !isOffensive(word) && !blocklist("sensitive.txt").contains(word);
    }

    // These two run before the first prompt, so they avoid lambdas. Two threads may both read a file, which is
    // harmless.
    private List<String> words(String file) {
        List<String> words = files.get(file);
        if (words == null) {
            words = WordFile.words(path(file));
            files.put(file, words);
        }
        return words;
    }

    private Blocklist blocklist(String file) {
        Blocklist list = blocklists.get(file);
        if (list == null) {
            list = new Blocklist(WordFile.words(path(file)), words("innocent.txt"));
            blocklists.put(file, list);
        }
        return list;
    }

    private String path(String file) {
        return name.equals("en") ? file : String.join("", name, "/", file, WordFile.PACKED);
    }
}
