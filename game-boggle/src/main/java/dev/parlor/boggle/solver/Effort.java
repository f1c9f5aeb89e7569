package dev.parlor.boggle.solver;

import dev.parlor.api.InputException;

/** Bounds the work on one board. It counts steps, so that a board is refused on every machine or on none. */
final class Effort {
    /** A step is a look at one cell or one row; this many take a couple of seconds. */
    private long stepsLeft = 600_000_000;

    void spend(int steps) {
        stepsLeft -= steps;
        if (stepsLeft < 0) {
            throw new InputException("This board repeats its letters so much that the dictionary's words have too many"
                    + " paths to try. Use a smaller or more varied board, or leave out the longest words.");
        }
    }
}
