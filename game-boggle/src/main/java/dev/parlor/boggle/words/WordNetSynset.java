package dev.parlor.boggle.words;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A meaning in WordNet: the words that have it, its links to other meanings, and its gloss without the examples. */
record WordNetSynset(List<String> words, String links, String gloss) {
    /** The usage domains disparagement, ethnic slur and obscenity. */
    private static final List<String> CRUDE = List.of(";u 06730109", ";u 06731706", ";u 07139048");

    private static final Pattern ASIDE = Pattern.compile(" ?\\([^()]*\\)(?![a-z])|\\([^()]*\\)");
    private static final Pattern CLAUSE = Pattern.compile(
            "[,:]| (--|that|which|who|whose|where|when|with|having|especially|usually|typically|often|such as|as|but"
                    + "|used|consisting|characterized|containing|including|in order|so|by|for|from|in) ");
    private static final Pattern LOOSE_END = Pattern.compile(
            "( (a|an|the|and|or|of|to|in|on|by|for|from|with|as|is|are|that|which|such|so|used|usually|especially))+$");
    private static final int SHORTEST_CUT = 30;

    static WordNetSynset parse(String line) {
        int bar = line.indexOf(" | ");
        List<String> fields = List.of(line.substring(0, bar).split(" "));
        String[] words = new String[Integer.parseInt(fields.get(3), 16)];
        for (int i = 0; i < words.length; i++) {
            words[i] = before(fields.get(4 + 2 * i), '(');
        }
        return new WordNetSynset(List.of(words), line.substring(0, bar), before(line.substring(bar + 3), '"'));
    }

    /** False where the lemma has this meaning only with capitals, as a name or an abbreviation does. */
    boolean isEverydayUseOf(String lemma) {
        return words.contains(lemma) && !links.contains(" @i ");
    }

    /** The second field of a line is its subject, and 18 is people. */
    boolean isAboutPeople() {
        return links.startsWith("18", links.indexOf(' ') + 1);
    }

    boolean isMarkedCrude() {
        return CRUDE.stream().anyMatch(links::contains);
    }

    /** The gloss's first part, cut to fit: where a clause ends if possible, and otherwise with an ellipsis. */
    String brief(int limit) {
        String text = before(before(ASIDE.matcher(gloss).replaceAll(""), ';'), '(')
                .replace('`', '\'')
                .replaceAll("^[ :,]+|(e\\.g\\.|[ :,])+$", "");
        if (text.length() <= limit) {
            return text;
        }
        int cut = 0;
        for (Matcher clause = CLAUSE.matcher(text); clause.find() && clause.start() <= limit; ) {
            String head = text.substring(0, clause.start());
            if (!LOOSE_END.matcher(head).find() && !head.endsWith("ed") && !head.endsWith("ing")) {
                cut = clause.start();
            }
        }
        if (cut >= SHORTEST_CUT) {
            return text.substring(0, cut).replaceAll(",$", "");
        }
        String head = text.substring(0, Math.max(0, text.lastIndexOf(' ', limit - 3)));
        return LOOSE_END.matcher(head).replaceFirst("") + "...";
    }

    private static String before(String text, char mark) {
        int at = text.indexOf(mark);
        return at < 0 ? text : text.substring(0, at);
    }
}
