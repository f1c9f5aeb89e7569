package dev.parlor.terminal.screen;

import dev.parlor.engine.text.TextColumns;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;

/** Fits text to a terminal's cells, of which a letter takes none, one or two. */
final class Cells {
    private Cells() {}

    static int width(String text) {
        return TextColumns.width(text);
    }

    /** Returns the width of the widest, or 0. */
    static int widest(Stream<String> texts) {
        return texts.mapToInt(Cells::width).max().orElse(0);
    }

    /** Pads the text to a width, or cuts it short with dots. */
    static String fit(String text, int cells) {
        String shown = width(text) <= cells
                ? text
                : text.substring(0, TextColumns.fitting(text, cells - 2)) + ".".repeat(Math.max(0, Math.min(2, cells)));
        return shown + " ".repeat(Math.max(0, cells - width(shown)));
    }

    static String centre(String text, int cells) {
        return fit(" ".repeat(Math.max(0, (cells - width(text)) / 2)) + text, cells);
    }

    /** Breaks text without control characters into lines, at spaces where it can. An indented line hangs. */
    static List<AttributedString> wrap(String text, int cells, AttributedStyle style) {
        List<AttributedString> lines = new ArrayList<>();
        for (String paragraph : text.split("\n", -1)) {
            String rest = paragraph;
            String indent = cells > 20 && paragraph.startsWith("  ") ? "    " : "";
            for (int end = TextColumns.fitting(rest, cells);
                    end < rest.length();
                    end = TextColumns.fitting(rest, cells)) {
                int space = rest.lastIndexOf(' ', end);
                int cut = space > end / 2 ? space : Math.max(end, rest.offsetByCodePoints(0, 1));
                lines.add(new AttributedString(rest.substring(0, cut), style));
                rest = rest.substring(cut).isBlank()
                        ? ""
                        : indent + rest.substring(cut).stripLeading();
            }
            lines.add(new AttributedString(rest, style));
        }
        return lines;
    }

    static AttributedString join(AttributedString... parts) {
        return AttributedString.join(AttributedString.EMPTY, parts);
    }

    static AttributedString text(String text, AttributedStyle style) {
        return new AttributedString(text, style);
    }

    static AttributedString spaces(int count) {
        return new AttributedString(" ".repeat(Math.max(0, count)));
    }
}
