package dev.parlor.boggle.tools;

import java.io.PrintWriter;
import java.util.spi.ToolProvider;

/** The tools as the plugin offers them. Nothing of a tool loads until it runs. */
public enum Tools implements ToolProvider {
    solve,
    score;

    @Override
    public int run(PrintWriter out, PrintWriter err, String... args) {
        return (this == solve ? new SolveTool() : new ScoreTool()).start(out, err, args);
    }
}
