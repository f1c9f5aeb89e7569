package dev.parlor.web.view;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.partitioningBy;
import static java.util.stream.Collectors.toSet;

import dev.parlor.api.Board;
import dev.parlor.api.Cell;
import dev.parlor.api.Tile;
import dev.parlor.api.data.Control;
import dev.parlor.engine.match.CellReplies;
import dev.parlor.engine.text.TextColumns;
import dev.parlor.wording.Language;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A board as a page shows it.
 *
 * @param prompt the control that is open, if this is the board that it is answered on
 * @param path that of the page, under which its pictures are found
 */
public record BoardView(Board board, Optional<Control> prompt, String path) {

    public List<Cell> row(int row) {
        return IntStream.range(0, board.columns())
                .mapToObj(column -> Cell.at(row, column))
                .toList();
    }

    /** Returns what a tap does, as scripts know it, or null if that is nothing. */
    public @Nullable String picks() {
        Control open = prompt.orElse(null);
        return open instanceof Control.CellPick
                ? "cell"
                : open instanceof Control.Cells cells
                        ? (cells.straight() ? "line" : "several")
                        : open instanceof Control.Tracing ? "trace" : null;
    }

    /** Returns the reply or the part of one that a tap on a cell gives, or null if it gives none. */
    public @Nullable String reply(Cell cell) {
        Control open = prompt.orElse(null);
        if (open instanceof Control.CellPick pick) {
            return CellReplies.target(pick, cell)
                    .map(target -> CellReplies.typed(pick, target, 0))
                    .orElse(null);
        }
        boolean allowed = open instanceof Control.Cells cells
                ? cells.allowed().contains(cell)
                : open instanceof Control.Tracing && board.tile(cell).style() != Tile.Style.BLOCKED;
        return allowed ? cell.toString() : null;
    }

    /** Returns the cells that can be picked although they look like one that cannot, and so need a sign. */
    public Set<Cell> offered() {
        Map<Boolean, List<Cell>> open = board.cells().stream().collect(partitioningBy(cell -> reply(cell) != null));
        Set<String> barred = requireNonNull(open.get(false)).stream()
                .map(cell -> board.tile(cell).toString())
                .collect(toSet());
        boolean byColumn = prompt.orElse(null) instanceof Control.CellPick pick && pick.byColumn();
        return requireNonNull(open.get(true)).stream()
                .filter(cell -> !byColumn && barred.contains(board.tile(cell).toString()))
                .collect(toSet());
    }

    public String classes() {
        return "cells" + (board.isDice() ? " dice" : board.hasAxes() ? "" : " loose")
                + (board.hasCards() ? " wide-cells" : "");
    }

    public String classes(Cell cell) {
        return classes(board.tile(cell))
                + (cell.column() > 0 && cell.column() % board.boxColumns() == 0 ? " box-left" : "")
                + (cell.row() > 0 && cell.row() % board.boxRows() == 0 ? " box-top" : "");
    }

    public String label(Cell cell, Language reader) {
        Tile tile = board.tile(cell);
        return reader.words(
                "web.cell", label(tile.marked(board.standsOut(cell)), reader), cell.row() + 1, cell.column() + 1);
    }

    /** Returns whether the reply is typed into the board. */
    public boolean takesLetters() {
        return board.tiles().anyMatch(tile -> tile.style() == Tile.Style.INPUT);
    }

    public static String classes(Tile tile) {
        return "is-" + tile.style().name().toLowerCase(Locale.ROOT)
                + " length" + Math.min(3, TextColumns.width(tile.face()))
                + (tile.group() > 0 ? " grouped hue" + (tile.group() - 1) : "")
                + (tile.isMarked() ? " marked" : "");
    }

    public static String label(Tile tile, Language reader) {
        return Stream.of(
                        tile.corner().isEmpty() ? "" : reader.words("tile.corner", tile.corner()),
                        tile.face(),
                        tile.style() == Tile.Style.PLAIN && !tile.face().isEmpty()
                                ? ""
                                : reader.words("tile." + tile.style()),
                        tile.group() > 0 ? reader.words("tile.group", tile.group()) : "",
                        tile.isMarked() ? reader.words("tile.marked") : "")
                .filter(part -> !part.isEmpty())
                .collect(joining(" "));
    }

    /** Returns the corners of a line through the middles of some cells. A line of one cell is a dot. */
    public static String points(List<Cell> cells) {
        return Stream.concat(cells.stream().limit(1), cells.stream())
                .map(cell -> cell.column() + ".5," + cell.row() + ".5")
                .collect(joining(" "));
    }
}
