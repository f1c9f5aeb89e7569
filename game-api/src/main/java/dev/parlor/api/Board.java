package dev.parlor.api;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A rectangle of tiles for {@link Screen#withBoard}, on which cells are picked and words are traced. */
public final class Board {
    private final List<List<Tile>> rows;
    private boolean axes = true;
    private boolean dice;
    private int boxRows;
    private int boxColumns;
    private List<List<Cell>> paths = List.of();

    private Board(List<List<Tile>> rows) {
        this.rows = rows;
        this.boxRows = rows.size();
        this.boxColumns = columns();
    }

    /** Asks for each cell's tile, at once. A side has at most 26 cells, and 16 is the most that suits a phone. */
    public static Board of(int rows, int columns, Function<Cell, Tile> tiles) {
        Require.that(
                Math.min(rows, columns) >= 1 && Math.max(rows, columns) <= Cell.LONGEST_SIDE,
                "A board cannot have " + rows + " rows and " + columns + " columns");
        List<Tile> all = new ArrayList<>();
        for (Cell cell : Cell.all(rows, columns)) {
            all.add(requireNonNull(tiles.apply(cell), "there is no tile for " + cell));
        }
        List<List<Tile>> lines = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            lines.add(List.copyOf(all.subList(row * columns, (row + 1) * columns)));
        }
        return new Board(List.copyOf(lines));
    }

    /** Has a terminal leave out the names of its rows and columns, as for one that is only looked at. */
    public Board withoutAxes() {
        Board copy = copy();
        copy.axes = false;
        return copy;
    }

    /** Shows its tiles as dice in a tray, without axes, as {@link Screen#withGrid} does. */
    public Board asDice() {
        Board copy = withoutAxes();
        copy.dice = true;
        return copy;
    }

    /** Draws one more line through some cells, such as those of a word that was found. */
    public Board withPath(List<Cell> cells) {
        cells.forEach(cell -> Require.that(contains(cell), "The cell " + cell + " is not on the board"));
        Board copy = copy();
        copy.paths = cells.isEmpty()
                ? paths
                : Stream.concat(paths.stream(), Stream.of(List.copyOf(cells))).toList();
        return copy;
    }

    /** Sets it out in boxes of this size, as a sudoku is. */
    public Board inBoxes(int rowsEach, int columnsEach) {
        Require.that(Math.min(rowsEach, columnsEach) >= 1, "A box needs at least one cell");
        Board copy = copy();
        copy.boxRows = rowsEach;
        copy.boxColumns = columnsEach;
        return copy;
    }

    /** Returns the tiles, row by row. */
    public List<List<Tile>> rows() {
        return rows;
    }

    /** Returns how many columns it has. */
    public int columns() {
        return rows.get(0).size();
    }

    /** Returns whether a cell is on it. */
    public boolean contains(Cell cell) {
        return cell.row() >= 0 && cell.row() < rows.size() && cell.column() >= 0 && cell.column() < columns();
    }

    /** Returns the tile of a cell. */
    public Tile tile(Cell cell) {
        return rows.get(cell.row()).get(cell.column());
    }

    /** Returns its cells, row by row. */
    public List<Cell> cells() {
        return Cell.all(rows.size(), columns());
    }

    /** Returns its tiles, row by row. */
    public Stream<Tile> tiles() {
        return rows.stream().flatMap(List::stream);
    }

    /** Returns the lines that are drawn on it. */
    public List<List<Cell>> paths() {
        return paths;
    }

    /** Returns whether a cell is marked, or lies on a path. */
    public boolean standsOut(Cell cell) {
        return tile(cell).isMarked() || paths.stream().anyMatch(path -> path.contains(cell));
    }

    /** Returns whether its tiles are shown as dice. */
    public boolean isDice() {
        return dice;
    }

    /** Returns whether its cells are wide, because one holds a card. */
    public boolean hasCards() {
        return !dice && tiles().anyMatch(Tile::isCard);
    }

    /** Returns whether a terminal names its rows and columns. */
    public boolean hasAxes() {
        return axes;
    }

    /** Returns how many rows a box has, which is all of them unless set. */
    public int boxRows() {
        return boxRows;
    }

    /** Returns how many columns a box has, which is all of them unless set. */
    public int boxColumns() {
        return boxColumns;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Board board && board.parts().equals(parts());
    }

    @Override
    public int hashCode() {
        return parts().hashCode();
    }

    private List<Object> parts() {
        return List.of(rows, axes, dice, boxRows, boxColumns, paths);
    }

    private Board copy() {
        Board copy = new Board(rows);
        copy.axes = axes;
        copy.dice = dice;
        copy.boxRows = boxRows;
        copy.boxColumns = boxColumns;
        copy.paths = paths;
        return copy;
    }
}
