package dev.parlor.word;

import dev.parlor.api.Screen;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An answer whose letters are uncovered one at a time. Its spaces and punctuation show from the start. */
final class HiddenWord {
    /** What a reader sees as one letter: a base with its accents, or a whole emoji. */
    private static final Pattern LETTER = Pattern.compile("\\X");

    private static final Pattern SHOWN = Pattern.compile("[\\s\\p{Z}\\p{P}\\p{Cf}]+");

    private final List<String> letters = new ArrayList<>();
    private final List<Integer> hidden = new ArrayList<>();
    private final int size;

    HiddenWord(String answer) {
        boolean onlyPunctuation = SHOWN.matcher(answer).matches();
        for (Matcher letter = LETTER.matcher(answer); letter.find(); letters.add(letter.group())) {
            if (onlyPunctuation || !SHOWN.matcher(letter.group()).matches()) {
                hidden.add(letters.size());
            }
        }
        size = hidden.size();
    }

    int size() {
        return size;
    }

    int uncovered() {
        return size - hidden.size();
    }

    boolean isBare() {
        return hidden.isEmpty();
    }

    void uncoverOne(Random random) {
        hidden.remove(random.nextInt(hidden.size()));
    }

    Screen screen() {
        List<String> slots = new ArrayList<>(letters);
        hidden.forEach(position -> slots.set(position, ""));
        return Screen.empty().withSlots(slots);
    }
}
