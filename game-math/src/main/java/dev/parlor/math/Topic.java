package dev.parlor.math;

import java.util.List;
import java.util.Locale;

/**
 * The topics. Each one's skills are loaded when they are first needed, since every start of the game lists the topics.
 */
enum Topic {
    PLACE_VALUE,
    WRITTEN,
    FRACTIONS,
    MONEY,
    TIME,
    MEASURES;

    static final int LAST_YEAR = 6;

    /** Up to this year a child may not read yet. */
    static final int LAST_EARLY_YEAR = 2;

    /** Returns the earlier of the two school years that a child of this age may be in. Year 1 begins at five. */
    static int yearAt(int age) {
        return Math.max(1, Math.min(LAST_YEAR, age - 5));
    }

    List<TopicSkill> skillsOf(int year) {
        return skills().stream().filter(skill -> skill.year() == year).toList();
    }

    String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    List<TopicSkill> skills() {
        return switch (this) {
            case PLACE_VALUE -> PlaceValue.SKILLS;
            case WRITTEN -> WrittenMethods.SKILLS;
            case FRACTIONS -> Fractions.SKILLS;
            case MONEY -> Money.SKILLS;
            case TIME -> Times.SKILLS;
            case MEASURES -> Measures.SKILLS;
        };
    }
}
