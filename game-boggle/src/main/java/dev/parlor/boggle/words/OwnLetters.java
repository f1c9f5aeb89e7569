package dev.parlor.boggle.words;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.summingInt;

import dev.parlor.api.InputException;
import dev.parlor.boggle.solver.Alphabet;
import java.lang.Character.UnicodeScript;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Works out a dictionary's alphabet from its text. Saves depend on these rules. */
public final class OwnLetters {
    /** An accented letter that is rarer than one in this many, such as Turkish â, shares the tile of its plain form. */
    private static final int RARE = 500;

    private static final Locale TURKISH = Locale.forLanguageTag("tr");

    private OwnLetters() {}

    /**
     * Returns the spelling of the script that most of the letters are in.
     *
     * @throws InputException if that has no letters or too many
     */
    public static TileSpelling of(String name, String text) {
        Locale casing = text.contains("ı") || text.contains("İ") ? TURKISH : Locale.ROOT;
        int[] seen = new int[Character.MAX_VALUE + 1];
        int qus = 0;
        // Line by line, since lowering takes time in the square of the length where a letter's case depends on its
        // place.
        for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
            String lower = TileSpelling.lower(lines.next(), casing);
            for (int at = 0; at < lower.length(); at++) {
                seen[lower.charAt(at)]++;
                qus += lower.startsWith("qu", at) ? 1 : 0;
            }
        }
        Map<Character, Integer> counts = new TreeMap<>();
        for (int letter = 0; letter < seen.length; letter++) {
            if (seen[letter] > 0 && Character.isLetter(letter)) {
                counts.put((char) letter, seen[letter]);
            }
        }
        if (counts.isEmpty()) {
            throw new InputException("'" + name + "' has no word that a board can hold; write one word on each line.");
        }
        UnicodeScript script = mainScript(counts);
        counts.keySet().removeIf(letter -> UnicodeScript.of(letter) != script);
        String letters = tiles(counts, script);
        if (letters.length() > Alphabet.MOST_LETTERS) {
            throw new InputException("'" + name + "' is written with " + letters.length()
                    + " different letters, and Boggle takes at most " + Alphabet.MOST_LETTERS + ".");
        }
        return new TileSpelling(new Alphabet(letters, letters.contains("q") && 2 * qus > seen['q']), casing, true);
    }

    private static UnicodeScript mainScript(Map<Character, Integer> counts) {
        Map<UnicodeScript, Integer> totals = counts.entrySet().stream()
                .collect(groupingBy(
                        count -> UnicodeScript.of(count.getKey()), TreeMap::new, summingInt(Map.Entry::getValue)));
        return Collections.max(totals.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    /** Folds accented letters, rarest first, while they are rare or too many. Greek capitals never have accents. */
    private static String tiles(Map<Character, Integer> counts, UnicodeScript script) {
        int total = counts.values().stream().mapToInt(Integer::intValue).sum();
        Map<Character, Integer> tiles = new TreeMap<>(counts);
        counts.entrySet().stream()
                .sorted(Comparator.comparingInt(Map.Entry::getValue))
                .forEachOrdered(count -> {
                    String plain = TileSpelling.plain(count.getKey());
                    boolean fold = script == UnicodeScript.GREEK
                            || count.getValue() < total / RARE
                            || tiles.size() > Alphabet.MOST_LETTERS;
                    if (fold && !plain.equals(count.getKey().toString())) {
                        tiles.remove(count.getKey());
                        plain.chars().forEach(letter -> tiles.putIfAbsent((char) letter, 0));
                    }
                });
        return tiles.keySet().stream().map(String::valueOf).collect(joining());
    }
}
