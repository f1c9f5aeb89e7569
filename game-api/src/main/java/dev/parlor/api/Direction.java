package dev.parlor.api;

/** One of the four ways across a board, as {@link Prompt#direction} asks for it. */
public enum Direction {
    /** Towards row 0. */
    UP(-1, 0),
    /** Towards the last row. */
    DOWN(1, 0),
    /** Towards column 0. */
    LEFT(0, -1),
    /** Towards the last column. */
    RIGHT(0, 1);

    private final int rows;
    private final int columns;

    Direction(int rows, int columns) {
        this.rows = rows;
        this.columns = columns;
    }

    /** Returns the cell one step this way, which need not be on any board. */
    public Cell from(Cell cell) {
        return cell.plus(rows, columns);
    }
}
