package dev.parlor.terminal.screen;

import dev.parlor.engine.match.OpenPrompt;
import dev.parlor.engine.text.SafeText;
import dev.parlor.engine.text.TextColumns;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One line being typed. JLine's own editor owns the screen and blocks, so it cannot sit under a ticking panel. */
final class LineEditor {
    private static final Pattern LETTER = Pattern.compile("\\X");

    private final StringBuilder text;
    private int cursor;

    /** The part of the line that fits, and the cursor's cell in it. */
    record View(String text, int cursor) {}

    LineEditor(String start) {
        text = new StringBuilder(start);
        cursor = start.length();
    }

    String text() {
        return text.toString();
    }

    void press(Key key) {
        switch (key.name()) {
            case TEXT -> {
                // One more than a reply may have, so that an overlong one is refused and not cut.
                if (text.codePointCount(0, text.length()) <= OpenPrompt.LONGEST_REPLY) {
                    text.insert(cursor, key.text());
                    cursor += key.text().length();
                }
            }
            case LEFT -> cursor = before();
            case RIGHT -> cursor = after();
            case HOME -> cursor = 0;
            case END -> cursor = text.length();
            case BACKSPACE -> delete(before(), cursor);
            case DELETE, END_OF_INPUT -> delete(cursor, after());
            case DELETE_WORD -> delete(text.substring(0, cursor).stripTrailing().lastIndexOf(' ') + 1, cursor);
            case DELETE_TO_START -> delete(0, cursor);
            case DELETE_TO_END -> delete(cursor, text.length());
            default -> {}
        }
    }

    View view(int cells, boolean masked) {
        String left = shown(text.substring(0, cursor), masked);
        int overflow = Cells.width(left) - cells + 1;
        left = overflow > 0 ? left.substring(TextColumns.fitting(left, overflow + 1)) : left;
        return new View(left + shown(text.substring(cursor), masked), Cells.width(left));
    }

    private static String shown(String part, boolean masked) {
        return masked ? "*".repeat(part.codePointCount(0, part.length())) : SafeText.line(part);
    }

    private void delete(int from, int to) {
        text.delete(from, to);
        cursor = from;
    }

    private int before() {
        int start = 0;
        for (Matcher letter = LETTER.matcher(text).region(0, cursor); letter.find(); ) {
            start = letter.start();
        }
        return start;
    }

    private int after() {
        Matcher letter = LETTER.matcher(text).region(cursor, text.length());
        return letter.find() ? letter.end() : cursor;
    }
}
