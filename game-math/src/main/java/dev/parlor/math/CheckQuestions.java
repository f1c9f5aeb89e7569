package dev.parlor.math;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/**
 * Draws the 25 questions of a tables check. It starts from a paper that keeps every limit, and tries a fixed number of
 * random replacements, undoing each that breaks one. Unlike drawing until a paper fits, that cannot fail or stall.
 * Second factors may stray by one from the limits; here they keep them exactly.
 */
final class CheckQuestions {
    static final int QUESTIONS = 25;

    /** Enough to replace each question many times over, so that nothing of the first paper shows. */
    private static final int TRIES = 4000;

    // By table, from 0.
    private static final int[] FEWEST = {0, 0, 0, 1, 1, 1, 2, 2, 2, 2, 0, 1, 2};
    private static final int[] MOST = {0, 0, 2, 3, 3, 3, 4, 4, 4, 4, 2, 3, 4};
    private static final int TABLES = Fact.LAST_TABLE - 1;

    private final int[] firsts = new int[MOST.length];
    private final int[] seconds = new int[MOST.length];
    private final int[][] pairs = new int[MOST.length][MOST.length];

    private CheckQuestions() {}

    static List<Fact> draw(Random random) {
        CheckQuestions paper = new CheckQuestions();
        List<Fact> facts = start();
        facts.forEach(fact -> paper.count(fact, 1));
        for (int i = 0; i < TRIES; i++) {
            int place = random.nextInt(QUESTIONS);
            Fact fact = new Fact(2 + random.nextInt(TABLES), Operation.MUL, 2 + random.nextInt(TABLES));
            paper.count(facts.get(place), -1);
            boolean repeated = paper.count(fact, 1) > 1;
            if (!repeated && withinLimits(paper.firsts) && withinLimits(paper.seconds)) {
                facts.set(place, fact);
            } else {
                paper.count(fact, -1);
                paper.count(facts.get(place), 1);
            }
        }
        Collections.shuffle(facts, random);
        return facts;
    }

    /** Each table times the next two, round the circle, and three squares. */
    private static List<Fact> start() {
        List<Fact> facts = new ArrayList<>();
        for (int i = 0; i < TABLES; i++) {
            facts.add(new Fact(2 + i, Operation.MUL, 2 + (i + 1) % TABLES));
            facts.add(new Fact(2 + i, Operation.MUL, 2 + (i + 2) % TABLES));
        }
        for (int table = 6; facts.size() < QUESTIONS; table++) {
            facts.add(new Fact(table, Operation.MUL, table));
        }
        return facts;
    }

    /** Adds or removes a question, and returns how often its factors now meet, in either order. */
    private int count(Fact fact, int change) {
        firsts[fact.left()] += change;
        seconds[fact.right()] += change;
        int[] row = pairs[Math.min(fact.left(), fact.right())];
        int column = Math.max(fact.left(), fact.right());
        row[column] += change;
        return row[column];
    }

    private static boolean withinLimits(int[] counts) {
        for (int table = 2; table < counts.length; table++) {
            if (counts[table] < FEWEST[table] || counts[table] > MOST[table]) {
                return false;
            }
        }
        int easy = counts[2] + counts[5] + counts[10];
        return easy >= 3 && easy <= 7;
    }
}
