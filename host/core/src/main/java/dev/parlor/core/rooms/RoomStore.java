package dev.parlor.core.rooms;

import dev.parlor.core.players.Pupil;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.engine.match.ScoringChoice;
import dev.parlor.engine.runtime.PreparedMode;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The rooms and their members. */
public interface RoomStore {
    /** A question, with how many of its answers were right. */
    record Difficulty(String question, String expected, int answers, int right) {}

    /**
     * A pupil's place at a match.
     *
     * @param stopped whether its room's game has ended or its assignment has closed, or one of its players was removed or has left the class
     */
    record Seat(int number, boolean stopped) {}

    /** Opens a room, which waits. */
    Room open(
            String code,
            PreparedMode prepared,
            ScoringChoice scoring,
            long seed,
            Optional<Pupil> opener,
            Room.Label label);

    /** Opens a room's next game. It has no members yet, and those who were removed stay so. */
    Room openNext(
            Room played,
            PreparedMode prepared,
            ScoringChoice scoring,
            long seed,
            Optional<Pupil> leader,
            Room.Label label);

    /** Returns the room as it was for each of its games. */
    List<Room> games(Room room);

    /** Returns how many of a room's earlier games for several each player has had no partner in, if any. */
    Map<Long, Integer> leftOut(Room room);

    /** Returns whether a pupil has joined any of a room's games. */
    boolean hasBeenIn(Room room, Pupil pupil);

    Optional<Room> find(long id);

    Optional<Room> withCode(String code);

    /** Returns the teacher's latest rooms, newest first. */
    List<Room> teachers();

    /** Returns the latest room that a pupil is in and that is not closed. */
    Optional<Room> current(Pupil pupil);

    /** Returns the day on which the latest match of a room's game began. */
    Optional<LocalDate> lastPlayed(Room room);

    /** Returns the game without a teacher that a pupil has joined last. */
    Optional<Room> lastAmongPlayers(Pupil pupil);

    /** Returns the rooms that are not closed and in which a pupil has an unfinished match, newest first. */
    List<Room> unfinished(Pupil pupil, int limit);

    Map<String, OptionValue> options(Room room);

    void setOptions(Room room, Map<String, OptionValue> options);

    /** Closing a room closes all its games. */
    void change(Room room, Room.State state);

    void setDoor(Room room, boolean locked, boolean sharesDevices);

    /** Adds a pupil, and returns false if they were removed before. */
    boolean join(Room room, Pupil pupil);

    /** Removes a pupil. Anyone at a small table with them waits for a new match. */
    void remove(Room room, long pupil);

    /** Notes that the players at a match are these members, and whether it is the room's one match. */
    void seat(Room room, long match, boolean whole);

    /** Notes that a member has come to their match. */
    void arrive(Room room, Pupil pupil);

    /** Returns the players' rooms that a pupil is in, and that have not started. */
    List<Room> waitingIn(Pupil pupil);

    /** Takes out a member who may come back. */
    void leave(Room room, Pupil pupil);

    void handTo(Room room, Pupil opener);

    /** Has a room's code lead to another room. */
    void leadOn(Room room, long next);

    /** Has a member wait for a new match, and with them all who shared the room's one match. */
    void unseat(Room room, Pupil pupil);

    /** As {@link #members}, with those who were removed in their places. */
    List<Member> everyone(Room room);

    /** Finds one who is in a room, or was removed from it. */
    Optional<Member> anyone(Room room, long pupil);

    /** Returns how many are in a room. */
    long size(Room room);

    /** Lets one who was removed back in: to their own seat, unless that was at a small table. */
    void readmit(Room room, long pupil);

    /** Returns the members in the order that they joined. */
    List<Member> members(Room room);

    /** Returns the questions with a right answer that were missed most, in all of a room's matches. */
    List<Difficulty> hardest(Room room);

    /** Returns a pupil's seat at any match, unless they have none or were removed from its room. */
    Optional<Seat> seatOf(Pupil pupil, long match);

    /** Returns the room from which a pupil was removed while at a match. */
    Optional<Room> removedFrom(Pupil pupil, long match);

    /** Returns the ids of the players at a match, by seat. */
    Map<Integer, Long> playersAt(long match);
}
