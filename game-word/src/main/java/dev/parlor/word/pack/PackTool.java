package dev.parlor.word.pack;

import java.io.PrintWriter;
import java.util.spi.ToolProvider;

/** Shows how a question file is read. */
public final class PackTool implements ToolProvider {
    /** Makes the tool, which loads nothing until it runs. */
    public PackTool() {}

    @Override
    public String name() {
        return "pack";
    }

    @Override
    public int run(PrintWriter out, PrintWriter err, String... args) {
        return new PackCommand().start(out, err, args);
    }
}
