package dev.parlor.api;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A place on a {@link Board}. Rows and columns count from 0, at the top left. */
public final class Cell {
    /** Columns are named a to z. */
    static final int LONGEST_SIDE = 26;

    private final int row;
    private final int column;

    private Cell(int row, int column) {
        this.row = row;
        this.column = column;
    }

    /** The cell in this row and column, which need not be on any board. */
    public static Cell at(int row, int column) {
        return new Cell(row, column);
    }

    /** Returns the cells of a board of this size, row by row, in a new list that may be changed. */
    public static List<Cell> all(int rows, int columns) {
        List<Cell> cells = new ArrayList<>();
        for (int i = 0; i < rows * columns; i++) {
            cells.add(at(i / columns, i % columns));
        }
        return cells;
    }

    /** Returns its row. */
    public int row() {
        return row;
    }

    /** Returns its column. */
    public int column() {
        return column;
    }

    /** Returns the cell so many rows down and columns to the right. */
    public Cell plus(int rows, int columns) {
        return at(row + rows, column + columns);
    }

    /** Returns whether another cell shares a side or a corner with this one. */
    public boolean touches(Cell other) {
        return Math.max(Math.abs(row - other.row), Math.abs(column - other.column)) == 1;
    }

    /** Returns the cells from this one to another, across, down or slanting, or none if no such line joins them. */
    public List<Cell> lineTo(Cell end) {
        int down = end.row - row;
        int across = end.column - column;
        int steps = Math.max(Math.abs(down), Math.abs(across));
        if (down != 0 && across != 0 && Math.abs(down) != Math.abs(across)) {
            return List.of();
        }
        return IntStream.rangeClosed(0, steps)
                .mapToObj(step -> plus(step * Integer.signum(down), step * Integer.signum(across)))
                .toList();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Cell cell && cell.row == row && cell.column == column;
    }

    @Override
    public int hashCode() {
        return 31 * row + column;
    }

    /** Returns what a player types for it: {@code a1} is the top left, and {@code b1} is beside it. */
    @Override
    public String toString() {
        return row >= 0 && column >= 0 && column < LONGEST_SIDE
                ? Character.toString('a' + column) + (row + 1)
                : "(" + row + ", " + column + ")";
    }
}
