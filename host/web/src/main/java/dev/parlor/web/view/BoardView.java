package dev.parlor.web.view;

import static java.util.stream.Collectors.toSet;

import dev.parlor.api.Board;
import dev.parlor.api.Cell;
import dev.parlor.api.Tile;
import dev.parlor.api.data.Control;
import dev.parlor.engine.match.CellReplies;
import dev.parlor.engine.text.TextColumns;
import dev.parlor.wording.Language;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A board as a page shows it.
 *
 * @param prompt the one that is open, if it asks for a cell of this board
 */
public record BoardView(Board board, Optional<Control.CellPick> prompt) {

    public List<Cell> row(int row) {
        return IntStream.range(0, board.columns())
                .mapToObj(column -> Cell.at(row, column))
                .toList();
    }

    /** Returns the reply that a tap on a cell gives, or null if it gives none. */
    public @Nullable String reply(Cell cell) {
        return prompt.flatMap(open -> CellReplies.target(open, cell).map(target -> CellReplies.typed(open, target, 0)))
                .orElse(null);
    }

    /** Returns the cells that can be picked although they look like one that cannot, and so need a sign. */
    public Set<Cell> offered() {
        Set<Cell> open = new HashSet<>(prompt.filter(asked -> !asked.byColumn())
                .map(Control.CellPick::allowed)
                .orElse(List.of()));
        Set<String> barred = Cell.all(board.rows().size(), board.columns()).stream()
                .filter(cell -> !open.contains(cell))
                .map(cell -> label(board.tile(cell), Language.ROOT))
                .collect(toSet());
        open.removeIf(cell -> !board.contains(cell) || !barred.contains(label(board.tile(cell), Language.ROOT)));
        return open;
    }

    public String classes(Cell cell) {
        Tile tile = board.tile(cell);
        return classes(tile)
                + (cell.column() > 0 && cell.column() % board.boxColumns() == 0 ? " box-left" : "")
                + (cell.row() > 0 && cell.row() % board.boxRows() == 0 ? " box-top" : "");
    }

    public String label(Cell cell, Language reader) {
        return reader.words("web.cell", label(board.tile(cell), reader), cell.row() + 1, cell.column() + 1);
    }

    /** Returns whether the reply is typed into the board. */
    public boolean takesLetters() {
        return board.rows().stream().flatMap(List::stream).anyMatch(tile -> tile.style() == Tile.Style.INPUT);
    }

    public static String classes(Tile tile) {
        int length = Math.min(4, TextColumns.width(tile.face()));
        return "is-" + tile.style().name().toLowerCase(Locale.ROOT) + " length" + length
                + (tile.isMarked() ? " marked" : "");
    }

    public static String label(Tile tile, Language reader) {
        String style =
                tile.style() == Tile.Style.PLAIN && !tile.face().isEmpty() ? "" : reader.words("tile." + tile.style());
        return (tile.face() + " " + style + " " + (tile.isMarked() ? reader.words("tile.marked") : "")).strip();
    }
}
