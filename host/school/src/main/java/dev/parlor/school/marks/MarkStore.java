package dev.parlor.school.marks;

import dev.parlor.api.Mark;
import dev.parlor.api.Skill;
import dev.parlor.core.players.Pupil;
import dev.parlor.core.progress.SkillRecord;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/** Reads what the pupils of a class have done. An answer counts on the day that it was given. */
public interface MarkStore {
    /** What a pupil has done in one game. */
    record Played(String game, int matches, Mark mark) {}

    /**
     * A skill that a pupil has missed in one of their last two tries.
     *
     * @param match the one in which it was last asked, unless that was under 1.0
     */
    record Shaky(String game, SkillRecord skill, OptionalLong match) {}

    /** A pupil's days with an answer, their answers, and their minutes of play. */
    record Effort(int days, int answers, int minutes) {}

    Effort effort(Pupil pupil, Dates dates);

    /** Returns the pupils of a class with the most answers in these days, by name. */
    List<Pupil> busiest(long schoolClass, Dates dates, int most);

    /** Returns the first word of a pupil's bookmark before these days, if they had one, and each new one during them. */
    List<String> levels(Pupil pupil, String game, Dates dates);

    /** Returns the labels of the fluent skills that became so in these days, the latest first. */
    List<String> learned(Pupil pupil, Dates dates, ZoneId zone);

    /** Returns the games in which a class has met skills. */
    List<String> games(long schoolClass);

    /** Returns the skills that a class has met in a game, by their keys. */
    Map<String, Skill> skills(long schoolClass, String game);

    /** Returns a pupil's marks in a game, by the key of their skill. */
    Map<String, Mark> bySkill(Pupil pupil, String game, Dates dates);

    List<Played> played(Pupil pupil, Dates dates);

    /** Returns the skills of a pupil that have a place in a grid, by game. */
    Map<String, List<SkillRecord>> grids(Pupil pupil);

    /** Returns a pupil's shaky skills, the one with the most misses beyond its right answers first. */
    List<Shaky> shaky(Pupil pupil, int most);
}
