package dev.parlor.core.backup;

import dev.parlor.core.players.Pupil;
import java.nio.file.Path;
import java.util.List;

/** The steps of deleting players for good. The store knows how far each has come, so any step can be taken again after a kill. */
public interface ErasureStore {

    /** Notes that they are to go, and signs them out. */
    void begin(List<Pupil> players);

    boolean isUnderWay();

    /** Deletes their rows, a few in each transaction, and returns the ids of those who may still be in copies of the store. */
    List<Long> removeRows();

    /** Returns whether a copy, of any format, has anything of a deleted player. */
    boolean holdsDeleted(Path copy);

    /** Deletes them in a copy, which is brought up to date for that. */
    void clean(Path copy);

    void copiesAreClean(List<Long> players);

    /** Empties the store's log, unless a reader holds on to it. No reply waits for that. */
    boolean emptyLog();

    /** Returns whether writing the whole store afresh is too quick to be noticed. */
    boolean isSmall();

    /** Writes the store afresh, since SQLite leaves old rows in the unused parts of its pages, and ends the deletions. Replies wait meanwhile. */
    void compact();
}
