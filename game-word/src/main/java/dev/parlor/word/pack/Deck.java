package dev.parlor.word.pack;

import dev.parlor.api.InputException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** The cards and remarks of one reading. Every format adds through here, so the limits and cleaning hold for all. */
final class Deck {
    static final int MOST_CARDS = 100_000;
    static final int MOST_PARTS = 1_000;
    // These two keep a pack inside a 256 MB heap, however its text is divided or repeated.
    private static final int MOST_TEXTS = 1_500_000;
    private static final int MOST_CHARACTERS = 30_000_000;

    private record Remark(int line, String text) {}

    private final String file;
    private final List<Card> cards = new ArrayList<>();
    private final List<Remark> remarks = new ArrayList<>();
    private String unit = "line";
    private int texts;
    private int characters;

    Deck(String file) {
        this.file = Text.clean(file);
    }

    /** Sets what this format calls the place of a question. */
    void countIn(String unit) {
        this.unit = unit;
    }

    void add(int line, String question, List<String> answers, List<String> choices, List<String> tags) {
        List<List<String>> parts = List.of(List.of(question), answers, choices, tags);
        for (List<String> part : parts) {
            if (part.size() > MOST_PARTS) {
                skip(line, "it has more than 1,000 answers, choices or tags");
                return;
            }
            for (String text : part) {
                if (text.length() > Text.LONGEST) {
                    skip(line, "it has a text of more than 32,767 characters");
                    return;
                }
            }
        }
        String asked = Text.clean(question);
        List<String> right = tidy(answers);
        List<String> options = tidy(choices);
        if (asked.isEmpty() || right.isEmpty()) {
            skip(line, asked.isEmpty() ? "it has no question" : Text.quote(asked) + " has no answer");
        } else if (!options.isEmpty() && !options.containsAll(right)) {
            skip(line, "its answer is not one of its choices");
        } else {
            characters += asked.length();
            cards.add(new Card(asked, right, options.size() > 1 ? options : List.of(), tidy(tags)));
        }
        if (cards.size() > MOST_CARDS) {
            throw refuse("has more than 100,000 questions, which is the limit. Split it into smaller files.");
        }
        if (texts > MOST_TEXTS || characters > MOST_CHARACTERS) {
            throw tooMuchText();
        }
    }

    void skip(int line, String reason) {
        note(line, "skipped, as " + reason + ".");
    }

    void note(String text) {
        note(0, text);
    }

    void note(int line, String text) {
        remarks.add(new Remark(line, text));
        if (remarks.size() > MOST_CARDS) {
            throw refuse("has more than 100,000 rows that are not questions (" + placed(remarks.get(0))
                    + ") Remove them, or give --separator or --columns.");
        }
    }

    InputException refuse(String predicate) {
        return new InputException(Text.printable(file + " " + predicate));
    }

    InputException tooMuchText() {
        return refuse("holds more text than one pack may. Split it into smaller files.");
    }

    List<Card> finish(Consumer<String> warn) {
        remarks.sort(Comparator.comparingInt(Remark::line));
        if (cards.isEmpty()) {
            String example = remarks.stream()
                    .filter(remark -> remark.line() > 0)
                    .findFirst()
                    .map(remark -> " (" + placed(remark).replaceFirst("\\.$", "") + ")")
                    .orElse("");
            throw refuse("has no questions" + example + ". Give each question and its answer a row of their own.");
        }
        for (Remark remark : remarks) {
            warn.accept(Text.printable(file + (remark.line() > 0 ? ", " : ": ") + placed(remark)));
        }
        return List.copyOf(cards);
    }

    private String placed(Remark remark) {
        return remark.line() > 0 ? unit + " " + remark.line() + ": " + remark.text() : remark.text();
    }

    private List<String> tidy(List<String> raw) {
        Set<String> kept = new LinkedHashSet<>();
        for (String each : raw) {
            String text = Text.clean(each);
            if (!text.isEmpty() && kept.add(text)) {
                texts++;
                characters += text.length();
            }
        }
        return List.copyOf(kept);
    }
}
