package dev.parlor.terminal.screen;

import static java.util.Objects.requireNonNullElse;

import dev.parlor.core.Log;
import dev.parlor.engine.text.SafeText;
import dev.parlor.engine.text.TextColumns;
import dev.parlor.terminal.io.Streams;
import dev.parlor.terminal.io.Terminals;
import dev.parlor.wording.Language;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.utils.AttributedString;
import org.jline.utils.InfoCmp.Capability;

/** The terminal, taken over until this is closed or the process ends. What was kept is then left in the scrollback. */
public final class FullScreen implements AutoCloseable {
    /** How often a waiting screen is painted again, which moves a countdown and follows a resize. */
    static final int TICK_MILLIS = 100;

    final Theme theme;
    final Keyboard keyboard;

    private final Terminal terminal;
    private final Streams streams;
    private final Attributes original;
    private final List<String> kept = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private List<AttributedString> painted = List.of();
    private int warningsTaken;
    private int width;
    private int height;
    private boolean closed;
    private boolean mouse;

    private FullScreen(Terminal terminal, Streams streams, Language reader) {
        this.terminal = terminal;
        this.streams = streams;
        this.theme = new Theme(
                requireNonNullElse(System.getenv("NO_COLOR"), "").isEmpty(), Streams.localeIsUnicode(), reader);
        this.keyboard = new Keyboard(terminal.reader());
        this.original = terminal.getAttributes();
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
        terminal.enterRawMode();
        // Ctrl-Z and Ctrl-\ would leave the shell with this screen and these settings.
        Attributes raw = terminal.getAttributes();
        raw.setControlChar(Attributes.ControlChar.VSUSP, 0);
        raw.setControlChar(Attributes.ControlChar.VQUIT, 0);
        raw.setControlChar(Attributes.ControlChar.VINTR, original.getControlChar(Attributes.ControlChar.VINTR));
        raw.setLocalFlag(Attributes.LocalFlag.ISIG, true);
        terminal.setAttributes(raw);
        terminal.puts(Capability.enter_ca_mode);
    }

    /** Takes the terminal over, unless it cannot move its cursor. */
    public static Optional<FullScreen> open(Streams streams, Language reader) {
        try {
            Terminal terminal = Terminals.system()
                    .encoding(streams.charset())
                    .stdinEncoding(streams.charset())
                    .stdoutEncoding(streams.charset())
                    .build();
            if (terminal.getStringCapability(Capability.cursor_address) != null) {
                return Optional.of(new FullScreen(terminal, streams, reader));
            }
            terminal.close();
        } catch (IOException | LinkageError e) {
            Log.warn("The terminal cannot be taken over, so play is in line mode", e);
        }
        return Optional.empty();
    }

    /** Shows a warning on the next screen, and again on standard error after closing. */
    public synchronized void warn(String line) {
        warnings.add(SafeText.line(line));
    }

    /** Returns the warnings that no screen has shown yet. */
    synchronized List<String> takeWarnings() {
        List<String> fresh = List.copyOf(warnings.subList(warningsTaken, warnings.size()));
        warningsTaken = warnings.size();
        return fresh;
    }

    /** Keeps lines for the scrollback. */
    public synchronized void keep(List<String> lines) {
        kept.addAll(lines);
    }

    /** Reads the window's size, and returns its width. One column stays free, since terminals differ on the last. */
    synchronized int measure() {
        Size size = terminal.getSize();
        int columns = size.getColumns() > 0 ? Math.max(4, size.getColumns() - 1) : 79;
        int rows = size.getRows() > 0 ? size.getRows() : 24;
        if (columns != width || rows != height) {
            width = columns;
            height = rows;
            painted = List.of();
        }
        return width;
    }

    /** The mouse is taken only while it can pick something, since it cannot select text meanwhile. */
    synchronized void takeMouse(boolean wanted) {
        if (wanted != mouse && !closed) {
            mouse = wanted;
            terminal.writer().print(wanted ? "\033[?1000h\033[?1006h" : "\033[?1006l\033[?1000l");
            terminal.flush();
        }
    }

    int height() {
        return height;
    }

    /** Returns the top line of a screen. Where both texts do not fit, the right one wins. */
    AttributedString bar(String left, String right) {
        return Cells.text(
                Cells.fit(" " + SafeText.line(left), width - Cells.width(right) - 2) + " " + right + " ", theme.bar());
    }

    /** Paints the lines that changed, with help on the last row, and puts the cursor there unless its row is negative. */
    synchronized void paint(List<AttributedString> lines, String help, int cursorRow, int cursorColumn) {
        if (closed) {
            return;
        }
        List<AttributedString> rows = new ArrayList<>();
        for (int row = 0; row < height; row++) {
            AttributedString line = row < lines.size()
                    ? lines.get(row)
                    : row == height - 1 ? Cells.text(" " + help, Theme.FAINT) : AttributedString.EMPTY;
            rows.add(line.subSequence(0, TextColumns.fitting(line.toString(), width)));
        }
        rows.add(new AttributedString(cursorRow + "," + cursorColumn));
        if (rows.equals(painted)) {
            return;
        }
        terminal.puts(Capability.cursor_invisible);
        for (int row = 0; row < height; row++) {
            if (painted.isEmpty() || !painted.get(row).equals(rows.get(row))) {
                terminal.puts(Capability.cursor_address, row, 0);
                terminal.writer().print(ansi(rows.get(row)));
                terminal.puts(Capability.clr_eol);
            }
        }
        if (cursorRow >= 0) {
            terminal.puts(Capability.cursor_address, Math.min(cursorRow, height - 1), Math.min(cursorColumn, width));
            terminal.puts(Capability.cursor_normal);
        }
        terminal.flush();
        painted = rows;
    }

    /** JLine's own conversion swaps some box signs and not others for those of an older character set. */
    private static String ansi(AttributedString line) {
        StringBuilder ansi = new StringBuilder();
        for (int start = 0; start < line.length(); start = line.runLimit(start)) {
            String run = line.toString().substring(start, line.runLimit(start));
            String style = line.styleAt(start).toAnsi();
            ansi.append(style.isEmpty() ? run : "\033[" + style + "m" + run + "\033[0m");
        }
        return ansi.toString();
    }

    @Override
    public synchronized void close() {
        if (closed) {
            return;
        }
        takeMouse(false);
        closed = true;
        if (!terminal.puts(Capability.exit_ca_mode)) {
            terminal.puts(Capability.clear_screen);
        }
        terminal.puts(Capability.cursor_normal);
        terminal.flush();
        terminal.setAttributes(original);
        streams.print(kept);
        warnings.forEach(streams::complain);
    }
}
