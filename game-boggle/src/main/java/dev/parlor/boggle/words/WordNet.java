package dev.parlor.boggle.words;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;

/** The little of WordNet's database that the build needs: a word's senses, how often each is met, and its stems. */
final class WordNet {
    static final String FOLDER = "/net/sf/extjwnl/data/wordnet/wn31/";

    enum Part {
        NOUN("noun"),
        VERB("verb"),
        ADJECTIVE("adj"),
        ADVERB("adv");

        private final String file;

        Part(String file) {
            this.file = file;
        }
    }

    /** One meaning of a lemma: its place among them, from 1, and its count in WordNet's tagged texts. */
    record Sense(String lemma, Part part, int offset, int rank, int count) {}

    private record Entry(String word, Part part) {}

    private final Map<Entry, List<Sense>> senses = new HashMap<>();
    private final Map<Entry, List<String>> irregular = new HashMap<>();
    private final Map<Part, String> data = new EnumMap<>(Part.class);

    WordNet() {
        read("index.sense").lines().forEach(this::addSense);
        senses.values().forEach(list -> list.sort(Comparator.comparingInt(Sense::rank)));
        for (Part part : Part.values()) {
            data.put(part, read("data." + part.file));
            read(part.file + ".exc").lines().forEach(line -> {
                List<String> forms = List.of(line.split(" "));
                irregular.put(new Entry(forms.get(0), part), forms.subList(1, forms.size()));
            });
        }
    }

    /** A line is like {@code good%1:07:00:: 05167108 1 11}. Part 5 is a kind of adjective. */
    private void addSense(String line) {
        int percent = line.indexOf('%');
        String lemma = line.substring(0, percent);
        if (lemma.indexOf('_') < 0) {
            int type = line.charAt(percent + 1) - '1';
            Part part = type == 4 ? Part.ADJECTIVE : Part.values()[type];
            StringTokenizer numbers = new StringTokenizer(line.substring(line.indexOf(' ')));
            senses.computeIfAbsent(new Entry(lemma, part), entry -> new ArrayList<>())
                    .add(new Sense(lemma, part, next(numbers), next(numbers), next(numbers)));
        }
    }

    private static int next(StringTokenizer numbers) {
        return Integer.parseInt(numbers.nextToken());
    }

    List<Sense> senses(String lemma, Part part) {
        return senses.getOrDefault(new Entry(lemma, part), List.of());
    }

    WordNetSynset synset(Sense sense) {
        String text = data.getOrDefault(sense.part(), "");
        return WordNetSynset.parse(text.substring(sense.offset(), text.indexOf('\n', sense.offset())));
    }

    /** The lemmas of which a word is an inflection. */
    List<String> stems(String word, Part part) {
        List<String> listed = irregular.get(new Entry(word, part));
        if (listed != null) {
            return listed.contains(word) ? List.of() : listed.subList(0, 1);
        }
        // The first ending that fits wins, and those that restore an e come first: "hoping" is not from "hop".
        List<String> endings = switch (part) {
            case NOUN -> List.of("s>", "ies>y", "ses>s", "xes>x", "zes>z", "hes>h", "oes>o", "men>man");
            case VERB ->
                List.of(
                        "s>", "ies>y", "ses>s", "xes>x", "zes>z", "hes>h", "oes>o", "ed>e", "ed>", "ied>y", "ing>e",
                        "ing>");
            case ADJECTIVE -> List.of("er>e", "est>e", "er>", "est>", "ier>y", "iest>y");
            case ADVERB -> List.of();
        };
        for (String ending : endings) {
            int length = ending.indexOf('>');
            if (word.regionMatches(word.length() - length, ending, 0, length) && !word.endsWith("ss")) {
                String stem = word.substring(0, word.length() - length) + ending.substring(length + 1);
                if ((stem.length() > 2 || part == Part.VERB)
                        && !senses(stem, part).isEmpty()) {
                    return List.of(stem);
                }
            }
        }
        return List.of();
    }

    private static String read(String name) {
        return new String(WordFile.bytes(FOLDER + name), ISO_8859_1);
    }
}
