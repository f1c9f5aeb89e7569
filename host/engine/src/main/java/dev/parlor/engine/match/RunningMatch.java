package dev.parlor.engine.match;

import dev.parlor.api.InputException;
import dev.parlor.engine.skill.Recall;
import java.util.List;
import java.util.Set;

/** A match under way, as its host drives it: read the {@link #step}, show it, and make a move. It is not thread-safe. */
public interface RunningMatch extends AutoCloseable {

    /** Returns the latest step. */
    Step step();

    /**
     * Makes a move, and runs the game to its next step.
     *
     * @throws InputException if a reply does not fit its prompt, in which case nothing has changed
     * @throws IllegalStateException if the match has no place for such a move now
     */
    Step make(Move move);

    /** Makes a move that may not fit, such as one from another playing, and returns whether it did. */
    boolean repeat(Move move);

    /** Returns whether a reply has been taken back. */
    boolean usedUndo();

    /** Returns the moves so far; the list grows with the match. */
    List<Move> moves();

    /** Returns what the game has asked about its players, whatever it was told. */
    Set<Recall.Part> asked();

    /** Returns where the match stands. After a failure that is unknown, and the failure is thrown. */
    Result result();

    /** Leaves the match, and ends the game's thread. */
    @Override
    void close();
}
