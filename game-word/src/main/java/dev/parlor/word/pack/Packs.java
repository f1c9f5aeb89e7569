package dev.parlor.word.pack;

import dev.parlor.api.InputException;
import dev.parlor.api.SavedText;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Reads question files. */
public final class Packs {
    private Packs() {}

    /** Reads at least one card, or throws {@link InputException}. Each skipped row goes to {@code warn}. */
    public static List<Card> read(String fileName, byte[] content, Dialect dialect, Consumer<String> warn) {
        String text = SavedText.decode(content);
        String separator = text.contains("\t") ? "\t" : ",";
        List<Card> cards = new ArrayList<>();
        int number = 0;
        for (String line : text.lines().toList()) {
            number++;
            String[] cells = line.replaceAll("[\\p{Cc}&&[^\t]]", "").split(separator, -1);
            if (cells.length > 1 && !cells[0].isBlank() && !cells[1].isBlank()) {
                cards.add(new Card(cells[0].strip(), List.of(cells[1].strip()), List.of(), List.of()));
            } else if (!line.isBlank()) {
                warn.accept(fileName + ", line " + number + ": skipped, as it lacks a question or an answer.");
            }
        }
        if (cards.isEmpty()) {
            throw new InputException(fileName + " has no questions. Put a question and its answer on each line.");
        }
        return List.copyOf(cards);
    }
}
