package dev.parlor.boggle.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class SearchesAgreeTest {
    /** The most letters there can be, with a plain Q. */
    private static final Alphabet WIDE = new Alphabet(Alphabet.A_TO_Z.letters() + "ßàáâãäåæçèéêëð", false);

    record Puzzle(DiceBoard board, List<String> words) {}

    @Property(seed = "1", tries = 300)
    void theTunedScorerEqualsThePlainSearchBoardAfterBoard(@ForAll("small") Puzzle one, @ForAll("small") Puzzle other) {
        List<String> words = new ArrayList<>(one.words());
        words.addAll(other.words());
        Lexicon lexicon = Lexicon.of(words, 1);
        FrontierScorer scorer = new FrontierScorer(lexicon);

        for (DiceBoard board : List.of(one.board(), other.board(), one.board())) {
            Finds plain = new Finds(lexicon, board, false);
            assertThat(new PlainSearch(lexicon, board, plain).run()).isTrue();
            assertThat(scorer.score(board)).isEqualTo(plain.score());
        }
    }

    @Example
    void theTunedScorerIsRightUntilItRunsOutOfRoomAndThenGivesUp() {
        List<String> runs = IntStream.rangeClosed(1, 7).mapToObj("a"::repeat).toList();
        Lexicon lexicon = Lexicon.of(runs, 1);
        FrontierScorer scorer = new FrontierScorer(lexicon);
        List<Integer> scores = new ArrayList<>();
        for (int count = 32; count >= 7; count--) {
            scores.add(scorer.score(new DiceBoard(8, 4, "a".repeat(count) + "z".repeat(32 - count))));
        }
        assertThat(scores.stream().distinct()).containsExactly(FrontierScorer.GAVE_UP, 1 + 1 + 2 + 3 + 5);
    }

    @Property(seed = "2", tries = 200)
    void everySearchFindsWhatLookingForEachWordFinds(@ForAll("anyShape") Puzzle puzzle) {
        DiceBoard board = puzzle.board();
        List<String> expected = puzzle.words().stream()
                .filter(word -> word.length() >= 2 && holds(board, word))
                .distinct()
                .sorted()
                .toList();
        Lexicon lexicon = Lexicon.of(puzzle.words(), 2, board.alphabet());
        Solver solver = new Solver(lexicon);
        Finds wordByWord = new Finds(lexicon, board, true);
        new WordByWordSearch(lexicon, board, wordByWord).run();

        for (List<Word> found : List.of(solver.solve(board), wordByWord.alphabetically())) {
            assertThat(found).extracting(Word::text).isEqualTo(expected);
            found.forEach(word -> SolverTest.assertSpelled(board, word));
        }
        assertThat(solver.score(board))
                .isEqualTo(expected.stream()
                        .mapToInt(word -> DiceBoard.points(word.length()))
                        .sum());
    }

    @Provide
    Arbitrary<Puzzle> small() {
        return Arbitraries.integers()
                .between(1, 32)
                .flatMap(side ->
                        puzzles(Arbitraries.just(side), Arbitraries.integers().between(1, 32 / side)));
    }

    @Provide
    Arbitrary<Puzzle> anyShape() {
        Arbitrary<Integer> sides = Arbitraries.integers().between(1, DiceBoard.LARGEST);
        Arbitrary<Integer> few = Arbitraries.integers().between(1, 6);
        Arbitrary<Puzzle> wide = Combinators.combine(
                        few, few, Arbitraries.of("aqu", "aqzßð", "zßàð", WIDE.letters()), Arbitraries.longs())
                .as((rows, columns, letters, seed) -> puzzle(rows, columns, letters, WIDE, new Random(seed)));
        return Arbitraries.oneOf(small(), puzzles(sides, sides), wide);
    }

    private static Arbitrary<Puzzle> puzzles(Arbitrary<Integer> longSides, Arbitrary<Integer> shortSides) {
        Arbitrary<String> alphabets = Arbitraries.of("amnz", "aequt", "aeinrstq", "abcdefghijklmnopqrstuvwxyz");
        return Combinators.combine(longSides, shortSides, alphabets, Arbitraries.longs())
                .as((one, other, alphabet, seed) -> seed % 2 == 0
                        ? puzzle(one, other, alphabet, Alphabet.A_TO_Z, new Random(seed))
                        : puzzle(other, one, alphabet, Alphabet.A_TO_Z, new Random(seed)));
    }

    /** The words are walks that may cross themselves or jump, so that many are on the board and many nearly are. */
    private static Puzzle puzzle(int rows, int columns, String alphabet, Alphabet tiles, Random random) {
        StringBuilder letters = new StringBuilder();
        random.ints((long) rows * columns, 0, alphabet.length()).forEach(at -> letters.append(alphabet.charAt(at)));
        DiceBoard board = new DiceBoard(rows, columns, letters.toString(), tiles);
        List<String> words = new ArrayList<>();
        while (words.size() < 60) {
            StringBuilder word = new StringBuilder();
            int cell = random.nextInt(board.cells());
            for (int left = 1 + random.nextInt(9); left > 0; left--) {
                word.append(board.tile(cell));
                int[] around = board.neighbours(cell);
                boolean jump = around.length == 0 || random.nextInt(10) == 0;
                cell = jump ? random.nextInt(board.cells()) : around[random.nextInt(around.length)];
            }
            words.add(word.toString());
        }
        return new Puzzle(board, words);
    }

    /** Uses no trie, so that a fault in the lexicon cannot hide on both sides. */
    private static boolean holds(DiceBoard board, String word) {
        boolean[] used = new boolean[board.cells()];
        for (int cell = 0; cell < board.cells(); cell++) {
            if (spells(board, word, cell, used)) {
                return true;
            }
        }
        return false;
    }

    private static boolean spells(DiceBoard board, String word, int cell, boolean[] used) {
        if (used[cell] || !word.startsWith(board.tile(cell))) {
            return false;
        }
        String rest = word.substring(board.tile(cell).length());
        boolean found = rest.isEmpty();
        used[cell] = true;
        for (int next : board.neighbours(cell)) {
            found = found || spells(board, rest, next, used);
        }
        used[cell] = false;
        return found;
    }
}
