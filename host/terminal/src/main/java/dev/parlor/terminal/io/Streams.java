package dev.parlor.terminal.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.core.Log;
import dev.parlor.engine.text.SafeText;
import dev.parlor.wording.Language;
import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The process's standard streams, and the language of whoever reads them. Text on them has LF line ends, and is UTF-8 except on a terminal that is not. */
public final class Streams {
    private final InputStream in;
    private final WatchedOutput rawOut;
    private final OutputStream rawErr;
    private final PrintWriter out;
    private final PrintWriter err;
    private final Charset charset;
    private final boolean inputIsTerminal;
    private volatile Language reader = Language.ROOT;

    /** A tool is given nothing but its writers, so they know who reads them. */
    private final class Output extends PrintWriter {
        Output(OutputStream stream, Charset encoding) {
            super(new BufferedWriter(new OutputStreamWriter(stream, encoding)));
        }

        Language reader() {
            return reader;
        }
    }

    /** Streams that are no terminal. */
    public Streams(InputStream in, OutputStream out, OutputStream err) {
        this(in, out, err, UTF_8, false);
    }

    private Streams(InputStream in, OutputStream out, OutputStream err, Charset charset, boolean inputIsTerminal) {
        this.in = in;
        this.rawOut = new WatchedOutput(out);
        this.rawErr = err;
        this.out = new Output(rawOut, charset);
        this.err = new Output(err, charset);
        this.charset = charset;
        this.inputIsTerminal = inputIsTerminal;
    }

    /**
     * Takes the real streams for the launcher alone. What a game or a library prints by itself then goes to the log,
     * where it cannot spoil a screen or some JSON, and a game cannot take a player's input.
     */
    public static Streams takeOver() {
        boolean terminal = isTerminal(0);
        // The C locale says ASCII, but the terminal behind it is nearly always UTF-8.
        Charset charset =
                terminal && isTerminal(1) && !localeCharset().name().equals("US-ASCII") ? localeCharset() : UTF_8;
        Streams streams = new Streams(
                System.in,
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err),
                charset,
                terminal);
        System.setIn(InputStream.nullInputStream());
        System.setOut(Log.stream("stdout"));
        System.setErr(Log.stream("stderr"));
        return streams;
    }

    /** Returns who reads what a tool writes to one of these streams. */
    public static Language readerOf(PrintWriter writer) {
        return writer instanceof Output output ? output.reader() : Language.ROOT;
    }

    public Language reader() {
        return reader;
    }

    public void speak(Language language) {
        reader = language;
    }

    /** As {@link Language#words(String, Object...)}, for the reader. */
    public String words(String key, @Nullable Object... arguments) {
        return reader.words(key, arguments);
    }

    public InputStream in() {
        return in;
    }

    public PrintWriter out() {
        return out;
    }

    public PrintWriter err() {
        return err;
    }

    public Charset charset() {
        return charset;
    }

    public boolean inputIsTerminal() {
        return inputIsTerminal;
    }

    /** Flushes standard output, and returns why some of it could not be written, if that is so. */
    public Optional<IOException> outputFailure() {
        out.flush();
        return rawOut.failure();
    }

    /** Returns whether the locale promises that lines, boxes and ticks can be shown. */
    public static boolean localeIsUnicode() {
        return localeCharset().equals(UTF_8) && !"ascii".equals(System.getProperty("parlor.signs"));
    }

    /** Returns whether a person is at a terminal that may be able to show a full screen. */
    public boolean isInteractive() {
        return inputIsTerminal && isTerminal(1) && !"dumb".equals(System.getenv("TERM"));
    }

    /** Gives the real streams to a game's tool. A trusted one can also read which are terminals. */
    public void handBack() {
        System.setIn(in);
        System.setOut(new PrintStream(rawOut, true, UTF_8));
        System.setErr(new PrintStream(rawErr, true, UTF_8));
        System.setProperty("parlor.out.terminal", Boolean.toString(isTerminal(1)));
        System.setProperty("parlor.err.terminal", Boolean.toString(isTerminal(2)));
    }

    /** Writes lines, without control characters, to standard output. */
    public void print(List<String> lines) {
        for (String line : lines) {
            out.print(SafeText.text(line) + "\n");
        }
        out.flush();
    }

    public void print(String line) {
        print(List.of(line));
    }

    /** Writes a file's content to standard output. {@link #outputFailure} says if that failed. */
    public void write(byte[] content) {
        out.flush();
        new PrintStream(rawOut, true, UTF_8).write(content, 0, content.length);
    }

    /** Writes one such line to standard error. */
    public void complain(String line) {
        out.flush();
        err.print("parlor: " + SafeText.line(line) + "\n");
        err.flush();
    }

    private static Charset localeCharset() {
        String name = System.getProperty(
                "sun.stdout.encoding",
                System.getProperty("stdout.encoding", System.getProperty("native.encoding", "UTF-8")));
        return Charset.isSupported(name) ? Charset.forName(name) : UTF_8;
    }

    @SuppressWarnings("SystemConsoleNull") // with the java.base provider it is null off a terminal, on every JDK
    public static boolean isTerminal(int descriptor) {
        // Java's Console needs both input and output to be a terminal, so Linux is asked about each alone.
        try {
            String device = Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor))
                    .toString();
            return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty") || device.equals("/dev/console");
        } catch (IOException e) {
            System.setProperty("jdk.console", "java.base");
            return System.console() != null;
        }
    }
}
