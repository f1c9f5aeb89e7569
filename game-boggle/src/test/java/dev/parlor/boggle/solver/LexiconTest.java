package dev.parlor.boggle.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.api.InputException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LexiconTest {
    @Test
    void holdsOnlyWhatSomeBoardCouldSpell() {
        assertThat(List.of("a", "quit", "ququ", "a".repeat(2500), "qu".repeat(2500)))
                .allMatch(Alphabet.A_TO_Z::canHold);
        assertThat(List.of("", "Cat", "it's", "café", "qat", "iraq", "qqu", "a".repeat(2501)))
                .noneMatch(Alphabet.A_TO_Z::canHold);
    }

    @Test
    void wordsThatNoBoardCanHoldLeaveNoTrace() {
        Lexicon lexicon = Lexicon.of(List.of("", "Cat", "cšt", "iraq", "qat", "a".repeat(70_000)), 1);

        assertThat(lexicon.nextLetters(Lexicon.ROOT)).isZero();
        assertThat(new Solver(lexicon).score(new DiceBoard(2, 2, "catq"))).isZero();
    }

    @Test
    void aListWithTooManyPrefixesIsRefused() {
        List<String> words = IntStream.range(0, 26 * 26 * 3)
                .mapToObj(n -> "" + letter(n) + letter(n / 26) + letter(n / 26 / 26) + "u".repeat(2400))
                .toList();

        assertThatThrownBy(() -> Lexicon.of(words, 3))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("dictionary is too large");
    }

    private static char letter(int number) {
        return (char) ('a' + number % 26);
    }
}
