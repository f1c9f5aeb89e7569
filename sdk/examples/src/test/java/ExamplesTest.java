import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Board;
import dev.parlor.api.Cell;
import dev.parlor.api.GamePlugin;
import dev.parlor.api.Tile;
import dev.parlor.testkit.GameTester;
import dev.parlor.testkit.TestMatch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@SuppressWarnings("DefaultPackage") // Beside the one-file games, which have no package.
class ExamplesTest {

    @ParameterizedTest
    @CsvSource({
        "Doubles,20",
        "AnySet,22",
        "Fives,60",
        "FourInARow,110",
        "Mines,90",
        "Clock,50",
        "Flags,30",
        "Columns,30",
        "Hangman,40",
        "Sudoku,115",
        "Groups,89",
        "Slide,89",
        "Quest,79",
        "Bluff,80"
    })
    void eachIsShortAndKeepsTheContract(String name, int lines) throws IOException, ReflectiveOperationException {
        assertThat(Files.readAllLines(Path.of(name + ".java"))).hasSizeLessThanOrEqualTo(lines);
        GameTester.of(Class.forName(name)
                        .asSubclass(GamePlugin.class)
                        .getConstructor()
                        .newInstance())
                .assertContract();
    }

    @ParameterizedTest
    @CsvSource({"SPEED,ABIDE,-S--P-(E)-E-(D)", "LLAMA,HELLO,(L)(L)-A--M--A-", "EERIE,THREE,(E)-E-[R]-I-[E]"})
    void fivesSpendsEachLetterOnce(String guess, String secret, String marks) {
        assertThat(Fives.mark(guess, secret).stream().map(Tile::toString).collect(joining()))
                .isEqualTo(marks);
    }

    @Test
    void bluffPaysForTheTruthAndForFoolingOthersAndOffersNobodyTheirOwn() {
        TestMatch match =
                GameTester.of(new Bluff()).players("Ana", "Bo", "Cy").start().type("A Fish.", "a hat", "a hat");
        List<String> meanings = match.prompt().choices();
        assertThat(meanings).hasSize(2).contains("a hat").doesNotContain("a fish");
        String truth = meanings.stream()
                .filter(meaning -> !meaning.matches("a (fish|hat)"))
                .findFirst()
                .orElseThrow();
        match.type("a hat", truth, "a fish");
        assertThat(List.of(match.score(0), match.score(1), match.score(2))).containsExactly(1, 3, 1);
    }

    @Test
    void fivesTakesOnlyWordsAndSharesNoLetter() {
        GameTester fives = GameTester.of(new Fives()).seed(3);
        TestMatch lost = fives.start().type("zzzzz", "cat", "fjord", "fjord", "fjord", "fjord", "fjord", "fjord");
        assertThat(lost.outcome(0)).isEqualTo("lost");
        TestMatch won = fives.start().type("fjord", lost.attempts().get(0).expected());
        assertThat(won.score()).isEqualTo(5);
        assertThat(won.share(0)).hasSize(2).endsWith("🟩".repeat(5)).allMatch(line -> line.matches("[🟩🟡⬛]{5}"));
    }

    @Test
    void theComputerBlocksALineAndAFriendMayNot() {
        GameTester four = GameTester.of(new FourInARow());
        TestMatch alone = four.start().type("a", "a", "a");
        assertThat(Cell.all(6, 1)).anyMatch(cell -> alone.board(0).tile(cell).style() == Tile.Style.SECOND);
        assertThat(alone.undo().undo().undo().board(0).rows().get(5))
                .allMatch(tile -> tile.style() == Tile.Style.EMPTY);
        TestMatch pair = four.players("Ana", "Bo").start().type("a", "b", "a", "b", "a", "b", "a");
        assertThat(List.of(pair.outcome(0), pair.outcome(1))).containsExactly("won", "lost");
    }

    @Test
    void minesStartsAtOneSafeCellAndAFlagGuardsItsCell() {
        for (int seed = 0; seed < 30; seed++) {
            TestMatch match = GameTester.of(new Mines()).seed(seed).start().type("a1", "d4 flag", "d4");
            assertThat(match.score()).isZero();
            assertThat(match.type("d4 flag", "d4").score()).isGreaterThanOrEqualTo(9);
        }
    }

    @Test
    void theClockAsksWhatIsDueFirst() {
        TestMatch match =
                GameTester.of(new Clock()).skills(List.of("35"), List.of()).start();
        assertThat(match.transcript()).contains("the long one on 7.");
        assertThat(match.picture(0).type()).isEqualTo("image/svg+xml");
        assertThat(match.type("1").attempts().get(0).expected()).endsWith(":35");
    }

    @Test
    void aSmallSudokuIsSolvedByTryingEachDigitThatDoesNotClash() {
        TestMatch match = GameTester.of(new Sudoku()).option("size", "4").start();
        for (int pass = 0; pass < 8 && !match.isOver(); pass++) {
            for (Cell cell : match.prompt().cells()) {
                List<Integer> fitting = new ArrayList<>();
                for (int digit = 1; digit <= 4 && !match.isOver(); digit++) {
                    if (match.type(cell + " " + digit).board(0).tile(cell).style() == Tile.Style.PLAIN) {
                        fitting.add(digit);
                    }
                }
                if (!match.isOver()) {
                    match.type(cell + " " + (fitting.size() == 1 ? fitting.get(0) : "erase"));
                }
            }
        }
        assertThat(match.outcome(0)).isEqualTo("won");
    }

    @ParameterizedTest
    @CsvSource({"ami, 2", "copain, 2", "Freund, 0"})
    void aQuestionThatStandsTwiceTakesEitherAnswer(String typed, int right) {
        GameTester twice = GameTester.of(new AnySet())
                .file("pack", "list.csv", "question,answer\nfriend,ami\nfriend,copain".getBytes(UTF_8));
        assertThat(twice.start().type(typed, typed).score()).isEqualTo(right);
    }

    @Test
    void hangmanTakesAnyListAndForgivesAnAccent() {
        GameTester cafe = GameTester.of(new Hangman()).file("words", "list.txt", "A coffee shop\tcafé".getBytes(UTF_8));
        assertThat(cafe.start().type("e").feedback()).contains("***é");
        assertThat(cafe.start().type("cafe").score()).isEqualTo(1);

        assertThat(cafe.start().type("x", "x", "y", "z", "q", "w").isOver()).isFalse();
        assertThat(cafe.start().type("cafe").feedback()).contains("It is café");
        assertThat(cafe.start().type("x", "y", "z", "q", "w", "k").feedback()).contains("It is café");
    }

    @Test
    void groupsCostsALifeForAMissAndMovesASetToTheTop() throws IOException {
        TestMatch match = GameTester.of(new Groups()).start();
        Board board = match.board(0);
        String set = Files.readAllLines(Path.of("groups/sets.txt")).stream()
                .filter(line -> line.matches(".* " + board.tile(Cell.at(3, 3)).face() + "\\b.*"))
                .findFirst()
                .orElseThrow();
        List<String> words = List.of(set.split(": ", 2)[1].split(", ", -1));
        assertThat(match.type("a1 b1 c1 d1").feedback()).contains("Lives: 3");
        assertThat(match.type("d1 c1 b1 a1").feedback())
                .contains("tried those already")
                .doesNotContain("Lives: 2");
        match.type(board.cells().stream()
                .filter(cell -> words.contains(board.tile(cell).face()))
                .map(Cell::toString)
                .collect(joining(" ")));
        assertThat(match.board(0).rows().get(0)).allMatch(tile -> tile.group() == 1 && words.contains(tile.face()));
    }

    @Test
    void slideAddsOnlyOneSmallTileAtEachMove() {
        TestMatch match = GameTester.of(new Slide()).start();
        for (int move = 0; !match.isOver(); move++) {
            int before = sum(match.board(0));
            assertThat(sum(match.type("" + "ldru".charAt(move % 4)).board(0)) - before)
                    .isIn(0, 2, 4);
        }
        assertThat(match.score()).isGreaterThan(sum(match.board(0)));
    }

    @Test
    void aRightAnswerEarnsThreeStepsOfTheQuest() {
        TestMatch match = GameTester.of(new Quest())
                .file("pack", "one.txt", "A pet\tcat".getBytes(UTF_8))
                .players("Ana", "Bo")
                .start();
        assertThat(match.typeAt(1, "cat", "up", "right", "down")
                        .board(1)
                        .tile(Cell.at(1, 1))
                        .isMarked())
                .isTrue();
        assertThat(match.typeAt(1, "down").prompts()).containsOnlyKeys(0);
    }

    @Test
    void aPencilMarkIsNoDigit() {
        TestMatch match = GameTester.of(new Sudoku()).start();
        Cell cell = match.prompt().cells().get(0);
        match.type(cell + " 3 pencil", cell + " 1 pencil", cell + " 2 pencil", cell + " 3 pencil");
        assertThat(match.board(0).tile(cell)).hasToString("'12'");
    }

    private static int sum(Board board) {
        return board.tiles()
                .mapToInt(tile -> Integer.parseInt("0" + tile.face()))
                .sum();
    }
}
