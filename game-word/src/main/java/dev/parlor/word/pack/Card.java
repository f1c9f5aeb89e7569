package dev.parlor.word.pack;

import java.util.List;

/**
 * One question of a pack. No text holds a control character.
 *
 * @param answers every accepted answer, of which the first is the one to show
 * @param choices empty, or every option, the right ones included
 */
public record Card(String question, List<String> answers, List<String> choices, List<String> tags) {
    /** Checks that the card can be asked and is safe to print. */
    public Card {
        answers = List.copyOf(answers);
        choices = List.copyOf(choices);
        tags = List.copyOf(tags);
        if (answers.isEmpty()) {
            throw new IllegalArgumentException("A card needs an answer.");
        }
        if (!choices.isEmpty() && !choices.containsAll(answers)) {
            throw new IllegalArgumentException("A card's choices must include its answers.");
        }
        check(question);
        answers.forEach(Card::check);
        choices.forEach(Card::check);
        tags.forEach(Card::check);
    }

    private static void check(String text) {
        if (text.isBlank() || text.chars().anyMatch(Character::isISOControl)) {
            throw new IllegalArgumentException("A card's text may not be blank or hold a control character.");
        }
    }
}
