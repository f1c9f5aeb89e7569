package dev.parlor.math;

import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Draws the numbers of a question.
 *
 * @param stage from 0 for a skill's gentlest questions to {@link TopicSkill#LAST_STAGE} for all that its year allows
 */
record Dice(Random random, int stage) {
    /** Returns a number from the least to the most, both included. */
    int in(int least, int most) {
        return least + random.nextInt(most - least + 1);
    }

    /** Returns the one for this stage. */
    int by(int first, int second, int third) {
        return stage == 0 ? first : stage == 1 ? second : third;
    }

    int of(int... values) {
        return values[random.nextInt(values.length)];
    }

    /** Returns one of the first values: a third of them at the first stage, and all at the last. */
    int among(int... values) {
        return values[random.nextInt((values.length * (stage + 1) + 2) / 3)];
    }

    boolean flip() {
        return random.nextBoolean();
    }

    /** As {@link #in}, among the numbers that pass a test. One of them must. */
    int in(int least, int most, IntPredicate fits) {
        return IntStream.generate(() -> in(least, most))
                .filter(fits)
                .findFirst()
                .orElseThrow();
    }

    /** Returns so many different numbers. */
    List<Integer> several(int count, int least, int most) {
        return IntStream.generate(() -> in(least, most))
                .distinct()
                .limit(count)
                .boxed()
                .toList();
    }
}
