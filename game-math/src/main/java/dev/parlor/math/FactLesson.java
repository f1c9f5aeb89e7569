package dev.parlor.math;

import dev.parlor.api.Match;
import dev.parlor.api.Player;
import dev.parlor.api.Text;
import dev.parlor.api.Verdict;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A lesson on a level's facts. It asks first, so that a fact that is known costs one question. Only where a miss would
 * be one too many is a new or missed fact shown, and then asked a little later.
 */
final class FactLesson implements Lesson {
    private static final double PASS = 0.9;

    /** So many other steps come between showing a fact and asking it, unless the lesson is going badly. */
    private static final int GAP = 3;

    /** The largest share of a lesson's steps that show a fact. */
    private static final double MOST_SHOWN = 0.5;

    /** One step in so many goes to a due fact of an earlier level. */
    private static final int REVISE_EVERY = 4;

    private static final int MOST_TOPICS = 2;

    private record Waiting(Fact fact, boolean shown, int stepsLeft) {}

    private final Tutor tutor;
    private final Level level;
    private final Boxes boxes;
    private final Morale morale = new Morale();
    private final Set<String> due;
    private final Set<String> known;

    /** The level's facts that this lesson has not had, the most pressing first. */
    private final Deque<Fact> ahead;

    /** Those of earlier levels, the weakest first. */
    private final Deque<Fact> earlier;

    private final List<TopicSkill> topics;
    private final Deque<Waiting> again = new ArrayDeque<>();
    private final Deque<Fact> done = new ArrayDeque<>();
    private final Set<Fact> helped = new HashSet<>();
    private long showsLeft;

    FactLesson(Match match, Tutor tutor, Level level, String notes, boolean revises) {
        Player player = match.player();
        this.tutor = tutor;
        this.level = level;
        boxes = new Boxes(level.facts(), notes, player);
        ahead = new ArrayDeque<>(boxes.byUrgency(match.random("order")));
        due = Set.copyOf(player.dueSkills());
        known = Set.copyOf(player.knownSkills());
        earlier = new ArrayDeque<>(
                revises
                        ? Revision.weakestFirst(player, level.earlier(), Fact::key, match.random("problems"))
                        : List.of());
        earlier.removeAll(level.facts());
        topics = Revision.weakestFirst(player, level.earlierSkills(), TopicSkill::id, match.random("problems")).stream()
                .filter(skill -> revises && due.contains(skill.id()))
                .limit(MOST_TOPICS)
                .toList();
        showsLeft = Math.round(MOST_SHOWN * tutor.stepsLeft());
    }

    @Override
    public void teach() {
        while (tutor.stepsLeft() > topics.size()) {
            step();
        }
        topics.stream().limit(tutor.stepsLeft()).toList().forEach(skill -> tutor.ask(skill, morale.isLow() ? 0 : 1));
    }

    @Override
    public String notes() {
        return boxes.toString();
    }

    @Override
    public boolean isPassed() {
        return tutor.mastered(level) >= Math.round(PASS * level.facts().size());
    }

    @Override
    public Text standing() {
        int all = level.facts().size();
        int right = boxes.right();
        return right == 0
                ? Text.of("learn.begun", level.name())
                : right == all
                        ? Text.of("learn.quicker", level.name())
                        : Text.of("learn.level", level.name(), right, all);
    }

    private void step() {
        int left = tutor.stepsLeft() - topics.size();
        Optional<Waiting> waiting = again.stream()
                .filter(each -> morale.isLow()
                        || (each.shown() && (each.stepsLeft() >= tutor.stepsLeft() || left <= again.size())))
                .findFirst();
        if (waiting.isPresent()) {
            again.remove(waiting.get());
            ask(waiting.get().fact());
        } else if (morale.needsALift()
                && !earlier.isEmpty()
                && known.contains(earlier.getLast().key())) {
            ask(earlier.removeLast());

        } else if (morale.isLow() && level.isEarly() && done.size() > 1) {
            // The youngest have few earlier facts. A repeat teaches little, but keeps them going.
            ask(done.remove());
        } else if (left % REVISE_EVERY == 1
                && morale.canBearAMiss()
                && !earlier.isEmpty()
                && due.contains(earlier.element().key())) {
            ask(earlier.remove());
        } else if (ahead.isEmpty()) {
            ask(leftOver());
        } else if (morale.canBearAMiss() || !isRisky(ahead.element()) || (boxes.isGoingWell() && !morale.isLow())) {
            ask(ahead.remove());
        } else {
            spare(left);
        }
    }

    /**
     * Avoids a miss: by a safe fact whose turn would come anyway, by showing the risky one, or by any that is easier.
     */
    private void spare(int left) {
        Optional<Fact> safe = ahead.stream().limit(left).filter(boxes::isSafe).findFirst();
        if (safe.isEmpty() && showsLeft > 0) {
            Fact fact = ahead.remove();
            showsLeft--;
            tutor.show(fact, level);
            boxes.shown(fact);
            askAgain(fact, true);
            return;
        }
        Fact easier = safe.or(() ->
                        ahead.stream().filter(fact -> !boxes.isRisky(fact)).findFirst())
                .orElseGet(this::leftOver);
        ahead.remove(easier);
        ask(easier);
    }

    private boolean isRisky(Fact fact) {
        return boxes.isRisky(fact) || (morale.isLow() && !boxes.isSafe(fact));
    }

    /** Returns a fact that was shown or missed, an earlier one, or one that has already been right. */
    private Fact leftOver() {
        if (!earlier.isEmpty() && (again.isEmpty() || again.element().stepsLeft() < tutor.stepsLeft())) {
            return morale.canBearAMiss() ? earlier.remove() : earlier.removeLast();
        }
        return !again.isEmpty()
                ? again.remove().fact()
                : !done.isEmpty()
                        ? done.remove()
                        : ahead.isEmpty() ? level.facts().get(0) : ahead.remove();
    }

    private void ask(Fact fact) {
        boolean wasHelped = helped.contains(fact);
        Verdict verdict = tutor.ask(fact, level, wasHelped);
        if (boxes.holds(fact)) {
            boxes.answered(fact, verdict, wasHelped, tutor.fluentTime(level));
        }
        if (morale.note(verdict.isRight())) {
            done.add(fact);
        } else if (!wasHelped) {
            // One that is missed just after its answer was seen is left for another day.
            askAgain(fact, false);
        }
    }

    private void askAgain(Fact fact, boolean shown) {
        helped.add(fact);
        again.add(new Waiting(fact, shown, tutor.stepsLeft() - GAP));
    }
}
