package dev.parlor.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.boggle.solver.DiceBoard;
import dev.parlor.boggle.solver.Lexicon;
import dev.parlor.boggle.solver.Solver;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;

/** Boards scored a second, on one thread and on two, beside another solver. docs/boggle-solver.md has the method. */
public final class BoggleSpeed {
    private static final int WARM_UPS = 2;
    private static final int ROUNDS = 5;
    private static final int BATCH = 200;

    private final List<DiceBoard> boards = new ArrayList<>();
    private final Solver solver;
    private final Solver secondSolver;

    private record Pass(long total, double seconds) {}

    private BoggleSpeed(Lexicon lexicon, Path file) throws IOException {
        solver = new Solver(lexicon);
        secondSolver = new Solver(lexicon);
        for (String letters : Files.readAllLines(file)) {
            int side = (int) Math.sqrt(letters.length());
            boards.add(new DiceBoard(side, side, letters));
        }
    }

    public static void main(String[] arguments) throws IOException {
        List<String> args = List.of(arguments);
        int dashes = args.indexOf("--");
        if (dashes < 2 || dashes == args.size() - 1) {
            System.err.println("Usage: benchmarks/run BoggleSpeed DICTIONARY BOARDS... -- PEER [ARG]...");
            System.exit(2);
        }
        Lexicon lexicon = Lexicon.of(Files.readAllLines(Path.of(args.get(0))), 3);
        for (String file : args.subList(1, dashes)) {
            List<String> command = new ArrayList<>(args.subList(dashes + 1, args.size()));
            command.addAll(List.of(args.get(0), file));
            BoggleSpeed speed = new BoggleSpeed(lexicon, Path.of(file));
            Process peer = new ProcessBuilder(command)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            try (Writer requests = peer.outputWriter(UTF_8);
                    BufferedReader replies = peer.inputReader(UTF_8)) {
                speed.compare(file, requests, replies);
            } finally {
                peer.destroy();
            }
        }
    }

    /** The three take turns, so that a busy moment slows all alike. */
    private void compare(String file, Writer requests, BufferedReader replies) throws IOException {
        double[][] rates = new double[3][ROUNDS];
        long total = 0;
        for (int round = -WARM_UPS; round < ROUNDS; round++) {
            Pass[] passes = {askPeer(requests, replies), scoreAll(false), scoreAll(true)};
            total = passes[0].total();
            for (int who = 0; who < passes.length; who++) {
                if (passes[who].total() != total) {
                    throw new IllegalStateException(
                            "On " + file + " the peer's total is " + total + " and ours " + passes[who].total());
                }
                rates[who][Math.max(0, round)] = boards.size() / passes[who].seconds();
            }
        }
        double peer = Timing.percentile(rates[0], 50);
        double one = Timing.percentile(rates[1], 50);
        double two = Timing.percentile(rates[2], 50);
        Timing.report(
                "%s: total %,d; boards a second: peer %,.0f, one thread %,.0f (%.2fx the peer), two %,.0f (%.2fx one)",
                Path.of(file).getFileName(), total, peer, one, one / peer, two, two / one);
    }

    private static Pass askPeer(Writer requests, BufferedReader replies) throws IOException {
        requests.write('\n');
        requests.flush();
        String reply = replies.readLine();
        if (reply == null || !reply.matches("\\d+ [\\d.]+")) {
            throw new IOException("The peer should print 'TOTAL SECONDS', but printed " + reply);
        }
        int space = reply.indexOf(' ');
        return new Pass(Long.parseLong(reply.substring(0, space)), Double.parseDouble(reply.substring(space + 1)));
    }

    private Pass scoreAll(boolean twoThreads) {
        AtomicInteger next = new AtomicInteger();
        long start = System.nanoTime();
        CompletableFuture<Long> second = twoThreads
                ? CompletableFuture.supplyAsync(() -> scoreBatches(secondSolver, next))
                : CompletableFuture.completedFuture(0L);
        long total = scoreBatches(solver, next) + second.join();
        return new Pass(total, (System.nanoTime() - start) / 1e9);
    }

    private long scoreBatches(Solver scorer, AtomicInteger next) {
        long total = 0;
        for (int from = next.getAndAdd(BATCH); from < boards.size(); from = next.getAndAdd(BATCH)) {
            for (DiceBoard board : boards.subList(from, Math.min(boards.size(), from + BATCH))) {
                total += scorer.score(board);
            }
        }
        return total;
    }
}
