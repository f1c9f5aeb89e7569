package dev.parlor.boggle.tools;

import dev.parlor.api.Tool;
import dev.parlor.api.Tool.Shell;

/** The tools as the plugin offers them. Nothing of a tool loads until it runs. */
public enum Tools implements Tool {
    solve,
    score;

    @Override
    public int run(Shell shell) {
        return (this == solve ? new SolveTool() : new ScoreTool()).start(shell);
    }
}
