package dev.parlor.benchmarks;

import java.io.IOException;

/** What choosing a Boggle board or building a word puzzle adds to the first prompt. */
public final class FirstBoard {
    private FirstBoard() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        try (Product product = new Product()) {
            double[] millis = Timing.medians(
                    new Timing.Timed(product.command("play", "boggle", "classic", "--seed", "1"), "finish): "),
                    new Timing.Timed(product.command("play", "boggle", "timed", "--size", "4"), "finish): "),
                    new Timing.Timed(product.command("play", "boggle", "timed", "--size", "5"), "finish): "));
            Timing.report(
                    "First prompt: classic %.0f ms; timed adds %.0f ms on 4x4 and %.0f ms on 5x5",
                    millis[0], millis[1] - millis[0], millis[2] - millis[0]);
            double[] puzzles = Timing.medians(
                    new Timing.Timed(product.command("play", "word", "study", "--questions", "20"), "pass): "),
                    new Timing.Timed(product.command("play", "word", "search", "--words", "20"), "a1"),
                    new Timing.Timed(product.command("play", "word", "crossword", "--words", "20"), "answer: "),
                    new Timing.Timed(product.command("play", "word", "pairs", "--words", "20"), "card: "));
            Timing.report(
                    "With 20 words: study %.0f ms; search adds %.0f ms, crossword %.0f ms and pairs %.0f ms",
                    puzzles[0], puzzles[1] - puzzles[0], puzzles[2] - puzzles[0], puzzles[3] - puzzles[0]);
        }
    }
}
