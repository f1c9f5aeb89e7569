package dev.parlor.boggle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.parlor.boggle.solver.DiceBoard;
import dev.parlor.boggle.solver.Lexicon;
import dev.parlor.boggle.solver.Solver;
import dev.parlor.boggle.solver.Word;
import dev.parlor.boggle.words.Vocabulary;
import dev.parlor.testkit.GameTester;
import dev.parlor.testkit.TestMatch;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LanguagesTest {
    private static final GameTester TIMED = GameTester.of(new BogglePlugin()).mode("timed");

    @ParameterizedTest
    @CsvSource({
        "fr, ecole/, école, ÉCOLE gains 2",
        "fr, ÉCOLE/, ECOLE, ÉCOLE gains 2",
        "fr, coeur/, cœur, COEUR gains 2",
        "es, AÑO/, año, AÑO gains 1",
        "es, AÑO/, an\u0303o, AÑO gains 1",
        "es, niño/, nino, not a word",
        "es, arbol/, arbol, ÁRBOL gains 2",
        "de, strasse/, Straße, STRASSE gains 5",
        "de, schön/, SCHÖN, SCHÖN gains 2",
        "de, schön/, schon, not on the board",
        "en-GB, colour/, colour, COLOUR gains 3",
        "en-US, colour/, colour, not a word",
        "en-US, cafe/, café, CAFE gains 1",
        "en-US, dopant/, dopant, 'DOPANT, a rarer word'",
        "en-GB, boing/, boing, 'BOING, a rarer word'",
        "en, boing/, boing, not a word",
        "en, cafe/, café, not a word",
        "fr, merde/, merde, not a word",
        "es, mierda/, mierda, not a word",
        "de, arsch/, Arsch, not a word",
        "fr, sexe/, sexe, not for this game"
    })
    void aGuessIsReadAsItsLanguageWritesIt(String words, String board, String guess, String verdict) {
        assertThat(TIMED.option("words", words)
                        .option("board", board)
                        .start()
                        .type(guess)
                        .feedback())
                .contains(verdict);
    }

    @Test
    void onlyEnglishWordsGetEnglishMeanings() {
        GameTester hunt = TIMED.mode("hunt").option("board", "pain/");
        assertThat(hunt.option("words", "en-GB").start().type("").feedback()).contains("PAIN (1): ");
        assertThat(hunt.option("words", "fr").start().type("").feedback()).contains("PAIN (1)\n");
    }

    @Test
    void aHintShowsTheAccents() {
        TestMatch match =
                TIMED.mode("hunt").option("words", "fr").option("board", "ete/").start();
        assertThat(match.type("?").feedback()).contains("starting with É.");
    }

    @ParameterizedTest
    @CsvSource({"en, 6, 600", "en-GB, 4, 130", "fr, 4, 110", "fr, 6, 510", "es, 5, 357", "de, 4, 84", "de, 6, 390"})
    void everyLanguageAndSizeReachesItsPoints(String words, String size, int points) {
        Matcher worth = Pattern.compile("common words, worth 0 of (\\d+)")
                .matcher(TIMED.option("words", words)
                        .option("size", size)
                        .seed(1)
                        .start()
                        .type("")
                        .feedback());
        assertThat(worth.find()).isTrue();
        assertThat(Double.parseDouble(worth.group(1))).isCloseTo(points, within(points * Dealer.TOLERANCE));
    }

    /** Saves and codes depend on all of this. Other common words or dice need a list with another name. */
    @ParameterizedTest
    @CsvSource({
        "en, 1170373896",
        "en-US, 1074967253",
        "en-GB, 2049540889",
        "fr, 346003387",
        "es, 2400796549",
        "de, 2400113160"
    })
    void theWordsAndDiceOfAListNeverChange(String name, long checksum) {
        MatchWords words = new MatchWords(Vocabulary.named(name), Optional.empty());
        CRC32 sum = new CRC32();
        sum.update(String.join(" ", words.all()).getBytes(UTF_8));
        sum.update(String.join(" ", words.common()).getBytes(UTF_8));
        for (Size size : Size.values()) {
            sum.update(String.join(" ", words.dice(size).faces()).getBytes(UTF_8));
        }
        assertThat(sum.getValue()).isEqualTo(checksum);
    }

    @ParameterizedTest
    @ValueSource(strings = {"en-US", "en-GB", "fr", "es", "de"})
    void theSolverFindsWhatAPlainSearchOfTheListFinds(String name) {
        MatchWords words = new MatchWords(Vocabulary.named(name), Optional.empty());
        Solver solver = new Solver(Lexicon.of(words.all(), 3, words.spelling().alphabet()));
        Random random = new Random(1);
        for (Size size : List.of(Size.FOUR, Size.FOUR, Size.FOUR, Size.FIVE, Size.SIX)) {
            DiceBoard board = words.dice(size).roll(random);
            SortedSet<String> expected = new TreeSet<>();
            for (int cell = 0; cell < board.cells(); cell++) {
                search(words.all(), board, cell, "", 0, expected);
            }
            assertThat(solver.solve(board)).extracting(Word::text).isNotEmpty().isEqualTo(List.copyOf(expected));
            assertThat(solver.score(board))
                    .isEqualTo(expected.stream()
                            .mapToInt(word -> DiceBoard.points(word.length()))
                            .sum());
        }
    }

    /** Uses no trie: it bisects the sorted list to see whether any word begins so. */
    private static void search(
            List<String> words, DiceBoard board, int cell, String before, long used, SortedSet<String> found) {
        String start = before + board.tile(cell);
        int at = Collections.binarySearch(words, start);
        if (at >= 0) {
            found.add(start);
        } else if (-at > words.size() || !words.get(-at - 1).startsWith(start)) {
            return;
        }
        for (int next : board.neighbours(cell)) {
            if ((used >> next & 1) == 0) {
                search(words, board, next, start, used | 1L << cell, found);
            }
        }
    }
}
