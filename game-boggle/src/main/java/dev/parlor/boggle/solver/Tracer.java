package dev.parlor.boggle.solver;

/**
 * Looks for one path for one word. It starts from the end of the word that has fewer places to be, and steps first to
 * the neighbour with the fewest free neighbours (Warnsdorff's rule), so that a long path strands no cells.
 */
final class Tracer {
    private static final int NONE = -1;

    private final DiceBoard board;
    private final Effort effort;
    private final int[][] neighbours;
    private final int[] rowOf;
    private final long[] columnBit;
    private final int[] freeNeighbours;
    private final boolean[] used;

    /** For each tile of the path, a bit for each neighbour that has been tried next. */
    private final int[] tried;

    Tracer(DiceBoard board, Effort effort) {
        this.board = board;
        this.effort = effort;
        neighbours = new int[board.cells()][];
        rowOf = new int[board.cells()];
        columnBit = new long[board.cells()];
        freeNeighbours = new int[board.cells()];
        used = new boolean[board.cells()];
        tried = new int[board.cells()];
        for (int cell = 0; cell < board.cells(); cell++) {
            neighbours[cell] = board.neighbours(cell);
            freeNeighbours[cell] = neighbours[cell].length;
            rowOf[cell] = cell / board.columns();
            columnBit[cell] = 1L << (cell % board.columns());
        }
    }

    /** Fills the path with different cells, each in the set allowed for its tile, or returns false. */
    boolean trace(long[][] allowed, int[] path) {
        int last = path.length - 1;
        boolean backwards = count(allowed[last]) < count(allowed[0]);
        long[] starts = allowed[backwards ? last : 0];
        for (int row = 0; row < starts.length; row++) {
            for (long columns = starts[row]; columns != 0; columns &= columns - 1) {
                int cell = row * board.columns() + Long.numberOfTrailingZeros(columns);
                if (traceFrom(cell, allowed, path, backwards)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean traceFrom(int start, long[][] allowed, int[] path, boolean backwards) {
        int first = backwards ? path.length - 1 : 0;
        int last = path.length - 1 - first;
        int direction = backwards ? -1 : 1;
        int tile = first;
        enter(path, tile, start);
        while (tile != last) {
            int next = nextCell(tile, path[tile], allowed[tile + direction]);
            if (next != NONE) {
                tile += direction;
                enter(path, tile, next);
            } else {
                mark(path[tile], false);
                if (tile == first) {
                    return false;
                }
                tile -= direction;
            }
        }
        for (int cell : path) {
            mark(cell, false);
        }
        return true;
    }

    private int nextCell(int tile, int cell, long[] allowed) {
        int[] around = neighbours[cell];
        effort.spend(around.length);
        int best = NONE;
        for (int side = 0; side < around.length; side++) {
            int next = around[side];
            boolean open =
                    (tried[tile] >> side & 1) == 0 && !used[next] && (allowed[rowOf[next]] & columnBit[next]) != 0;
            if (open && (best == NONE || freeNeighbours[next] < freeNeighbours[around[best]])) {
                best = side;
            }
        }
        if (best == NONE) {
            return NONE;
        }
        tried[tile] |= 1 << best;
        return around[best];
    }

    private void enter(int[] path, int tile, int cell) {
        path[tile] = cell;
        tried[tile] = 0;
        mark(cell, true);
    }

    private void mark(int cell, boolean inUse) {
        effort.spend(neighbours[cell].length);
        used[cell] = inUse;
        for (int next : neighbours[cell]) {
            freeNeighbours[next] += inUse ? -1 : 1;
        }
    }

    private static int count(long[] cells) {
        int count = 0;
        for (long row : cells) {
            count += Long.bitCount(row);
        }
        return count;
    }
}
