package dev.parlor.core.progress;

import dev.parlor.api.Attempt;
import dev.parlor.core.players.Pupil;
import dev.parlor.engine.skill.Memory;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;

/** Each player's answers and skills. */
public interface ProgressStore {
    /** How many answers a player has given in a game, and how many were right. */
    record Totals(String game, long answers, long right) {}

    record Answer(boolean right, long millis) {}

    /** How old a player said that they were on a day, or 0 if they would not say. */
    record Age(int years, LocalDate asked) {}

    Optional<Age> age(Pupil player);

    void setAge(Pupil player, Age age);

    /** Returns the totals of each game in which a player has answered. */
    List<Totals> totals(Pupil player);

    /** Returns a player's latest answers in a game, newest first. */
    List<Answer> latestAnswers(Pupil player, String game, int limit);

    List<SkillRecord> skills(Pupil player, String game);

    /** Returns the place that a game has kept for a player, or an empty string. */
    String bookmark(Pupil player, String game);

    /** Returns the memory of a skill of whoever sits in a seat. */
    Optional<Memory> memory(long match, int seat, String skill);

    /** Counts an attempt at a skill for whoever sits in a seat, with their memory after it. A guest has none. */
    void review(long match, int seat, Attempt attempt, Memory after);
}
