package dev.parlor.benchmarks;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;

/** A simulated child with a memory of each fact from 2 * 2 to 12 * 12. One seed gives one child. */
final class Learner {
    static final int FACTS = 121;

    private static final Set<Integer> EASY_TABLES = Set.of(2, 5, 10, 11);
    private static final double DAYS_A_QUESTION = 10.0 / 86_400;

    record Answer(boolean right, Duration time) {}

    private final List<LearnModel.Trace> traces = new ArrayList<>();
    private final Random random;
    private double now;

    /** A share of the facts is known already: on average {@code prior}, and more of the easy ones. */
    Learner(LearnModel model, double prior, long seed) {
        random = new Random(new SplittableRandom(seed).nextLong());
        for (int a = 2; a <= 12; a++) {
            for (int b = 2; b <= 12; b++) {
                boolean easy = EASY_TABLES.contains(a) || EASY_TABLES.contains(b);
                double ease = (easy || a == b ? 1.4 : 1.1 - a * b / 250.0) * Math.exp(0.25 * random.nextGaussian());
                // 72 of the facts are easy, so these weights average 1.
                boolean known = random.nextDouble() < prior * (easy ? 1.4 : 0.412);
                traces.add(model.trace(ease, known, random));
            }
        }
    }

    /** Answers, more slowly when unsure, and learns from the feedback, which is the same whoever asked. */
    Answer answer(int a, int b) {
        LearnModel.Trace trace = traces.get((a - 2) * 11 + b - 2);
        double chance = trace.chance(now);
        boolean right = random.nextDouble() < chance;
        double seconds = (2 + 6 * (1 - chance)) * Math.exp(0.25 * random.nextGaussian());
        trace.meet(now, right);
        now += DAYS_A_QUESTION;
        return new Answer(right, Duration.ofMillis(Math.round(1000 * seconds)));
    }

    void sleep() {
        now = Math.floor(now) + 1;
    }

    Instant clock() {
        return Instant.ofEpochMilli(Math.round(now * 86_400_000));
    }

    /** Returns the chance of recalling each fact now. Looking teaches nothing. */
    double[] chances() {
        return traces.stream().mapToDouble(trace -> trace.chance(now)).toArray();
    }
}
