package dev.parlor.boggle;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.testkit.GameTester;
import dev.parlor.testkit.TestMatch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ClassicBoggleTest {
    private static final GameTester CLASSIC = GameTester.of(new BogglePlugin());
    private static final GameTester ON_BOARD = CLASSIC.option("board", "LSYU/PRAU/AKWV/LNAP");

    private static String letters(String transcript) {
        return transcript
                .lines()
                .filter(line -> line.startsWith("|"))
                .map(line -> line.replaceAll("[^A-Z]", ""))
                .collect(joining("/"));
    }

    @Test
    void theDialogueIsAsTheRulesGiveIt() {
        assertThat(ON_BOARD.start().type("AWAY", "PLAY", "AWA", "").transcript())
                .startsWith("""
                        +---+ +---+ +---+ +---+
                        | L | | S | | Y | | U |
                        +---+ +---+ +---+ +---+
                        | P | | R | | A | | U |
                        +---+ +---+ +---+ +---+
                        | A | | K | | W | | V |
                        +---+ +---+ +---+ +---+
                        | L | | N | | A | | P |
                        +---+ +---+ +---+ +---+
                        Enter a word (empty to finish): AWAY
                        Nice Job!
                        The word AWAY is not a palindrome.
                        +---+ +---+ +---+ +---+
                        | L | | S | |<Y>| | U |
                        +---+ +---+ +---+ +---+
                        | P | | R | |<A>| | U |
                        +---+ +---+ +---+ +---+
                        | A | | K | |<W>| | V |
                        +---+ +---+ +---+ +---+
                        | L | | N | |<A>| | P |
                        +---+ +---+ +---+ +---+
                        Enter a word (empty to finish): PLAY
                        I don't see that word.
                        The word PLAY is not a palindrome.
                        Enter a word (empty to finish): AWA
                        Nice Job!
                        The word AWA is a palindrome.
                        """)
                .endsWith("Total score: 2\n");
    }

    @Test
    void aSeedGivesItsBoardWhetherTypedOrGiven() {
        assertThat(CLASSIC.start().prompt().text()).isEqualTo("Enter seed: ");
        assertThat(letters(CLASSIC.start().type("9999").transcript())).isEqualTo("MZNG/TAXY/KTMP/GNDK");
        assertThat(letters(CLASSIC.seed(9999).start().transcript())).isEqualTo("MZNG/TAXY/KTMP/GNDK");
    }

    @Test
    void anEmptySeedPicksOneAndShowsIt() {
        assertThat(CLASSIC.start().type("").feedback())
                .isEqualTo("Seed: 0\n" + CLASSIC.seed(0).start().transcript());
    }

    @Test
    void aRepeatOrAShortWordGetsTheSameReplyAndNoPoints() {
        TestMatch match = ON_BOARD.start();
        String first = match.type("away").feedback();
        assertThat(match.type("AWAY").feedback()).isEqualTo(first);
        assertThat(match.type("aw").feedback()).startsWith("Nice Job!");
        assertThat(match.score()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"3, 1", "4, 1", "5, 2", "6, 3", "7, 5", "8, 11", "16, 11"})
    void aWordScoresByItsLength(int length, int points) {
        assertThat(ON_BOARD.start()
                        .type("LSYUUARPAKWVPANL".substring(0, length))
                        .score())
                .isEqualTo(points);
    }

    @ParameterizedTest
    @CsvSource({"A, true", "ABBA, true", "ABA, true", "AB, false", "ABCA, false", "😀A😀, true"})
    void aPalindromeReadsTheSameBackwards(String word, boolean expected) {
        assertThat(ClassicBoggle.isPalindrome(word)).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ABC", "ABCD/EFGH/IJKL/MNO1", "ABCDE/FGH/IJKL/MNOP", ""})
    void aBoardOfAnotherShapeIsRefused(String board) {
        assertThatThrownBy(() -> CLASSIC.option("board", board).start())
                .hasMessageContaining("four rows of four letters");
    }
}
