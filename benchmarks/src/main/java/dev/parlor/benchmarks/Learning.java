package dev.parlor.benchmarks;

import dev.parlor.engine.load.LoadedGame;
import dev.parlor.math.MathPlugin;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Simulates how many questions the real modes need to teach the tables, against uniform random drill. The arguments are
 * the number of learners, the first seed and the ways to compare. Seeds under 1,000 were used for tuning.
 */
public final class Learning {
    private static final int QUESTIONS_A_DAY = 20;
    static final int MOST_DAYS = 1000;

    /** A seer that neglects the wrong facts never gets there, and one that needs this long is not the best anyway. */
    private static final int MOST_DAYS_OF_A_SEER = 400;

    private static final int FIRST_MATCHES = 10;

    /** Two readings of "90% of the facts are recalled", both tested a night after the last practice. */
    private enum Goal {
        /** A test of all the facts would score 90% on average. */
        SCORE,
        /** 90% of the facts each have a 90% chance. */
        SECURE;

        boolean isMet(double[] chances) {
            return Arrays.stream(chances)
                            .map(p -> this == SCORE ? p : p >= 0.9 ? 1 : 0)
                            .sum()
                    >= 0.9 * Learner.FACTS;
        }
    }

    private Learning() {}

    public static void main(String[] args) {
        int learners = args.length > 0 ? Integer.parseInt(args[0]) : 40;
        long firstSeed = args.length > 1 ? Long.parseLong(args[1]) : 7000;
        List<String> ways =
                args.length > 2 ? List.of(args).subList(2, args.length) : List.of("learn", "practice", "seer");
        try (LoadedGame game = LoadedGame.of(new MathPlugin())) {
            for (LearnModel model : LearnModel.values()) {
                for (double prior : new double[] {0, 0.2, 0.5}) {
                    List<Long> seeds = LongStream.range(firstSeed, firstSeed + learners)
                            .boxed()
                            .toList();
                    List<Map<Goal, Integer>> drilled = seeds.stream()
                            .map(seed -> drill(new Learner(model, prior, seed), seed))
                            .toList();
                    for (String way : ways) {
                        List<Double> shares = new ArrayList<>();
                        List<Double> firstShares = new ArrayList<>();
                        List<Double> shown = new ArrayList<>();
                        List<Map<Goal, Integer>> taught = new ArrayList<>();
                        for (long seed : seeds) {
                            Learner learner = new Learner(model, prior, seed);
                            SimulatedPupil pupil = new SimulatedPupil(game, way, learner, seed);
                            taught.add(
                                    way.equals("seer")
                                            ? bestSeer(model, prior, seed)
                                            : questionsNeeded(learner, MOST_DAYS, pupil::playDay));
                            shares.addAll(pupil.shares());
                            shown.add(pupil.shown());
                            firstShares.addAll(
                                    pupil.shares().stream().limit(FIRST_MATCHES).toList());
                        }
                        String name = String.format(Locale.ROOT, "%-11s %2.0f%% known, %-8s", model, 100 * prior, way);
                        for (Goal goal : Goal.values()) {
                            report(name + " " + goal, column(taught, goal), column(drilled, goal));
                            long unmet = taught.stream()
                                    .filter(run -> !run.containsKey(goal))
                                    .count();
                            if (unmet > 0) {
                                Timing.report("%s %s: %d did not get there in %d days", name, goal, unmet, MOST_DAYS);
                            }
                        }
                        if (!shares.isEmpty()) {
                            Timing.report(
                                    "%s right: %.1f%% in the first %d matches, %.0f%% in all; %.0f%% of matches above 70%%; %.0f%% of steps shown",
                                    name,
                                    100 * mean(firstShares),
                                    FIRST_MATCHES,
                                    100 * mean(shares),
                                    100.0
                                            * shares.stream()
                                                    .filter(share -> share > 0.7)
                                                    .count()
                                            / shares.size(),
                                    100 * mean(shown));
                        }
                    }
                }
            }
        }
    }

    private static Map<Goal, Integer> drill(Learner learner, long seed) {
        SplittableRandom random = new SplittableRandom(~seed);
        return questionsNeeded(learner, MOST_DAYS, day -> {
            for (int i = 0; i < QUESTIONS_A_DAY; i++) {
                learner.answer(random.nextInt(2, 13), random.nextInt(2, 13));
            }
        });
    }

    /** Takes each goal's fewest questions among the seers. */
    private static Map<Goal, Integer> bestSeer(LearnModel model, double prior, long seed) {
        Map<Goal, Integer> best = new EnumMap<>(Goal.class);
        for (Seer seer : Seer.ALL) {
            Learner learner = new Learner(model, prior, seed);
            questionsNeeded(learner, MOST_DAYS_OF_A_SEER, day -> seer.teach(learner, QUESTIONS_A_DAY))
                    .forEach((goal, questions) -> best.merge(goal, questions, Math::min));
        }
        return best;
    }

    private static double mean(List<Double> values) {
        return values.stream().mapToDouble(each -> each).average().orElseThrow();
    }

    /** Returns the questions asked until each goal was first met, and nothing for one that was not met in so many days. */
    private static Map<Goal, Integer> questionsNeeded(Learner learner, int days, IntConsumer lesson) {
        Map<Goal, Integer> needed = new EnumMap<>(Goal.class);
        for (int day = 1; needed.size() < Goal.values().length && day <= days; day++) {
            lesson.accept(day);
            learner.sleep();
            double[] chances = learner.chances();
            for (Goal goal : Goal.values()) {
                if (goal.isMet(chances)) {
                    needed.putIfAbsent(goal, day * QUESTIONS_A_DAY);
                }
            }
        }
        return needed;
    }

    /** A learner who never met the goal counts with all the questions that they were asked. */
    private static double[] column(List<Map<Goal, Integer>> runs, Goal goal) {
        return runs.stream()
                .mapToDouble(run -> run.getOrDefault(goal, MOST_DAYS * QUESTIONS_A_DAY))
                .toArray();
    }

    /** Prints the ratio of the means, with a 95% interval from the pairs by the delta method. */
    private static void report(String name, double[] practice, double[] drill) {
        int n = practice.length;
        double practiceMean = Arrays.stream(practice).sum() / n;
        double drillMean = Arrays.stream(drill).sum() / n;
        double ratio = practiceMean / drillMean;
        double squares = IntStream.range(0, n)
                .mapToDouble(i -> Math.pow(practice[i] - ratio * drill[i], 2))
                .sum();
        double margin = 1.96 * Math.sqrt(squares / (n - 1) / n) / drillMean;
        Timing.report(
                "%-39s %5.0f questions, drill %5.0f: %5.1f%% +/- %.1f",
                name, practiceMean, drillMean, 100 * ratio, 100 * margin);
    }
}
