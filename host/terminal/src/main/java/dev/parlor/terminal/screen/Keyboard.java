package dev.parlor.terminal.screen;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jline.utils.NonBlockingReader;

/** Reads keys. An escape sequence that it does not know is dropped whole, and never taken for text. */
final class Keyboard {
    /** A lone Escape is told from the start of a sequence by the pause after it. */
    private static final int SEQUENCE_MILLIS = 40;

    private static final int HABIT_MILLIS = 400;

    /** A press of the left or the right button, as xterm's SGR mode reports it. */
    private static final Pattern CLICK = Pattern.compile("<([02]);(\\d{1,4});(\\d{1,4})M");

    private final NonBlockingReader in;
    private long enterIgnoredUntil = System.nanoTime();
    private long lineIgnoredUntil = System.nanoTime();
    private Duration pause = Duration.ZERO;

    Keyboard(NonBlockingReader in) {
        this.in = in;
    }

    Key read(long millis) {
        try {
            Key key = decode(in.read(Math.max(1, millis)));
            if (System.nanoTime() - lineIgnoredUntil < 0
                    && key.name() != Key.Name.END_OF_INPUT
                    && key.name() != Key.Name.NONE) {
                ignoreLine(key.name() == Key.Name.ENTER ? Duration.ZERO : pause);
                return Key.of(Key.Name.NONE);
            }
            boolean habit = key.name() == Key.Name.ENTER && System.nanoTime() - enterIgnoredUntil < 0;
            if (key.name() != Key.Name.NONE) {
                enterIgnoredUntil = System.nanoTime();
            }
            return habit ? Key.of(Key.Name.NONE) : key;
        } catch (IOException e) {
            return Key.of(Key.Name.END_OF_INPUT);
        }
    }

    /** Drops the rest of a line that was cut short, up to its end or a pause of this length. */
    void ignoreLine(Duration grace) {
        pause = grace;
        lineIgnoredUntil = System.nanoTime() + grace.toNanos();
    }

    /** An Enter that follows from habit or by a slip must not answer the next prompt. */
    void ignoreEnter() {
        enterIgnoredUntil = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(HABIT_MILLIS);
    }

    private Key decode(int c) throws IOException {
        if (c >= ' ' && !Character.isISOControl(c)) {
            String text = String.valueOf((char) c);
            return new Key(Key.Name.TEXT, Character.isHighSurrogate((char) c) ? text + (char) in.read() : text);
        }
        if (c == 0x1B) {
            return sequence();
        }
        return Key.of(
                switch (c) {
                    case NonBlockingReader.EOF, 'D' - '@' -> Key.Name.END_OF_INPUT;
                    case '\r', '\n' -> Key.Name.ENTER;
                    case 0x7F, '\b' -> Key.Name.BACKSPACE;
                    case '\t' -> Key.Name.TAB;
                    case 'A' - '@' -> Key.Name.HOME;
                    case 'E' - '@' -> Key.Name.END;
                    case 'B' - '@' -> Key.Name.LEFT;
                    case 'F' - '@' -> Key.Name.RIGHT;
                    case 'W' - '@' -> Key.Name.DELETE_WORD;
                    case 'U' - '@' -> Key.Name.DELETE_TO_START;
                    case 'K' - '@' -> Key.Name.DELETE_TO_END;

                    default -> Key.Name.NONE;
                });
    }

    private Key sequence() throws IOException {
        int next = in.peek(SEQUENCE_MILLIS);
        if (next != '[' && next != 'O') {
            return Key.of(Key.Name.ESCAPE);
        }
        in.read();
        StringBuilder body = new StringBuilder();
        for (int c = 0; c >= 0 && c < '@'; body.append((char) c)) {
            c = in.read(SEQUENCE_MILLIS);
        }
        Matcher click = CLICK.matcher(body);
        if (click.matches()) {
            return new Key(
                    click.group(1).equals("0") ? Key.Name.CLICK : Key.Name.RIGHT_CLICK,
                    "",
                    Integer.parseInt(click.group(2)) - 1,
                    Integer.parseInt(click.group(3)) - 1);
        }
        return Key.of(
                switch (body.toString()) {
                    case "A" -> Key.Name.UP;
                    case "B" -> Key.Name.DOWN;
                    case "C" -> Key.Name.RIGHT;
                    case "D" -> Key.Name.LEFT;
                    case "H", "1~", "7~" -> Key.Name.HOME;
                    case "F", "4~", "8~" -> Key.Name.END;
                    case "3~" -> Key.Name.DELETE;
                    case "5~" -> Key.Name.PAGE_UP;
                    case "6~" -> Key.Name.PAGE_DOWN;
                    case "M" -> Key.Name.ENTER;
                    default -> Key.Name.NONE;
                });
    }
}
