package dev.parlor.math;

import dev.parlor.api.Player;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Chooses the steps of one lesson: a few facts that are being learned, among ones that are known. */
final class Lesson {
    /** The most facts that have been shown and not yet asked. */
    private static final int AT_ONCE = 4;

    /** The most new facts in a lesson. Each that was lately missed takes the place of one. */
    private static final int NEW_IN_A_LESSON = 7;

    /** So many other steps come between showing a fact, or missing it, and asking it. */
    private static final int GAP = 3;

    /** A lesson gets easier where one more miss would take it under this share of right answers, with a few to spare. */
    private static final double LEAST_RIGHT = 0.7;

    private static final int SPARE = 3;

    /** A fact that is shown, or asked. One that was shown or missed in this lesson is asked with that help. */
    record Step(Fact fact, boolean shown, boolean helped) {}

    private record Waiting(Fact fact, int step) {}

    private final Deque<Fact> fresh = new ArrayDeque<>();
    private final Deque<Fact> due;
    private final Deque<Fact> known;
    private final Deque<Waiting> shown = new ArrayDeque<>();
    private final Deque<Waiting> missed = new ArrayDeque<>();
    private final Deque<Fact> done = new ArrayDeque<>();
    private final Set<Fact> helped = new HashSet<>();
    private final Trouble trouble;
    private final Fact easiest;
    private final int steps;
    private long newLeft;
    private int step;
    private int right;
    private int wrong;

    /** The earlier facts are taken for known unless the player has missed them. */
    Lesson(Player player, Level level, List<Fact> earlier, Trouble trouble, int steps, Random random) {
        this.steps = steps;
        this.trouble = trouble;
        List<Fact> taught = level.facts();
        this.easiest = taught.get(0);
        Map<String, Fact> left = new LinkedHashMap<>();
        Stream.concat(taught.stream(), earlier.stream())
                .filter(fact -> !trouble.rests(fact))
                .forEach(fact -> left.put(fact.key(), fact));
        due = take(
                player.dueSkills().stream()
                        .sorted(Comparator.comparing(player.fluentSkills()::contains))
                        .toList(),
                left);
        known = take(player.knownSkills(), left);
        List<Fact> assumed = new ArrayList<>();
        left.values().forEach(fact -> (taught.contains(fact) ? fresh : assumed).add(fact));
        Collections.shuffle(assumed, random);
        known.addAll(assumed);
        newLeft = NEW_IN_A_LESSON - due.stream().filter(trouble::wasMissed).count();
    }

    Step next() {
        step++;
        if (!shown.isEmpty() && (steps - step < shown.size() || shown.element().step() <= step)) {
            return ask(shown.remove().fact());
        }
        boolean mayShow = shown.size() < AT_ONCE && steps - step > shown.size();
        boolean struggling = right + SPARE < LEAST_RIGHT * (right + wrong + 1 + SPARE);
        if (struggling && !missed.isEmpty() && missed.element().step() <= step) {
            return ask(missed.remove().fact());
        }
        if (mayShow && newLeft > 0 && !fresh.isEmpty()) {
            newLeft--;
            return show(fresh.remove());
        }
        return (struggling ? easy(mayShow) : Optional.<Step>empty()).orElseGet(() -> usual(mayShow));
    }

    void answered(Step asked, boolean wasRight) {
        Fact fact = asked.fact();
        trouble.note(fact, wasRight, asked.helped());
        if (wasRight) {
            right++;
            done.add(fact);
        } else {
            wrong++;
            helped.add(fact);
            if (!trouble.rests(fact)) {
                missed.add(new Waiting(fact, step + 1 + GAP));
            }
        }
    }

    /** Shows a due fact again before it is asked, or else asks the best known. */
    private Optional<Step> easy(boolean mayShow) {
        return mayShow && !due.isEmpty()
                ? Optional.of(show(due.remove()))
                : Optional.ofNullable(known.isEmpty() && done.size() > 1 ? done.poll() : known.pollLast())
                        .map(this::ask);
    }

    /** Asks the weakest fact that has not been asked yet, and then goes round again. */
    private Step usual(boolean mayShow) {
        if (!due.isEmpty() || !known.isEmpty()) {
            return ask(due.isEmpty() ? known.remove() : due.remove());
        }
        if (mayShow && !fresh.isEmpty() && done.size() + missed.size() < GAP) {
            return show(fresh.remove());
        }
        if (!missed.isEmpty() || (done.isEmpty() && !shown.isEmpty())) {
            return ask((missed.isEmpty() ? shown : missed).remove().fact());
        }
        return ask(done.isEmpty() ? easiest : done.remove());
    }

    /** Takes the facts with these keys out of a map, in that order. */
    private static Deque<Fact> take(List<String> keys, Map<String, Fact> left) {
        return keys.stream()
                .map(left::remove)
                .filter(Objects::nonNull)
                .collect(Collectors.toCollection(ArrayDeque::new));
    }

    private Step ask(Fact fact) {
        return new Step(fact, false, helped.contains(fact));
    }

    private Step show(Fact fact) {
        helped.add(fact);
        shown.add(new Waiting(fact, step + 1 + GAP));
        return new Step(fact, true, false);
    }
}
