package dev.parlor.word;

import dev.parlor.api.Screen;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** An answer whose letters are uncovered one at a time. */
final class HiddenWord {
    private final List<String> letters;
    private final List<Integer> hidden = new ArrayList<>();

    HiddenWord(String answer) {
        letters = answer.codePoints().mapToObj(Character::toString).toList();
        for (int position = 0; position < letters.size(); position++) {
            hidden.add(position);
        }
    }

    int size() {
        return letters.size();
    }

    int uncovered() {
        return size() - hidden.size();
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
