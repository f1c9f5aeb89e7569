package dev.parlor.boggle.tools;

import java.io.PrintWriter;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** Prints results, with a progress bar below them where standard error is a terminal. */
final class Progress implements AutoCloseable {
    private static final int WIDTH = 72;
    private static final String ERASE = "\r" + " ".repeat(WIDTH) + "\r";

    private final PrintWriter out;
    private final PrintWriter err;
    private final @Nullable ProgressBar bar;

    /** The total is in bytes of input, and 0 where it is unknown. */
    Progress(PrintWriter out, PrintWriter err, long totalBytes) {
        this.out = out;
        this.err = err;
        this.bar = !Boolean.getBoolean("parlor.err.terminal")
                ? null
                : new ProgressBarBuilder()
                        .setTaskName("Scoring")
                        .setInitialMax(totalBytes > 0 ? totalBytes : -1)
                        .setUnit(" KB", 1024)
                        .setStyle(ProgressBarStyle.ASCII)
                        .setUpdateIntervalMillis(100)
                        .continuousUpdate()
                        .setConsumer(new DelegatingProgressBarConsumer(text -> draw("\r" + text), WIDTH))
                        .build();
    }

    /** Prints results, and returns false once nobody reads them any more. */
    synchronized boolean print(String results, long bytesDone) {
        if (bar != null) {
            bar.stepTo(bytesDone);

            draw(Boolean.getBoolean("parlor.out.terminal") ? ERASE : "");
        }
        out.print(results);
        return !out.checkError();
    }

    private synchronized void draw(String text) {
        err.print(text);
        err.flush();
    }

    @Override
    public void close() {
        if (bar != null) {
            bar.close();
            draw("\n");
        }
    }
}
