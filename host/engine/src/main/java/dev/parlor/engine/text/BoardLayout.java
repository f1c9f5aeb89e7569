package dev.parlor.engine.text;

import static java.util.stream.Collectors.joining;

import dev.parlor.api.Board;
import dev.parlor.api.Cell;
import dev.parlor.api.Tile;
import dev.parlor.wording.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A board in a terminal's characters. Signs alone tell its styles apart, so colour is free to repeat them. */
public final class BoardLayout {
    private static final List<Tile.Style> EXPLAINED =
            List.of(Tile.Style.RIGHT, Tile.Style.NEAR, Tile.Style.ABSENT, Tile.Style.WRONG);

    private static final int NARROW = 3;

    private final Board board;
    private final int width;

    public BoardLayout(Board board) {
        this.board = board;
        // An emoji takes the gap after its tile, so that a board does not grow when the first one appears.
        this.width = tiles().mapToInt(tile -> width(tile) == NARROW + 1 && !tile.isMarked() ? NARROW : width(tile))
                .max()
                .orElseThrow();
    }

    /** Returns a tile as wide as every other. Its signs stand at the edges. */
    public String tile(Cell cell) {
        String text = SafeText.line(board.tile(cell).toString());
        int spare = Math.max(0, width - TextColumns.width(text));
        String fill = board.tile(cell).style() == Tile.Style.COVERED ? "#" : " ";
        int end = text.length() - 1;
        return text.charAt(0)
                + fill.repeat(spare - spare / 2)
                + text.substring(1, end)
                + fill.repeat(spare / 2)
                + text.charAt(end);
    }

    /** Returns what stands to the right of a tile: its mark, and the side of a box. */
    public String after(Cell cell) {
        return (board.tile(cell).isMarked() ? "*" : width(board.tile(cell)) > width ? "" : " ")
                + (endsBox(cell.column()) ? "| " : "");
    }

    /** Returns what stands to the left of a row. */
    public String before(int row) {
        return !board.hasAxes() ? "" : (row < 9 ? " " : "") + (row + 1) + " ";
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
        StringBuilder line = new StringBuilder(" ".repeat(before(row).length()));
        for (int column = 0; column < board.columns(); column++) {
            line.append("-".repeat(width + 1)).append(endsBox(column) ? "+-" : "");
        }
        return Optional.of(line.toString());
    }

    /** Says what the signs of the verdicts on it mean, if it has any. */
    public Optional<String> legend(Language reader) {
        String legend = EXPLAINED.stream()
                .filter(style -> tiles().anyMatch(tile -> tile.style() == style))
                .map(style -> Tile.of("?").in(style) + " " + reader.words("tile." + style))
                .collect(joining("   "));
        return Optional.of(legend).filter(text -> !text.isEmpty());
    }

    /** Returns the board as line mode prints it. */
    List<String> lines(Language reader) {
        List<String> lines = new ArrayList<>();
        letters().ifPresent(lines::add);
        for (int row = 0; row < board.rows().size(); row++) {
            StringBuilder line = new StringBuilder(before(row));
            for (int column = 0; column < board.columns(); column++) {
                line.append(tile(Cell.at(row, column))).append(after(Cell.at(row, column)));
            }
            lines.add(line.toString().stripTrailing());
            rule(row).ifPresent(lines::add);
        }
        legend(reader).ifPresent(lines::add);
        return lines;
    }

    private static int width(Tile tile) {
        return TextColumns.width(SafeText.line(tile.toString()));
    }

    private boolean endsBox(int column) {
        return (column + 1) % board.boxColumns() == 0 && column + 1 < board.columns();
    }

    private Stream<Tile> tiles() {
        return board.rows().stream().flatMap(List::stream);
    }
}
