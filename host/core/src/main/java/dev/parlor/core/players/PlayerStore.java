package dev.parlor.core.players;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The stored players. A name finds its player in any letter case. */
public interface PlayerStore {
    /**
     * A player in a listing.
     *
     * @param className empty for one who is in no class
     * @param latest whether they played last at the terminal
     */
    record Entry(Pupil pupil, String className, long matches, boolean latest) {
        /** Returns what a command takes for this player, whoever else has their name. */
        public String fullName() {
            return pupil.name() + "@" + className;
        }
    }

    /** Returns every player, by name. Their matches are 0 unless they are counted, which reads every seat. */
    List<Entry> all(boolean counted);

    /** Returns those who have this name in any class, or this {@link Entry#fullName}. */
    List<Entry> called(String name);

    /** Returns a class's pupils, by name. */
    List<Pupil> in(long schoolClass);

    Optional<Pupil> find(long id);

    Optional<Pupil> find(long schoolClass, String name);

    /** Finds the first player in a class whose name has the {@link Look} of this one. */
    Optional<Pupil> lookingLike(long schoolClass, String name);

    /** Returns whoever sits in a seat, unless it is a guest. */
    Optional<Pupil> seated(long match, int seat);

    /** Returns the player with this name in a class, and adds them if they are new. */
    Pupil enrol(long schoolClass, String name);

    /** Returns the player who played last at the terminal. */
    Optional<Pupil> latest();

    /** Makes a player the latest one, and adds them if they are new. */
    void makeLatest(Pupil player);

    /** Gives the player with this id this name and class. */
    void change(Pupil player);

    Particulars particulars(long player);

    /** Returns those of a class's pupils, by their ids. */
    Map<Long, Particulars> particularsIn(long schoolClass);

    void describe(Pupil player, Particulars particulars);

    /** Returns whether two players have sat at one match. */
    boolean haveMet(Pupil one, Pupil other);

    /**
     * Gives all that one player has done, and their devices, to another, and removes the first. Of two bookmarks, that of
     * whoever is behind in that game is dropped.
     */
    void merge(Pupil from, Pupil into, Map<String, Pupil> behind);
}
