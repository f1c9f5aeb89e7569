package dev.parlor.benchmarks;

import java.io.IOException;

/** What loading Boggle's words and choosing a board add to the first prompt. */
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
        }
    }
}
