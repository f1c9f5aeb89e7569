package dev.parlor.word;

import static java.util.stream.Collectors.joining;

import dev.parlor.api.Question;
import dev.parlor.api.Screen;
import java.util.ArrayList;
import java.util.Collections;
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

    /** Returns its letters in another order, where they have one. */
    String jumbled(Random random) {
        List<String> mixed = new ArrayList<>(letters);
        Collections.shuffle(mixed, random);
        Collections.rotate(mixed, mixed.equals(letters) ? 1 : 0);
        return mixed.stream().filter(letter -> !letter.isBlank()).collect(joining(" "));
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
