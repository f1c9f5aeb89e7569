package dev.parlor.word;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.word.pack.Card;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClueBankTest {
    private final List<Card> cards = new ClueBank().cards();

    @ParameterizedTest
    @ValueSource(ints = {4, 5, 6, 7, 8, 9, 10})
    void eachLengthHasAHundredCluesOfEveryLevel(int length) {
        assertThat(cards.stream()
                        .filter(card -> card.answers().get(0).length() == length)
                        .toList())
                .hasSizeGreaterThanOrEqualTo(100)
                .flatMap(Card::tags)
                .hasSameElementsAs(ClueBank.LEVELS);
    }

    @Test
    void noAnswerStandsTwiceOrInItsOwnClue() {
        assertThat(cards)
                .flatMap(Card::answers)
                .doesNotHaveDuplicates()
                .allMatch(answer -> answer.matches("[a-z]{4,10}"));
        assertThat(cards).allSatisfy(card -> {
            String stem = card.answers().get(0).replaceFirst("(?<=.{4})(ing|ers?|ed|es|s|e|y)$", "");
            assertThat(card.question()).doesNotContainIgnoringCase(stem);
        });
    }
}
