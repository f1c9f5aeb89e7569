package dev.parlor.school.classes;

import com.google.common.collect.Range;
import dev.parlor.core.HostClock;
import dev.parlor.engine.text.SafeText;
import dev.parlor.wording.BadInput;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.util.Optional;

/** A number of answers that a class tries to give together in seven days. Nobody is shown who gave how many. */
public record ClassGoals(ClassStore store, HostClock clock) {
    public static final int MOST = 100_000;
    public static final int LONGEST_TREAT = 60;

    /**
     * A goal, and how far its class is.
     *
     * @param treat what the teacher has promised, or empty
     * @param given the answers so far, of which a pupil adds no more in a day than earn coins
     */
    public record Goal(int answers, String treat, LocalDate firstDay, LocalDate lastDay, int given) {
        public boolean isReached() {
            return given >= answers;
        }
    }

    @Inject
    public ClassGoals {}

    /** Returns a class's last goal, even if its week is over. */
    public Optional<Goal> latest(long schoolClass) {
        return store.goal(schoolClass);
    }

    public Optional<Goal> running(long schoolClass) {
        return latest(schoolClass)
                .filter(goal -> Range.closed(goal.firstDay(), goal.lastDay())
                        .contains(clock.now().toLocalDate()));
    }

    /** Starts a week today, or changes the goal of one that is running. */
    public void set(long schoolClass, long answers, String treat) {
        if (answers < 1 || answers > MOST || treat.length() > LONGEST_TREAT) {
            throw new BadInput("classes.badGoal", MOST, LONGEST_TREAT);
        }
        LocalDate first =
                running(schoolClass).map(Goal::firstDay).orElse(clock.now().toLocalDate());
        store.setGoal(schoolClass, new Goal((int) answers, SafeText.line(treat).strip(), first, first.plusDays(6), 0));
    }

    public void drop(long schoolClass) {
        store.dropGoal(schoolClass);
    }
}
