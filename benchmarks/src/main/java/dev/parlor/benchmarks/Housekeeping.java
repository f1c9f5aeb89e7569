package dev.parlor.benchmarks;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How long replies take on ten years of a school's data while a snapshot is taken, and while a class is deleted. */
public final class Housekeeping {
    private static final int PLAYING = 10;
    private static final int THINKING_MILLIS = 100;
    private static final int LEAVERS = 30;

    private final Queue<Double> replies = new ConcurrentLinkedQueue<>();

    private Housekeeping() {}

    public static void main(String[] args) throws Exception {
        System.setProperty("http.maxConnections", Integer.toString(PLAYING + 1));
        try (Product product = new Product()) {
            SchoolYears.fill(product, 10);
            Timing.report("The store has %,d MB", Files.size(product.home.resolve("parlor.db")) >> 20);
            new Housekeeping().run(product);
        }
    }

    private void run(Product product) throws Exception {
        ExecutorService pupils = Executors.newFixedThreadPool(PLAYING);
        try (Served server = new Served(product)) {
            Tablet teacher = server.teacher();
            List<Future<Void>> playing = IntStream.range(0, PLAYING)
                    .mapToObj(number -> pupils.submit(() -> play(new Tablet(server.address), number)))
                    .toList();
            measure("the start and its snapshot", () -> await(() -> hasFullSnapshot(product)));
            measure("nothing else", () -> Thread.sleep(10_000));
            measure("a snapshot", () -> teacher.post("/teacher/backups", "folder="));
            measure(
                    "deleting " + LEAVERS + " pupils",
                    () -> teacher.post(
                            "/teacher/leavers",
                            "name=" + LEAVERS
                                    + IntStream.rangeClosed(1, LEAVERS)
                                            .mapToObj(id -> "&pupil=" + id)
                                            .collect(joining())));
            measure(
                    "cleaning the snapshots",
                    () -> await(() -> SchoolYears.count(product, "erasure WHERE folded IS NOT NULL") == 0));
            for (Future<Void> pupil : playing) {
                if (!pupil.cancel(true)) {
                    pupil.get();
                }
            }
            long before = System.nanoTime();
            server.process.destroy();
            server.process.waitFor();
            Timing.report(
                    "Writing the store afresh at the stop: %.1f s, with %d deletions left",
                    (System.nanoTime() - before) / 1e9, SchoolYears.count(product, "erasure"));
        } finally {
            pupils.shutdownNow();
        }
    }

    private interface Work {
        void run() throws Exception;
    }

    private void measure(String what, Work work) throws Exception {
        replies.clear();
        long before = System.nanoTime();
        work.run();
        double[] millis = replies.stream().mapToDouble(Double::doubleValue).toArray();
        Timing.report(
                "%5.1f s, %,6d replies, median %4.1f ms, 99th %5.1f ms, slowest %5.0f ms  %s",
                (System.nanoTime() - before) / 1e9,
                millis.length,
                Timing.percentile(millis, 50),
                Timing.percentile(millis, 99),
                Timing.percentile(millis, 100),
                what);
    }

    /** Plays one long match, until it is interrupted. */
    private Void play(Tablet pupil, int number) throws IOException, InterruptedException {
        pupil.post("/name", "name=Player" + number);
        String match =
                pupil.post("/play/math/practice", "option-questions=4000").next();
        for (int prompt = 0; ; prompt++) {
            Thread.sleep(THINKING_MILLIS);
            long before = System.nanoTime();
            pupil.post(match, "text=1&n=" + prompt);
            replies.add((System.nanoTime() - before) / 1e6);
        }
    }

    private static boolean hasFullSnapshot(Product product) throws IOException {
        long half = Files.size(product.home.resolve("parlor.db")) / 2;
        try (Stream<Path> files = Files.list(product.home.resolve("backups"))) {
            return files.anyMatch(
                    file -> file.toString().endsWith(".db") && file.toFile().length() > half);
        }
    }

    private static void await(Callable<Boolean> done) throws Exception {
        while (!done.call()) {
            Thread.sleep(500);
        }
    }
}
