package dev.parlor.terminal.screen;

import dev.parlor.api.Tile;
import dev.parlor.api.Tone;
import dev.parlor.wording.Language;
import java.util.List;
import java.util.StringJoiner;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;

/** The styles and signs that a terminal can show, and the language that it speaks. Colour only ever repeats what a sign or a word already says. */
record Theme(boolean colour, boolean unicode, Language reader) {
    static final AttributedStyle PLAIN = AttributedStyle.DEFAULT;
    static final AttributedStyle FAINT = PLAIN.faint();
    static final AttributedStyle BOLD = PLAIN.bold();
    private static final List<Integer> GROUPS = List.of(
            AttributedStyle.RED,
            AttributedStyle.BLUE,
            AttributedStyle.YELLOW,
            AttributedStyle.CYAN,
            AttributedStyle.MAGENTA,
            AttributedStyle.GREEN);

    AttributedStyle accent() {
        return tinted(BOLD, AttributedStyle.CYAN);
    }

    AttributedStyle bar() {
        return tinted(PLAIN.inverse(), AttributedStyle.CYAN);
    }

    AttributedStyle lit() {
        return tinted(BOLD.inverse(), AttributedStyle.GREEN);
    }

    AttributedStyle warning() {
        return tinted(BOLD, AttributedStyle.YELLOW);
    }

    AttributedStyle style(Tone tone) {
        return switch (tone) {
            case PLAIN, NOTE -> PLAIN;
            case RIGHT -> tinted(BOLD, AttributedStyle.GREEN);
            case WRONG -> tinted(BOLD, AttributedStyle.RED);
        };
    }

    AttributedStyle style(Tile tile) {
        if (tile.group() > 0 && tile.style() == Tile.Style.PLAIN) {
            return filled(GROUPS.get(tile.group() - 1));
        }
        return switch (tile.style()) {
            case PLAIN, INPUT -> BOLD;
            case EMPTY, ABSENT, BLOCKED, PENCIL -> FAINT;
            case COVERED -> tinted(PLAIN, AttributedStyle.BLUE);
            case FIXED -> accent();
            case RIGHT -> filled(AttributedStyle.GREEN);
            case NEAR -> filled(AttributedStyle.YELLOW);
            case WRONG -> filled(AttributedStyle.RED);
            case FIRST -> tinted(BOLD, AttributedStyle.RED);
            case SECOND -> tinted(BOLD, AttributedStyle.YELLOW);
        };
    }

    AttributedStyle cursor() {
        return BOLD.inverse();
    }

    /** Returns a tile's text with this terminal's best signs. */
    String face(Tile tile, String text) {
        return switch (tile.style()) {
            case COVERED -> text.replace("#", sign("▒", "#"));
            case BLOCKED -> text.replace("%", sign("░", "%"));
            case FIRST, SECOND ->
                !tile.face().isEmpty()
                        ? text
                        : text.replaceAll("[<>{}]", " ")
                                .replace("X", sign("●", "X"))
                                .replace("O", sign("○", "O"));
            default -> text;
        };
    }

    String mark(Tone tone) {
        return switch (tone) {
            case PLAIN, NOTE -> "";
            case RIGHT -> sign("✓ ", "+ ");
            case WRONG -> sign("✗ ", "x ");
        };
    }

    /** Returns the wording for screens, or the root wording where this terminal cannot show it. */
    String words(String shown, String root) {
        return unicode || shown.chars().allMatch(c -> c < 128) ? shown.replace('\u00A0', ' ') : root;
    }

    String sign(String fancy, String ascii) {
        return unicode ? fancy : ascii;
    }

    AttributedString upright() {
        return Cells.text(sign("│", "|"), FAINT);
    }

    /** The signs are those for the left end, the line, a joint and the right end. */
    AttributedString rule(String fancy, List<Integer> widths) {
        String signs = sign(fancy, "+-++");
        StringJoiner rule = new StringJoiner(signs.substring(2, 3), signs.substring(0, 1), signs.substring(3));
        widths.forEach(cells -> rule.add(signs.substring(1, 2).repeat(cells)));
        return Cells.text(rule.toString(), FAINT);
    }

    private AttributedStyle filled(int tint) {
        return colour ? PLAIN.foreground(AttributedStyle.BLACK).background(tint) : BOLD;
    }

    private AttributedStyle tinted(AttributedStyle style, int tint) {
        return colour ? style.foreground(tint) : style;
    }
}
