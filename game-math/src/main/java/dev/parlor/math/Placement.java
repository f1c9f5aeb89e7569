package dev.parlor.math;

import dev.parlor.api.Match;
import dev.parlor.api.Text;
import dev.parlor.api.Verdict;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Finds where a player is, by climbing through the facts from those of their age until a question is too hard twice.
 */
final class Placement {
    private static final List<Level> RUNGS = Stream.of(
                    "add5", "add10", "take10", "add20", "take20", "times5", "times4", "times6", "times7", "divide3")
            .map(id -> Level.named(id).orElseThrow())
            .toList();

    /** A child of this age or younger starts at the first level, and is not tested. */
    private static final int YOUNGEST = 5;

    /** The rung to try first at six, seven, and so on. It is one that most children of that age know. */
    private static final List<Integer> FIRST_RUNGS = List.of(0, 2, 4, 5, 6);

    /** A slower answer was counted out, and not known. */
    private static final Duration PATIENCE = Duration.ofSeconds(12);

    private static final int MOST_SLIPS = 2;

    private final Tutor tutor;
    private final Random random;
    private int slips;

    private Placement(Tutor tutor, Random random) {
        this.tutor = tutor;
        this.random = random;
    }

    /**
     * Returns the level of facts after the last rung that was climbed, or else the first topic of the child's own year if that comes sooner. It takes at most twelve questions.
     */
    static Level find(Match match, Tutor tutor) {
        int age = match.player().age().orElse(YOUNGEST + 1);
        if (age <= YOUNGEST) {
            return Level.COURSE.get(0);
        }
        match.player().say(Text.of("learn.placing"));
        Placement placement = new Placement(tutor, match.random("placement"));
        int first = FIRST_RUNGS.get(Math.min(age - YOUNGEST, FIRST_RUNGS.size()) - 1);
        Level highest =
                match.player().age().isPresent() ? Level.firstTopicAt(age) : Level.COURSE.get(Level.COURSE.size() - 1);
        int reached = placement.climb(first, (int)
                RUNGS.stream().filter(rung -> rung.number() < highest.number()).count());
        reached = reached == first ? placement.climb(0, first) : reached;
        Level next = reached == 0 ? Level.COURSE.get(0) : RUNGS.get(reached - 1).nextFacts();
        return next.number() < highest.number() ? next : highest;
    }

    /** Returns the first of these rungs that is too hard, or their end. */
    private int climb(int from, int end) {
        int at = from;
        while (at < end && passes(RUNGS.get(at))) {
            at++;
        }
        return at;
    }

    private boolean passes(Level rung) {
        // The later facts of a level are its harder ones.
        List<Fact> facts = new ArrayList<>(
                rung.facts().subList(rung.facts().size() / 3, rung.facts().size()));
        facts.removeAll(rung.earlier());
        Collections.shuffle(facts, random);
        return knows(facts.get(0), rung) || (++slips <= MOST_SLIPS && knows(facts.get(1), rung));
    }

    private boolean knows(Fact fact, Level rung) {
        if (tutor.stepsLeft() == 0) {
            return false;
        }
        Verdict verdict = tutor.ask(fact, rung, false);
        return verdict.isRight() && verdict.time().compareTo(PATIENCE) <= 0;
    }
}
