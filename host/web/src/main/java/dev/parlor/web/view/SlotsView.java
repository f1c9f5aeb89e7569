package dev.parlor.web.view;

import static java.util.stream.Collectors.joining;

import dev.parlor.api.data.Block;
import dev.parlor.wording.Language;
import java.util.ArrayList;
import java.util.List;

/** Letter slots as a page shows them. */
public final class SlotsView {
    private SlotsView() {}

    /** Returns the letters by word, since a narrow screen breaks a phrase between its words. */
    public static List<List<String>> words(Block.Slots slots) {
        List<List<String>> words = new ArrayList<>(List.of(new ArrayList<>()));
        for (String letter : slots.letters()) {
            if (letter.isEmpty() || !letter.isBlank()) {
                words.get(words.size() - 1).add(letter);
            } else {
                words.add(new ArrayList<>());
            }
        }
        return words;
    }

    public static String spoken(Block.Slots slots, Language reader) {
        return slots.letters().stream()
                .map(letter -> letter.isEmpty()
                        ? reader.words("web.slot.blank")
                        : letter.isBlank() ? reader.words("web.slot.space") : letter)
                .collect(joining(", "));
    }
}
