package dev.parlor.math;

import dev.parlor.api.Player;
import dev.parlor.api.Verdict;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Leitner's boxes for the facts of a level. The host's memory knows nothing of a fact that was only shown, and trusts a
 * lucky answer for too long to teach by, so the level in hand keeps its own. Time is counted in lessons. The numbers
 * were tuned on the learning benchmark.
 */
final class Boxes {
    private static final int MISSED = 0;
    private static final int SHOWN = 1;
    private static final int HELPED = 2;
    private static final int SLOW = 3;

    /** A quick answer moves a fact on by so many boxes, up to the last but one. */
    private static final int JUMP = 4;

    /** For a fact that was quick the first time that it was asked. */
    private static final int KNOWN = 8;

    private static final int UNSEEN = 9;

    /** By box, the lessons after which a fact is as pressing as a new one. */
    private static final double[] WAITS = {5, 4, 5, 8, 12, 20, 30, 48, 200};

    /** A miss moves a fact back by so many boxes, so one slip does not undo all that was shown of it. */
    private static final int FALL = 6;

    /** A quick answer takes at most this share of the fluent time. */
    private static final double QUICK = 0.75;

    private static final int MIXED_TOGETHER = 9;
    private static final int MOST_LAPSES = 6;
    private static final int USUAL_PACE = 5;
    private static final int LONGEST_WAIT = 25;

    /**
     * What is noted of one fact.
     *
     * @param lapses how often it was missed or slow
     * @param pace the time of its last quick answer, in tenths of the fluent time
     * @param waited the lessons since it was met
     */
    private record Card(int box, int lapses, int pace, int waited) {
        static Card read(String note) {
            return new Card(
                    note.charAt(0) - '0',
                    note.charAt(1) - '0',
                    note.charAt(2) - '0',
                    Math.min(LONGEST_WAIT, note.charAt(3) - 'a' + 1));
        }

        /** Among the quick facts, those that were hard to learn or are still hesitant come back sooner. */
        double urgency(boolean fluent) {
            // The wait is counted no further, so such a fact would otherwise never come first.
            if (box == UNSEEN || waited == LONGEST_WAIT) {
                return 1;
            }
            int trusted = fluent ? box : Math.min(box, HELPED);
            return waited
                    / WAITS[trusted]
                    * (trusted > SLOW ? (1 + lapses / 2.0) * Math.pow((double) pace / USUAL_PACE, 2) : 1);
        }

        @Override
        public String toString() {
            return "" + box + lapses + pace + (char) ('a' + waited);
        }
    }

    private final Map<Fact, Card> cards = new LinkedHashMap<>();
    private final Set<String> fluent;

    /** Starts a lesson from the notes of the last. A fact that they have not seen is taken as the host knows it. */
    Boxes(List<Fact> facts, String notes, Player player) {
        boolean noted = notes.matches("(\\d{3}[a-z]){" + facts.size() + "}");
        Set<String> met = new HashSet<>(player.dueSkills());
        met.addAll(player.knownSkills());
        fluent = player.fluentSkills();
        for (int at = 0; at < facts.size(); at++) {
            String key = facts.get(at).key();
            int box = fluent.contains(key) ? KNOWN : met.contains(key) ? HELPED : UNSEEN;
            cards.put(
                    facts.get(at),
                    noted && notes.charAt(4 * at) - '0' != UNSEEN
                            ? Card.read(notes.substring(4 * at, 4 * at + 4))
                            : new Card(box, 0, USUAL_PACE, 4));
        }
    }

    /** Returns the facts, the most pressing first. New ones keep roughly their order, but cannot be answered by counting on. */
    List<Fact> byUrgency(Random random) {
        List<Fact> mixed = new ArrayList<>(cards.keySet());
        mixed.sort(Comparator.comparingInt(Boxes::turn));
        for (int from = 1; from < mixed.size(); from += MIXED_TOGETHER) {
            Collections.shuffle(mixed.subList(from, Math.min(mixed.size(), from + MIXED_TOGETHER)), random);
        }
        return mixed.stream()
                .sorted(Comparator.comparingDouble(fact -> -card(fact).urgency(fluent.contains(fact.key()))))
                .toList();
    }

    /** Sums are listed by their totals, and one answer would do for a run of them. So all that add 1, or 10, come first. */
    private static int turn(Fact fact) {
        return fact.operation() == Operation.ADD
                ? Math.min(fact.left(), fact.right()) - Math.max(1, fact.answer() - 10)
                : 0;
    }

    /** Returns whether no fact is still to be got right after a miss or a showing. */
    boolean isGoingWell() {
        return cards.values().stream().allMatch(card -> card.box() > SHOWN);
    }

    boolean holds(Fact fact) {
        return cards.containsKey(fact);
    }

    /** Returns whether a fact is likely to be missed. */
    boolean isRisky(Fact fact) {
        return card(fact).box() <= SHOWN || card(fact).box() == UNSEEN;
    }

    boolean isSafe(Fact fact) {
        return card(fact).box() > SLOW && !isRisky(fact);
    }

    /** Returns how many facts the player has got right, and not lost since. */
    int right() {
        return (int) cards.keySet().stream().filter(fact -> !isRisky(fact)).count();
    }

    void shown(Fact fact) {
        Card card = card(fact);
        cards.put(fact, new Card(isRisky(fact) ? SHOWN : card.box(), card.lapses(), card.pace(), 0));
    }

    void answered(Fact fact, Verdict verdict, boolean helped, Duration fluentTime) {
        Card card = card(fact);
        double time = (double) verdict.time().toMillis() / fluentTime.toMillis();
        int box = card.box() == UNSEEN ? MISSED : card.box();
        if (verdict.isRight() && !helped && time <= QUICK) {
            int next = card.box() >= KNOWN ? KNOWN : Math.min(KNOWN - 1, box + JUMP);
            cards.put(fact, new Card(next, card.lapses(), (int) Math.max(2, Math.round(10 * time)), 0));
        } else {
            int next = !verdict.isRight() ? Math.max(MISSED, box - FALL) : helped ? Math.max(box, HELPED) : SLOW;
            cards.put(fact, new Card(next, Math.min(MOST_LAPSES, card.lapses() + (helped ? 0 : 1)), card.pace(), 0));
        }
    }

    @Override
    public String toString() {
        return cards.values().stream().map(Card::toString).collect(Collectors.joining());
    }

    private Card card(Fact fact) {
        return Objects.requireNonNull(cards.get(fact));
    }
}
