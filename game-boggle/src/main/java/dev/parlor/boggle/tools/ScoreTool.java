package dev.parlor.boggle.tools;

import dev.parlor.api.InputException;
import dev.parlor.api.Tool.Shell;
import dev.parlor.boggle.input.BoardText;
import dev.parlor.boggle.solver.Lexicon;
import dev.parlor.boggle.solver.Solver;
import dev.parlor.boggle.tools.Arguments.Flag;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

final class ScoreTool extends SolverTool {
    private static final int MOST_THREADS = 256;
    private static final Flag THREADS = new Flag("--threads", "N", "How many threads score (default: all cores).");

    /** The scores of a batch, up to its first bad line if it has one. */
    private record Scores(String text, @Nullable InputException refusal) {}

    ScoreTool() {
        super("""
            Usage: parlor tool boggle score FILE|- [OPTION]...
            Score many boards: one a line in, one score a line out.
              FILE|-             The boards; - is standard input.
            """, THREADS);
    }

    @Override
    void run(Lexicon lexicon, BoardText boards, Arguments given, Shell shell) throws IOException {
        int threads = given.number(THREADS, shell.processors(), MOST_THREADS);
        if (given.operands().size() > 1) {
            throw new InputException("Unexpected '" + given.operands().get(1) + "'; see --help.");
        }
        String source = given.operands().get(0);
        Executor pool = shell.threads(threads);
        try (InputStreamReader in = shell.open(source);
                ProgressBar progress = new ProgressBar(shell, shell.size(source).orElse(0))) {
            Batches batches = new Batches(in);
            Queue<Solver> idle = new ConcurrentLinkedQueue<>();
            Deque<FutureTask<Scores>> pending = new ArrayDeque<>();
            for (Batches.Batch batch = batches.next(); batch != null; batch = batches.next()) {
                Batches.Batch lines = batch;
                pending.add(new FutureTask<>(() -> score(lines, lexicon, boards, idle)));
                pool.execute(pending.getLast());
                // The queue is bounded to keep memory constant, and is emptied before waiting for more input.
                while (pending.size() > (batches.ready() ? 4 * threads : 0)) {
                    Scores scores = pending.remove().get();
                    boolean stillRead = progress.print(scores.text(), batches.bytesRead());
                    if (scores.refusal() != null) {
                        throw scores.refusal();
                    }
                    if (!stillRead) {
                        return;
                    }
                }
            }
        } catch (InterruptedException | ExecutionException e) {
            throw new IllegalStateException(e);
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
