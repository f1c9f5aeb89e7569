package dev.parlor.boggle.tools;

import dev.parlor.api.InputException;
import dev.parlor.boggle.input.BoardText;
import dev.parlor.boggle.solver.Lexicon;
import dev.parlor.boggle.solver.Solver;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "parlor tool boggle score", description = "Score many boards: one a line in, one score a line out.")
final class ScoreTool extends Tool {
    private static final int MOST_THREADS = 256;

    @Parameters(paramLabel = "FILE|-", description = "The boards; - is standard input.")
    private String source = "-";

    @Option(names = "--threads", paramLabel = "N", description = "How many threads score (default: all cores).")
    private int threads = Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors());

    /** The scores of a batch, up to its first bad line if it has one. */
    private record Scores(String text, @Nullable InputException refusal) {}

    @Override
    void run(Lexicon lexicon, BoardText boards, PrintWriter out, PrintWriter err) throws IOException {
        if (threads < 1 || threads > MOST_THREADS) {
            throw new InputException("--threads: " + threads + " is not from 1 to " + MOST_THREADS + ".");
        }
        boolean piped = source.equals("-");
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try (InputStream in = piped ? System.in : open(source);
                ProgressBar progress = new ProgressBar(out, err, piped ? 0 : new File(source).length())) {
            Batches batches = new Batches(in);
            Queue<Solver> idle = new LinkedBlockingQueue<>();
            Deque<CompletableFuture<Scores>> pending = new ArrayDeque<>();
            for (Batches.Batch batch = batches.next(); batch != null; batch = batches.next()) {
                Batches.Batch lines = batch;
                pending.add(CompletableFuture.supplyAsync(() -> score(lines, lexicon, boards, idle), pool));
                // The queue is bounded to keep memory constant, and is emptied before waiting for more input.
                while (pending.size() > (batches.ready() ? 4 * threads : 0)) {
                    Scores scores = pending.remove().join();
                    boolean stillRead = progress.print(scores.text(), batches.bytesRead());
                    if (scores.refusal() != null) {
                        throw scores.refusal();
                    }
                    if (!stillRead) {
                        return;
                    }
                }
            }
        } finally {
            pool.shutdownNow();
        }
    }

    private static Scores score(Batches.Batch batch, Lexicon lexicon, BoardText boards, Queue<Solver> idle) {
        Solver solver = Objects.requireNonNullElseGet(idle.poll(), () -> new Solver(lexicon));
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < batch.lines().size(); i++) {
            String line = batch.lines().get(i);
            try {
                if (line.length() > Batches.LONGEST_LINE) {
                    throw new InputException("it is too long for a board.");
                }
                if (!line.isBlank()) {
                    text.append(solver.score(boards.line(line))).append('\n');
                }
            } catch (InputException e) {
                return new Scores(
                        text.toString(), new InputException("line " + (batch.firstLine() + i) + ": " + e.getMessage()));
            }
        }
        idle.add(solver);
        return new Scores(text.toString(), null);
    }
}
