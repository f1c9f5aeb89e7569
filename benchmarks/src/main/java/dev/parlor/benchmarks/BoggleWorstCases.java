package dev.parlor.benchmarks;

import dev.parlor.api.InputException;
import dev.parlor.boggle.solver.DiceBoard;
import dev.parlor.boggle.solver.Lexicon;
import dev.parlor.boggle.solver.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Times boards and word lists made to hurt the solver. Run it with JAVA_OPTS=-Xmx256m. */
public final class BoggleWorstCases {
    private static final int LIST_BYTES = 20_000_000;

    private BoggleWorstCases() {}

    public static void main(String[] args) {
        for (int side : new int[] {4, 5, 10, 50}) {
            String run = "a".repeat(side * side - 1);
            time("all a; a...a and a...ab", new DiceBoard(side, side, run + "a"), runs());
            time("b in a corner; a...a and a...ab", new DiceBoard(side, side, run + "b"), runs());
        }
        String half = "a".repeat(24 * 50);
        time("a wall of x; a...a and a...ab", new DiceBoard(49, 50, half + "x".repeat(50) + half), runs());
        Random random = new Random(1);
        DiceBoard varied = new DiceBoard(50, 50, letters(random, 2500, 16));
        time("random; 20 MB of 6-letter words", varied, randomWords(random, 6, 16));
        time("random; 20 MB of 12-letter words", varied, randomWords(random, 12, 16));
        time(
                "a and b; 20 MB of 19-letter words",
                new DiceBoard(5, 5, letters(random, 25, 2)),
                randomWords(random, 19, 2));
    }

    private static void time(String name, DiceBoard board, List<String> words) {
        long start = System.nanoTime();
        String outcome;
        try {
            Lexicon lexicon = Lexicon.of(words, 3);
            // As in the product, the list is not kept once the lexicon is made.
            words.clear();
            outcome = new Solver(lexicon).solve(board).size() + " words";
        } catch (InputException refusal) {
            outcome = "refused: " + refusal.getMessage();
        }
        double seconds = (System.nanoTime() - start) / 1e9;
        Timing.report("%dx%d, %s: %.2f s, %s", board.rows(), board.columns(), name, seconds, outcome);
    }

    private static List<String> runs() {
        List<String> words = new ArrayList<>();
        for (int length = 3; length <= DiceBoard.LARGEST * DiceBoard.LARGEST; length++) {
            words.add("a".repeat(length));
            words.add("a".repeat(length - 1) + "b");
        }
        return words;
    }

    private static List<String> randomWords(Random random, int length, int alphabet) {
        List<String> words = new ArrayList<>();
        while (words.size() < LIST_BYTES / (length + 1)) {
            words.add(letters(random, length, alphabet));
        }
        return words;
    }

    private static String letters(Random random, int count, int alphabet) {
        char[] letters = new char[count];
        for (int at = 0; at < count; at++) {
            letters[at] = (char) ('a' + random.nextInt(alphabet));
        }
        return new String(letters);
    }
}
