package dev.parlor.math;

import dev.parlor.api.Skill;
import dev.parlor.api.Text;
import java.time.Duration;
import java.util.Random;
import java.util.function.Function;

/**
 * One thing that England's national curriculum teaches in a year, and the questions that ask it.
 *
 * @param id what memories and bookmarks call it, so it must not change
 */
record TopicSkill(String id, int year, Function<Dice, Problem> source) {
    static final int LAST_STAGE = 2;

    Problem draw(Random random, int stage) {
        return source.apply(new Dice(random, stage));
    }

    boolean isEarly() {
        return year <= Topic.LAST_EARLY_YEAR;
    }

    Text name() {
        return Text.of("skill." + id);
    }

    /** Later years have more to read and to work out on paper. */
    Skill skill() {
        return Skill.of(id, id.replace('-', ' ')).shownAs(name()).fluentWithin(Duration.ofSeconds(10 + 15L * year));
    }
}
