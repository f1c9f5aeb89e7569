package dev.parlor.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Locale;

/** Times whole commands. */
final class Timing {
    private static final int WARM_UPS = 2;
    private static final int RUNS = 15;

    /** A command, timed until its output holds this text. */
    record Timed(ProcessBuilder command, String until) {}

    private Timing() {}

    /** Returns each command's median in milliseconds. They take turns, so that a busy moment slows all alike. */
    static double[] medians(Timed... commands) throws IOException, InterruptedException {
        double[][] times = new double[commands.length][RUNS];
        for (int run = -WARM_UPS; run < RUNS; run++) {
            for (int i = 0; i < commands.length; i++) {
                times[i][Math.max(0, run)] = once(commands[i]);
            }
        }
        return Arrays.stream(times).mapToDouble(each -> percentile(each, 50)).toArray();
    }

    static double percentile(double[] values, double percent) {
        double[] sorted = values.clone();
        Arrays.sort(sorted);
        return sorted[Math.max(0, (int) Math.ceil(percent / 100 * sorted.length) - 1)];
    }

    /** Reads until the output holds the text, and returns what was read. */
    static String await(InputStream output, String text) throws IOException {
        StringBuilder seen = new StringBuilder();
        byte[] buffer = new byte[8192];
        while (seen.indexOf(text) < 0) {
            int count = output.read(buffer);
            if (count < 0) {
                throw new IOException("The output ended without '" + text + "': " + seen);
            }
            seen.append(new String(buffer, 0, count, UTF_8));
        }
        return seen.toString();
    }

    static void report(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }

    static double once(Timed timed) throws IOException, InterruptedException {
        long start = System.nanoTime();
        Process process = timed.command().start();
        await(process.getInputStream(), timed.until());
        double millis = (System.nanoTime() - start) / 1e6;
        process.getOutputStream().close();
        process.getInputStream().transferTo(OutputStream.nullOutputStream());
        process.waitFor();
        return millis;
    }
}
