package dev.parlor.core.rewards;

import dev.parlor.core.players.Pupil;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Each player's choices, effort and badges. */
public interface RewardStore {

    record Choices(Optional<Animal> animal, int goal) {}

    /** A player's answers in all, their days with any, and the days on which they met a goal. */
    record Effort(int answers, int days, int goals) {}

    /** The skills that a player has met in one row of a game's grid, or with row 0 outside it. */
    record SkillRow(String game, int row, int columns, int met, int fluent) {}

    Choices choices(Pupil player);

    void dress(Pupil player, Animal animal);

    /** Sets a goal from a day on. Earlier days keep theirs, and so does that one if it has been met. */
    void aimFor(Pupil player, int goal, LocalDate from);

    /** Returns the animal of each pupil of a class who has one, by their id. */
    Map<Long, Animal> animals(long schoolClass);

    Effort effort(Pupil player);

    /** Returns each day with an answer, from one day on. */
    Map<LocalDate, Profile.Day> days(Pupil player, LocalDate from);

    void finishLessons(Pupil player, LocalDate day);

    Wardrobe.Purse purse(Pupil player, LocalDate today);

    /** Does nothing if the player has it. */
    void buy(Pupil player, Accessory accessory);

    List<SkillRow> skillRows(Pupil player);

    /** Returns the badges that were awarded, oldest first. */
    List<Badge> badges(Pupil player);

    void award(Pupil player, Badge badge);
}
