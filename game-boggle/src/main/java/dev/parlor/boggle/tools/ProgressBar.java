package dev.parlor.boggle.tools;

import dev.parlor.api.Tool.Shell;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.Locale;

/** Prints results, with a progress bar below them where standard error is a terminal. */
final class ProgressBar implements AutoCloseable {
    private static final int BAR_WIDTH = 24;
    private static final Duration BETWEEN_DRAWS = Duration.ofMillis(100);

    private final PrintWriter out;
    private final PrintWriter err;
    private final long totalBytes;
    private final Shell shell;
    private final boolean shown;
    private final boolean sharesScreen;
    private long bytesDone;
    private Duration drawnAt = Duration.ZERO;
    private int drawnWidth;

    /** The total is in bytes of input, and 0 where it is unknown. */
    ProgressBar(Shell shell, long totalBytes) {
        this.shell = shell;
        this.out = shell.out();
        this.err = shell.err();
        this.shown = shell.isTerminal(err);
        this.sharesScreen = shown && shell.isTerminal(out);
        this.totalBytes = totalBytes;
        draw();
    }

    /** Prints results, and returns false once nobody reads them any more. */
    boolean print(String results, long bytesDone) {
        this.bytesDone = bytesDone;
        if (sharesScreen) {
            err.print("\r" + " ".repeat(drawnWidth) + "\r");
            err.flush();
        }
        out.print(results);
        boolean stillRead = !out.checkError();
        if (sharesScreen || shell.elapsed().minus(drawnAt).compareTo(BETWEEN_DRAWS) >= 0) {
            draw();
        }
        return stillRead;
    }

    private void draw() {
        if (shown) {
            drawnAt = shell.elapsed();
            String line = line(bytesDone, totalBytes, drawnAt);
            err.print("\r" + line + " ".repeat(Math.max(0, drawnWidth - line.length())));
            err.flush();
            drawnWidth = line.length();
        }
    }

    static String line(long done, long total, Duration taken) {
        String soFar = done / 1024 + " KB in " + clock(taken);
        if (total == 0) {
            return "Scoring " + soFar;
        }
        // A file may grow while it is read.
        long whole = Math.max(done, total);
        int filled = (int) (BAR_WIDTH * done / whole);
        String bar = "=".repeat(filled) + " ".repeat(BAR_WIDTH - filled);
        String left = done == 0 || done == whole
                ? ""
                : ", " + clock(taken.multipliedBy(whole - done).dividedBy(done)) + " left";
        return String.format(Locale.ROOT, "Scoring %3d%% [%s] %s%s", 100 * done / whole, bar, soFar, left);
    }

    private static String clock(Duration time) {
        return String.format(Locale.ROOT, "%d:%02d", time.toMinutes(), time.toSecondsPart());
    }

    @Override
    public void close() {
        if (shown) {
            draw();
            err.println();
            err.flush();
        }
    }
}
