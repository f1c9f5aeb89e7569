package dev.parlor.word.pack;

import dev.parlor.api.InputException;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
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
        try {
            for (String file : args) {
                Packs.read(file, Files.readAllBytes(Path.of(file)), Dialect.DETECT, err::println)
                        .forEach(card -> out.println(card.question() + " -> " + card.answers()));
            }
            return 0;
        } catch (IOException | InputException e) {
            err.println(e.getMessage());
            return 2;
        }
    }
}
