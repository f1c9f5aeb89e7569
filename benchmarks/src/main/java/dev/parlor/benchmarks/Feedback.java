package dev.parlor.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** How soon a reply's feedback is on a terminal's screen, saving included, and how much memory the match takes. */
public final class Feedback {
    private static final int REPLIES = 300;

    private Feedback() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        for (List<String> launcher : List.of(Product.SCRIPT, Product.JAVA_JAR)) {
            try (Product product = new Product()) {
                Process process = product.onTerminal(launcher, "play", "boggle", "timed", "--seconds", "3600")
                        .start();
                Timing.await(process.getInputStream(), "Common words");
                // A player reads the board first.
                Thread.sleep(1000);
                double[] millis = new double[REPLIES];
                for (int i = 0; i < REPLIES; i++) {
                    type(process, "zz" + i);
                    Timing.await(process.getInputStream(), "zz" + i);
                    Thread.sleep(10);
                    process.getInputStream().skipNBytes(process.getInputStream().available());
                    long start = System.nanoTime();
                    type(process, "\r");
                    // The reply moves up into the transcript in the same painting as its feedback.
                    Timing.await(process.getInputStream(), "zz" + i);
                    millis[i] = (System.nanoTime() - start) / 1e6;
                }
                Timing.report(
                        "%s: feedback median %.1f ms, 99th percentile %.1f ms, slowest %.0f ms; at most %d MB resident",
                        launcher.size() == 1 ? "./parlor" : "java -jar",
                        Timing.percentile(millis, 50),
                        Timing.percentile(millis, 99),
                        Timing.percentile(millis, 100),
                        peakMegabytes(process));
                process.getOutputStream().close();
                process.waitFor();
            }
        }
    }

    private static void type(Process process, String keys) throws IOException {
        process.getOutputStream().write(keys.getBytes(UTF_8));
        process.getOutputStream().flush();
    }

    private static long peakMegabytes(Process script) throws IOException {
        long java = script.descendants()
                .filter(child -> child.info().command().orElse("").endsWith("java"))
                .findFirst()
                .orElseThrow()
                .pid();
        return Long.parseLong(Files.readString(Path.of("/proc/" + java + "/status"))
                        .replaceFirst("(?s).*VmHWM:\\s*(\\d+).*", "$1"))
                / 1024;
    }
}
