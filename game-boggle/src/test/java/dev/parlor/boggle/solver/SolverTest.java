package dev.parlor.boggle.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.api.InputException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SolverTest {
    @Test
    void listsEachWordOnceAlphabeticallyWithItsPath() {
        Solver solver = new Solver(Lexicon.of(List.of("tea", "eat", "teat", "tea", "at", "seat", "dog"), 3));
        DiceBoard board = new DiceBoard(2, 2, "teas");

        assertThat(solver.solve(board))
                .containsExactly(
                        new Word("eat", List.of(1, 2, 0)),
                        new Word("seat", List.of(3, 1, 2, 0)),
                        new Word("tea", List.of(0, 1, 2)));
        assertThat(solver.score(board)).isEqualTo(3);
    }

    @Test
    void aWordCountsAgainHoweverManyBoardsAgoItWasLastFound() {
        Solver solver = new Solver(Lexicon.of(List.of("tea", "dog"), 3));
        for (int gap = 0; gap < 300; gap++) {
            assertThat(solver.score(new DiceBoard(1, 3, "tea"))).isEqualTo(1);
            for (int board = 0; board < gap; board++) {
                solver.score(new DiceBoard(1, 3, "dog"));
            }
        }
    }

    @Test
    void quIsOneTileAndTwoLetters() {
        Solver solver = new Solver(Lexicon.of(List.of("qit", "quit", "quits"), 5));
        DiceBoard board = new DiceBoard(1, 4, "qits");

        assertThat(solver.solve(board)).containsExactly(new Word("quits", List.of(0, 1, 2, 3)));
        assertThat(solver.score(board)).isEqualTo(2);
    }

    @Test
    void wordsOfOneOrTwoLettersAreListedButScoreNothing() {
        Solver solver = new Solver(Lexicon.of(List.of("", "a", "at"), 1));
        DiceBoard board = new DiceBoard(1, 2, "at");

        assertThat(solver.solve(board)).extracting(Word::text).containsExactly("a", "at");
        assertThat(solver.score(board)).isZero();
    }

    @Test
    void aBoardOfOneLetterHoldsEveryRunThatFitsAndNothingElse() {
        List<String> runs = IntStream.rangeClosed(3, 2600)
                .mapToObj("a"::repeat)
                .flatMap(run -> List.of(run, run + "b").stream())
                .toList();
        Solver solver = new Solver(Lexicon.of(runs, 3));
        for (int side : new int[] {4, 5, 7, 50}) {
            int cells = side * side;
            assertThat(solver.score(new DiceBoard(side, side, "a".repeat(cells))))
                    .isEqualTo(IntStream.rangeClosed(3, cells)
                            .map(DiceBoard::points)
                            .sum());
        }
    }

    @Test
    void aWordMayCoverTheLargestBoardFromEitherEnd() {
        String run = "a".repeat(2499);
        DiceBoard board = new DiceBoard(50, 50, run + "b");

        List<Word> words = new Solver(Lexicon.of(List.of(run + "b", "b" + run), 3)).solve(board);

        assertThat(words).hasSize(2).allSatisfy(word -> assertSpelled(board, word));
    }

    @Test
    void aSearchThatPruningCannotSaveIsRefusedAndTheSolverGoesOn() {
        // The wall leaves 28 dice on each side, which only trying every path would show.
        DiceBoard walled = new DiceBoard(9, 7, "a".repeat(28) + "x".repeat(7) + "a".repeat(28));
        Solver solver = new Solver(Lexicon.of(List.of("aaa", "a".repeat(29)), 3));

        assertThatThrownBy(() -> solver.score(walled))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("too many paths");
        assertThat(solver.score(new DiceBoard(2, 2, "aaaa"))).isEqualTo(1);
    }

    static void assertSpelled(DiceBoard board, Word word) {
        List<Integer> path = word.path();
        assertThat(path.stream().map(board::tile).collect(Collectors.joining())).isEqualTo(word.text());
        assertThat(path).doesNotHaveDuplicates();
        for (int step = 1; step < path.size(); step++) {
            assertThat(board.neighbours(path.get(step - 1))).contains(path.get(step));
        }
    }
}
