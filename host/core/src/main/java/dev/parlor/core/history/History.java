package dev.parlor.core.history;

import dev.parlor.core.players.Pupil;
import dev.parlor.core.rules.Origin;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;

/** Reads the stored matches. */
public interface History {
    /** Returns the latest seats, newest first, of one player or of all. */
    List<SeatRecord> latest(Optional<Pupil> player, long limit);

    /** Returns a match's seats, which are none if there is no such match. */
    List<SeatRecord> seats(long match);

    /** Returns a player's seats at the matches that they have played and finished between two times, if they began within a month of those. */
    List<SeatRecord> finishedBetween(Pupil player, Instant from, Instant to);

    /** Returns the first seat of each of a player's latest unfinished matches outside rooms and assignments, newest first. */
    List<SeatRecord> unfinished(long player, int limit);

    /** Returns the ids of all the unfinished matches at which a player sits. */
    List<Long> open(Pupil player);

    /** Returns a player's matches of a game on one seed, oldest first. */
    List<SeatRecord> onSeed(long player, String game, long seed);

    /** Returns a player's daily matches of a game from a date on, by date and then oldest first. */
    List<SeatRecord> dailies(long player, String game, LocalDate from);

    /** Returns what line mode showed a seat, one text for each step. */
    List<String> transcript(long match, int seat);

    /** Returns the mark of each attempt of a match, in order. */
    List<AttemptKind> marks(long match);

    /** Returns the lines that the game gave the first seat to share. */
    List<String> share(long match);

    /** Hands over every attempt of one player or of all, oldest first, without holding them all. Some players may get other names. */
    void attempts(Optional<Pupil> player, Map<Long, String> names, Consumer<AttemptRecord> consumer);

    /** Hands over every attempt of the matches of one room, assignment or daily, with other names for some players. */
    void attempts(Origin origin, Map<Long, String> names, Consumer<AttemptRecord> consumer);

    /** Hands over each seat of those matches whose score is not the sum of its attempts, with the difference. */
    void bonuses(Origin origin, ObjIntConsumer<SeatRecord> consumer);
}
