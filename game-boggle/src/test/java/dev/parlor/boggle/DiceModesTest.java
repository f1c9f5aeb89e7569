package dev.parlor.boggle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.parlor.api.Mark;
import dev.parlor.boggle.solver.DiceBoard;
import dev.parlor.boggle.words.Vocabulary;
import dev.parlor.testkit.GameTester;
import dev.parlor.testkit.TestMatch;
import java.time.Duration;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiceModesTest {
    private static final GameTester BOGGLE = GameTester.of(new BogglePlugin());
    private static final GameTester TIMED = BOGGLE.mode("timed").option("board", "PERS/LATG/SINE/TERS");
    private static final GameTester HUNT = BOGGLE.mode("hunt")
            .option("board", "qit/xes")
            .file("dictionary", "list.txt", "QUIT\r\nquite\r\nsit\r\nzoo".getBytes(UTF_8));

    @ParameterizedTest
    @CsvSource({
        "at, too short",
        "PLANT, found already",
        "plt, not a word",
        "zebra, not on the board",
        "pep, a die used twice",
        "pall, a die used twice"
    })
    void aRejectedWordGetsItsReason(String guess, String reason) {
        TestMatch match = TIMED.start().type("plant", guess);
        assertThat(match.feedback()).contains(reason).hasLineCount(1);
        assertThat(match.score()).isEqualTo(2);
    }

    @Test
    void aWordThatIsGivenAgainIsNoPartOfTheMark() {
        assertThat(TIMED.start().type("plant", "plant", "plt").attempts().stream()
                        .map(Mark::of)
                        .reduce(Mark::plus))
                .contains(Mark.of(1, 2));
    }

    @Test
    void anAcceptedWordShowsItsPathAndPoints() {
        assertThat(TIMED.start().type("pant").feedback())
                .contains("PANT gains 1 point.", "|<P>| | E |", "| L | |<A>| |<T>|", "Common words: 1 of");
    }

    @Test
    void quIsOneTileAndTwoLetters() {
        assertThat(HUNT.start().type("quite").feedback()).contains("QUITE gains 2 points.", "|<Qu>| |<I>| |<T>|");
    }

    @Test
    void theLargeBoardNeedsFourLetters() {
        assertThat(BOGGLE.mode("timed").option("size", "5").start().type("the").feedback())
                .contains("needs 4 letters");
    }

    @Test
    void theClockEndsARoundWithWhatWasMissedAndItsMeaning() {
        assertThat(TIMED.start().transcript()).contains("You have 180 seconds.", "| P | | E | | R | | S |");
        TestMatch match =
                TIMED.start().elapse(Duration.ofSeconds(100)).type("plant").elapse(Duration.ofSeconds(80));
        assertThat(match.feedback())
                .startsWith("Time is up!\nYou found 1 of ")
                .containsPattern("missed:\n  [A-Z]{8,} \\(11\\): .+")
                .endsWith("Total score: 2\n");
        assertThat(TIMED.option("seconds", "0").start().prompt().deadline()).isEmpty();
    }

    @Test
    void aHuntCountsWhatIsLeftSellsHintsAndEndsWithTheLastWord() {
        TestMatch match = HUNT.start();
        assertThat(match.transcript()).endsWith("Letters  3  4  5\nLeft     1  1  1\n");
        assertThat(match.type("sit", "quit", "?", "?").feedback())
                .startsWith("Hint (costs 1 point): 5 letters, starting with QU.");
        assertThat(match.type("?", "?", "?", "?").feedback()).startsWith("The word is QUITE.");
        assertThat(match.type("quite").isOver()).isTrue();
        assertThat(match.score()).isEqualTo(1 + 1 + 2 - 5);
        assertThat(match.outcome(0)).isEqualTo("3 out of 3");
    }

    @Test
    void theBestMissedWordsHoldOneFormOfEach() {
        TestMatch match =
                BOGGLE.mode("hunt").option("board", "LES/NOI/SXX").start().type("");
        assertThat(match.feedback()).contains("LESIONS").doesNotContain("LESION ");
    }

    @Test
    void aRarerWordIsABonusAndNeverRequired() {
        TestMatch match = BOGGLE.mode("hunt")
                .option("board", "PERS/LATG/SINE/TERS")
                .start()
                .type("tern");
        assertThat(match.feedback()).contains("a rarer word", "Common words: 0 of");
        assertThat(match.type("").feedback()).containsPattern("You found 1 of \\d+ rarer words, worth 1 of");
        assertThat(match.score()).isEqualTo(1);
    }

    @Test
    void anOffensiveWordInAUsersListIsNeitherAcceptedNorShown() {
        TestMatch match = BOGGLE.mode("hunt")
                .option("board", "shit/")
                .file("dictionary", "list", "shit\nhit".getBytes(UTF_8))
                .start();
        assertThat(match.type("shit").feedback()).contains("not a word");
        assertThat(match.type("").feedback())
                .contains("0 of 1 common words", "  HIT")
                .doesNotContain("SHIT");
    }

    @ParameterizedTest
    @CsvSource({"aaaaaaaaaaaashit, true", "aaasaaahaaaiaaat, true", "aaaaaaaaaaaaaaaa, false", "aashitaaaaaaaaaa, false"
    })
    void aBoardWithAnOffenceAlongARowOrColumnIsNotDealt(String letters, boolean offensive) {
        assertThat(new MatchWords(Vocabulary.EN, Optional.empty()).spellsOffence(new DiceBoard(4, 4, letters)))
                .isEqualTo(offensive);
    }

    @Test
    void aWordWithACrudeSenseIsNeitherPraisedNorRequired() {
        TestMatch match = BOGGLE.mode("hunt")
                .option("board", "bass/")
                .file("dictionary", "list", "bass\nass".getBytes(UTF_8))
                .start();
        assertThat(match.type("ass").feedback()).contains("not for this game").doesNotContainIgnoringCase("ass");
    }

    @ParameterizedTest
    @CsvSource({"maths", "morph"})
    void aWordThatItsSourceCallsAnAbbreviationCounts(String word) {
        TestMatch match = BOGGLE.mode("timed")
                .option("words", "en-GB")
                .option("board", word + "/")
                .start();
        assertThat(match.type(word).feedback()).contains("a rarer word");
    }

    @ParameterizedTest
    @CsvSource({"timed, 4, 130", "timed, 5, 420", "hunt, 4, 50", "hunt, 5, 110"})
    void everyBoardIsWorthAboutTheSame(String mode, String size, int points) {
        for (int seed = 0; seed < 25; seed++) {
            String summary = BOGGLE.mode(mode)
                    .option("size", size)
                    .seed(seed)
                    .start()
                    .type("")
                    .feedback();
            Matcher worth = Pattern.compile("common words, worth 0 of (\\d+)").matcher(summary);
            assertThat(worth.find()).isTrue();
            assertThat(Double.parseDouble(worth.group(1))).isCloseTo(points, within(points * Dealer.TOLERANCE));
        }
    }
}
