package dev.parlor.core.scores;

import dev.parlor.core.players.Pupil;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The ranked matches. */
public interface ScoreStore {
    /** Ranks the first seat of a finished match, and returns that player's best before it. */
    Optional<Integer> rank(Category category, long match);

    /** Returns every table, or those in which a player has a score, except those of dailies before a date. */
    List<ScoreTable> tables(LocalDate dailiesFrom, Optional<Pupil> player);

    /**
     * Returns some of the tables of a pupil's class in these games, except those of dailies before a date. Today's
     * dailies come first, and then the tables in which a best was set most lately.
     */
    List<Leaders> leaders(
            Pupil viewer, List<String> games, LocalDate dailiesFrom, LocalDate today, long skip, int limit);

    /** Returns the place in their class of a player's best at a game's daily, if they have one. */
    Optional<Integer> dailyPlace(Pupil player, String game, LocalDate date);

    /** Returns a player's best in each category that is no daily, the one that was set last first. */
    Map<Category, Integer> bests(Pupil player);
}
