package dev.parlor.math;

import dev.parlor.api.Match;
import dev.parlor.api.Player;
import dev.parlor.api.Text;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A lesson on one skill of a topic, among earlier skills and facts. The level's skills take turns from lesson to lesson,
 * and each must pass its three stages, so a skill is met on at least three occasions.
 */
final class TopicLesson implements Lesson {
    /** A round: two facts to warm up, an example, and the day's skill five times among others. */
    private static final String ROUND = "FFESSOSSOSOO";

    /** A round takes about as long as this many steps with facts. */
    private static final int FACTS_A_ROUND = 20;

    private static final int PASSED = TopicSkill.LAST_STAGE + 1;
    private static final int MOST_MISSES = 1;

    private record Review(TopicSkill skill, int stage) {}

    private final Tutor tutor;
    private final Level level;
    private final List<TopicSkill> skills;
    private final int[] stages;
    private final Morale morale = new Morale();
    private final Deque<Review> others = new ArrayDeque<>();

    /** From the weakest to the best known. */
    private final Deque<Fact> facts;

    private final Set<String> fluent;
    private int turn;

    /** The notes are the stages that each skill has passed and then whose turn it is, as digits. */
    TopicLesson(Match match, Tutor tutor, Level level, String notes, boolean revises) {
        Player player = match.player();
        this.tutor = tutor;
        this.level = level;
        skills = level.skills();
        fluent = player.fluentSkills();
        String digits = notes.matches("[0-3]{" + skills.size() + "}\\d") ? notes : "0".repeat(skills.size() + 1);
        stages = digits.chars().limit(skills.size()).map(digit -> digit - '0').toArray();
        turn = digits.charAt(skills.size()) - '0';

        Random random = match.random("problems");
        facts = new ArrayDeque<>(
                revises ? Revision.weakestFirst(player, level.earlier(), Fact::key, random) : List.of());
        List<TopicSkill> behind = new ArrayList<>(revises ? level.earlierSkills() : List.of());
        // A child who was let past a year is not taken back to its easiest questions.
        behind.removeIf(
                skill -> skill.year() < level.year() - 1 && !player.dueSkills().contains(skill.id()));
        IntStream.range(0, stages.length).filter(at -> stages[at] > 0).forEach(at -> behind.add(skills.get(at)));
        for (TopicSkill skill : Revision.weakestFirst(player, behind, TopicSkill::id, random)) {
            int reached = skills.contains(skill) ? stages[skills.indexOf(skill)] - 1 : TopicSkill.LAST_STAGE;
            others.add(new Review(skill, fluent.contains(skill.id()) ? reached : 0));
        }
    }

    /** Returns the steps of a lesson that is about as long as one with so many facts. */
    static int steps(int facts) {
        return ROUND.length() * Math.max(1, facts / FACTS_A_ROUND);
    }

    @Override
    public void teach() {
        // A placement may have taken some steps, and half a round would pass a stage too easily.
        while (tutor.stepsLeft() >= ROUND.length()) {
            turn %= skills.size();
            while (stages[turn] == PASSED && !isPassed()) {
                turn = (turn + 1) % skills.size();
            }
            if (round(skills.get(turn), stages[turn]) && stages[turn] < PASSED) {
                stages[turn]++;
            }
            turn++;
        }
    }

    @Override
    public String notes() {
        return IntStream.of(stages).mapToObj(Integer::toString).collect(Collectors.joining()) + turn;
    }

    @Override
    public boolean isPassed() {
        return IntStream.of(stages).allMatch(stage -> stage == PASSED);
    }

    @Override
    public Text standing() {
        int done = IntStream.of(stages).sum();
        return done == 0
                ? Text.of("learn.begun", level.name())
                : Text.of("topic.steps", level.name(), done, PASSED * stages.length);
    }

    /**
     * Returns whether the skill passed its stage. Once it cannot, it is worked through again and then left for the
     * day.
     */
    private boolean round(TopicSkill skill, int passed) {
        int stage = Math.min(passed, TopicSkill.LAST_STAGE);
        int misses = 0;
        boolean shownAgain = false;
        // With nothing to warm up on, the example comes first.
        for (char step : (facts.isEmpty() ? ROUND.replace("FFE", "EFF") : ROUND).toCharArray()) {
            if (step == 'E' && (passed == 0 || !fluent.contains(skill.id()))) {
                tutor.show(skill, stage);
            } else if (step == 'S' && misses <= MOST_MISSES) {
                misses += morale.note(tutor.ask(skill, stage)) ? 0 : 1;
            } else if (misses > MOST_MISSES && !shownAgain) {
                shownAgain = true;
                tutor.show(skill, stage);
            } else {
                revise(step == 'F', skill, misses > MOST_MISSES ? 0 : stage);
            }
        }
        return misses <= MOST_MISSES;
    }

    /** Asks something earlier, or where there is nothing, the day's skill. */
    private void revise(boolean warmUp, TopicSkill own, int stage) {
        boolean easy = !warmUp && !morale.canBearAMiss();
        others.removeIf(review -> review.skill().equals(own));
        if (!facts.isEmpty() && (warmUp || easy || others.isEmpty())) {
            morale.note(tutor.ask(easy ? facts.removeLast() : facts.remove(), level, false)
                    .isRight());
        } else if (!others.isEmpty()) {
            Review review = easy ? others.removeLast() : others.remove();
            morale.note(tutor.ask(review.skill(), easy ? 0 : review.stage()));
        } else {
            morale.note(tutor.ask(own, easy || warmUp ? 0 : stage));
        }
    }
}
