package dev.parlor.engine.runtime;

import dev.parlor.api.Tool;
import dev.parlor.engine.text.SafeText;
import dev.parlor.wording.BadInput;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Predicate;
import java.util.spi.ToolProvider;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** One run of a game's tool, which reaches the files that its command line names and no others. */
public final class ToolRun implements Tool.Shell {
    private static final int MOST_THREADS = 256;

    private final List<String> arguments;
    private final InputStream in;
    private final PrintWriter out;
    private final PrintWriter err;
    private final Predicate<PrintWriter> terminals;
    private final long started = System.nanoTime();
    private final List<ExecutorService> pools = new CopyOnWriteArrayList<>();

    public ToolRun(
            List<String> arguments,
            InputStream in,
            PrintWriter out,
            PrintWriter err,
            Predicate<PrintWriter> terminals) {
        this.arguments = List.copyOf(arguments);
        this.in = in;
        this.out = out;
        this.err = err;
        this.terminals = terminals;
    }

    /** Returns the tool's exit status. */
    public int run(ToolProvider tool) {
        try {
            return tool instanceof Tool handed
                    ? handed.run(this)
                    : tool.run(out, err, arguments.toArray(new String[0]));
        } finally {
            pools.forEach(ExecutorService::shutdownNow);
        }
    }

    @Override
    public List<String> arguments() {
        return arguments;
    }

    @Override
    public PrintWriter out() {
        return out;
    }

    @Override
    public PrintWriter err() {
        return err;
    }

    @Override
    public boolean isTerminal(PrintWriter stream) {
        return terminals.test(stream);
    }

    @Override
    public OptionalLong size(String file) {
        return isNamed(file) && new File(file).exists()
                ? OptionalLong.of(new File(file).length())
                : OptionalLong.empty();
    }

    @Override
    public InputStreamReader open(String file) throws IOException {
        if (!file.equals("-") && size(file).isEmpty()) {
            throw new BadInput("file.missing", SafeText.quote(file));
        }
        if (new File(file).isDirectory()) {
            throw new BadInput("file.folder", SafeText.quote(file));
        }
        BOMInputStream bytes = BOMInputStream.builder()
                .setInputStream(file.equals("-") ? in : Files.newInputStream(Path.of(file)))
                .setByteOrderMarks(
                        ByteOrderMark.UTF_8,
                        ByteOrderMark.UTF_16LE,
                        ByteOrderMark.UTF_16BE,
                        ByteOrderMark.UTF_32LE,
                        ByteOrderMark.UTF_32BE)
                .get();
        return new InputStreamReader(bytes, bytes.hasBOM() ? bytes.getBOMCharsetName() : "UTF-8");
    }

    @Override
    public int processors() {
        return Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors());
    }

    @Override
    public Executor threads(int count) {
        ExecutorService pool = Executors.newFixedThreadPool(Math.max(1, Math.min(MOST_THREADS, count)));
        pools.add(pool);
        return pool;
    }

    @Override
    public Duration elapsed() {
        return Duration.ofNanos(System.nanoTime() - started);
    }

    private boolean isNamed(String file) {
        return arguments.stream()
                .anyMatch(word -> word.equals(file)
                        || word.substring(word.indexOf('=') + 1).equals(file));
    }
}
