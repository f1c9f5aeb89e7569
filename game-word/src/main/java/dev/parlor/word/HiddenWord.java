package dev.parlor.word;

import dev.parlor.api.Question;
import dev.parlor.api.Screen;
import dev.parlor.api.WordList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An answer whose letters are uncovered one at a time. Its spaces and punctuation show from the start. */
final class HiddenWord {
    /** What a reader sees as one letter: a base with its accents, or a whole emoji. */
    private static final Pattern LETTER = Pattern.compile("\\X");

    private static final Pattern SHOWN = Pattern.compile("[\\s\\p{Z}\\p{P}\\p{Cf}]+");

    private static final int MOST_JUMBLES = 30;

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

    /** Returns its letters in another order, where they have one. That spells nothing rude, and none of some other words. */
    String jumbled(Random random, WordList rude, Set<String> others) {
        for (int tried = 1; ; tried++) {
            List<String> mixed = new ArrayList<>(letters);
            Collections.shuffle(mixed, random);
            Collections.rotate(mixed, mixed.equals(letters) ? 1 : 0);
            mixed.removeIf(String::isBlank);
            String spelled = String.join("", mixed);
            if (tried == MOST_JUMBLES
                    || (!others.contains(spelled)
                            && rude.all().stream().noneMatch(spelled.toLowerCase(Locale.ROOT)::contains))) {
                return String.join(" ", mixed);
            }
        }
    }

    /** Returns a question with the size and the hints by which hidden letters are priced. */
    Question staked(Question question) {
        return question.withSize(size).withHints(uncovered());
    }

    Screen slots() {
        List<String> slots = new ArrayList<>(letters);
        hidden.forEach(position -> slots.set(position, ""));
        return Screen.empty().withSlots(slots);
    }
}
