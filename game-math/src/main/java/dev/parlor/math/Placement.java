package dev.parlor.math;

import dev.parlor.api.Verdict;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Finds where a player is, by climbing through the course from its start until a question is too hard twice. */
final class Placement {
    private static final List<Level> RUNGS = Stream.of(
                    "add5", "add10", "take10", "add20", "take20", "times5", "times4", "times6", "times7", "divide3")
            .map(id -> Level.named(id).orElseThrow())
            .toList();

    /** A slower answer was counted out, and not known. */
    private static final Duration PATIENCE = Duration.ofSeconds(12);

    private static final int MOST_SLIPS = 2;

    private Placement() {}

    /** Returns the level after the last rung that was climbed. It takes at most twelve questions. */
    static Level find(Tutor tutor, Random random) {
        Level reached = Level.COURSE.get(0);
        int slips = 0;
        for (Level rung : RUNGS) {
            // The later facts of a level are its harder ones.
            List<Fact> facts = new ArrayList<>(
                    rung.facts().subList(rung.facts().size() / 3, rung.facts().size()));
            facts.removeIf(fact -> rung.earlier().contains(fact));
            Collections.shuffle(facts, random);
            if (!knows(tutor, facts.get(0), rung) && (++slips > MOST_SLIPS || !knows(tutor, facts.get(1), rung))) {
                break;
            }
            reached = rung.next().orElse(rung);
        }
        return reached;
    }

    private static boolean knows(Tutor tutor, Fact fact, Level rung) {
        if (tutor.stepsLeft() == 0) {
            return false;
        }
        Verdict verdict = tutor.ask(fact, rung, false);
        return verdict.isRight() && verdict.time().compareTo(PATIENCE) <= 0;
    }
}
