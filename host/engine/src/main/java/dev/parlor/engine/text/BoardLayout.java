package dev.parlor.engine.text;

import static java.util.stream.Collectors.joining;

import dev.parlor.api.Board;
import dev.parlor.api.Cell;
import dev.parlor.api.Tile;
import dev.parlor.wording.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A board in a terminal's characters. Signs alone tell its styles apart, so colour is free to repeat them. */
public final class BoardLayout {
    private static final List<Tile.Style> EXPLAINED =
            List.of(Tile.Style.RIGHT, Tile.Style.NEAR, Tile.Style.ABSENT, Tile.Style.WRONG);

    private static final int NARROW = 3;
    private static final int CARDS_WIDTH = 72;
    private static final int WIDEST_CARD = 24;

    private final Board board;
    private final int width;
    private final boolean cards;

    public BoardLayout(Board board) {
        this.board = board;
        this.cards = board.hasCards();

        this.width = cards
                ? Math.max(2 * NARROW, Math.min(WIDEST_CARD, CARDS_WIDTH / board.columns() - 1))
                : board.tiles().mapToInt(BoardLayout::room).max().orElseThrow();
    }

    /** Returns how many lines a row takes, which is more than one where a card's words are broken. */
    public int height(int row) {
        return board.rows().get(row).stream()
                .mapToInt(tile -> inside(tile).size())
                .max()
                .orElseThrow();
    }

    /** Returns one line of a tile, as wide as every other. Its signs stand at the edges. */
    public String tile(Cell cell, int line) {
        Tile tile = board.tile(cell);
        String signs = tile.toString();
        List<String> lines = inside(tile);
        String inside = line < lines.size() ? lines.get(line) : "";
        int spare = Math.max(0, width - 2 - TextColumns.width(inside));
        String fill =
                tile.style() == Tile.Style.COVERED || tile.style() == Tile.Style.BLOCKED ? signs.substring(0, 1) : " ";
        return signs.charAt(0)
                + fill.repeat(spare - spare / 2)
                + inside
                + fill.repeat(spare / 2)
                + signs.charAt(signs.length() - 1);
    }

    /** Returns what stands to the right of a tile: its mark, and the side of a box. */
    public String after(Cell cell) {
        return (board.standsOut(cell) ? "*" : !cards && width(board.tile(cell)) > width ? "" : " ")
                + (endsBox(cell.column()) ? "| " : "");
    }

    /** Returns what stands to the left of a row. */
    public String before(int row, int line) {
        return !board.hasAxes() ? "" : line > 0 ? "   " : (row < 9 ? " " : "") + (row + 1) + " ";
    }

    /** Returns the columns' letters, if it has axes. */
    public Optional<String> letters() {
        StringBuilder line = new StringBuilder("   ");
        for (int column = 0; column < board.columns(); column++) {
            line.append(
                    TextColumns.pad(" ".repeat(width / 2) + (char) ('a' + column), width + (endsBox(column) ? 3 : 1)));
        }
        return Optional.of(line.toString().stripTrailing()).filter(any -> board.hasAxes());
    }

    /** Returns the line under a row that ends a box. */
    public Optional<String> rule(int row) {
        if ((row + 1) % board.boxRows() != 0 || row + 1 == board.rows().size()) {
            return Optional.empty();
        }
        StringBuilder line = new StringBuilder(" ".repeat(before(row, 0).length()));
        for (int column = 0; column < board.columns(); column++) {
            line.append("-".repeat(width + 1)).append(endsBox(column) ? "+-" : "");
        }
        return Optional.of(line.toString());
    }

    /** Says what the signs of the verdicts on it mean, if it has any. */
    public Optional<String> legend(Language reader) {
        String legend = EXPLAINED.stream()
                .filter(style -> board.tiles().anyMatch(tile -> tile.style() == style))
                .map(style -> Tile.of("?").in(style) + " " + reader.words("tile." + style))
                .collect(joining("   "));
        return Optional.of(legend).filter(text -> !text.isEmpty());
    }

    /** Returns the board as line mode prints it. */
    List<String> lines(Language reader) {
        List<String> lines = new ArrayList<>();
        letters().ifPresent(lines::add);
        for (int row = 0; row < board.rows().size(); row++) {
            for (int part = 0; part < height(row); part++) {
                StringBuilder line = new StringBuilder(before(row, part));
                for (int column = 0; column < board.columns(); column++) {
                    line.append(tile(Cell.at(row, column), part)).append(after(Cell.at(row, column)));
                }
                lines.add(line.toString().stripTrailing());
            }
            rule(row).ifPresent(lines::add);
        }
        legend(reader).ifPresent(lines::add);
        return lines;
    }

    /** An emoji takes the gap after its tile, so that a board does not grow when the first one appears. */
    private static int room(Tile tile) {
        String face = tile.face();
        boolean bare = !tile.isMarked() && tile.corner().isEmpty() && tile.group() == 0;
        return width(tile) == NARROW + 1 && bare && face.codePointCount(0, face.length()) == 1 ? NARROW : width(tile);
    }

    private static int width(Tile tile) {
        return TextColumns.width(SafeText.line(tile.toString()));
    }

    private boolean endsBox(int column) {
        return (column + 1) % board.boxColumns() == 0 && column + 1 < board.columns();
    }

    private List<String> inside(Tile tile) {
        String text = SafeText.line(tile.toString());
        String inside = text.substring(1, text.length() - 1);
        return cards ? TextColumns.wrap(inside, width - 2) : List.of(inside);
    }

    /** Returns the face of a die, with its signs unless it is plain. */
    public static String die(Tile tile) {
        return SafeText.line(tile.toString()).strip();
    }
}
