package dev.parlor.engine.text;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UProperty;
import java.util.ArrayList;
import java.util.List;

/** Lines up rows of text. */
public final class TextColumns {
    private TextColumns() {}

    /** Returns one printable line for each row, with two spaces between columns. Rows may differ in length. */
    public static List<String> align(List<List<String>> rows) {

        List<Integer> widths = new ArrayList<>();
        for (List<String> row : rows) {
            for (int column = 0; column < row.size(); column++) {
                if (column == widths.size()) {
                    widths.add(0);
                }
                widths.set(column, Math.max(widths.get(column), width(SafeText.line(row.get(column)))));
            }
        }
        List<String> lines = new ArrayList<>();
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < row.size(); column++) {
                line.append(pad(SafeText.line(row.get(column)), widths.get(column) + 2));
            }
            lines.add(line.toString().stripTrailing());
        }
        return lines;
    }

    /** Breaks a line into lines of at most so many cells, at spaces where it can. */
    public static List<String> wrap(String text, int cells) {
        List<String> lines = new ArrayList<>();
        String rest = text.strip();
        for (int end = fitting(rest, cells); end < rest.length(); end = fitting(rest, cells)) {
            int space = rest.lastIndexOf(' ', end);
            int cut = space > 0 ? space : Math.max(end, rest.offsetByCodePoints(0, 1));
            lines.add(rest.substring(0, cut));
            rest = rest.substring(cut).strip();
        }
        lines.add(rest);
        return lines;
    }

    /** Returns how many chars from the start fit in so many cells. An accent stays with its letter. */
    public static int fitting(String text, int cells) {
        int end = 0;
        for (int used = 0; end < text.length(); end = text.offsetByCodePoints(end, 1)) {
            used += width(text.codePointAt(end));
            if (used > cells) {
                break;
            }
        }
        return end;
    }

    static String pad(String text, int width) {
        return text + " ".repeat(Math.max(0, width - width(text)));
    }

    /** Returns the cells that a terminal gives the text: none for an accent, and two for East Asian letters and emoji. */
    public static int width(String text) {
        return text.codePoints().map(TextColumns::width).sum();
    }

    public static int width(int c) {
        int type = Character.getType(c);
        if (type == Character.NON_SPACING_MARK || type == Character.FORMAT) {
            return 0;
        }
        int kind = c < 0x1100
                ? UCharacter.EastAsianWidth.NARROW
                : UCharacter.getIntPropertyValue(c, UProperty.EAST_ASIAN_WIDTH);
        return kind == UCharacter.EastAsianWidth.WIDE || kind == UCharacter.EastAsianWidth.FULLWIDTH ? 2 : 1;
    }
}
