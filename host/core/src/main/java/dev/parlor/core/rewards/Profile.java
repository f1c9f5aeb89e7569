package dev.parlor.core.rewards;

import static java.util.Objects.requireNonNull;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;

/**
 * What a player has chosen and earned.
 *
 * @param animal nothing until they pick one
 * @param goal the answers that they aim to give each day
 * @param week the last seven days, ending today
 * @param next the nearest badge of each kind that is still to be earned
 */
public record Profile(
        Optional<Animal> animal, int goal, SortedMap<LocalDate, Day> week, List<Badge> badges, List<Next> next) {
    public static final List<Integer> GOALS = List.of(10, 20, 40);

    /** A badge, and how many of what it counts the player has. */
    public record Next(Badge badge, int count) {}

    /** One day's effort. */
    public record Day(int answers, boolean lessonsDone, boolean metGoal) {
        public static final Day NONE = new Day(0, false, false);

        public int coins() {
            return Math.min(answers, Wardrobe.MOST_A_DAY) + (lessonsDone ? Wardrobe.BONUS : 0);
        }
    }

    public Day today() {
        return requireNonNull(week.get(week.lastKey()));
    }

    public boolean hasUnlocked(Avatar picture) {
        return picture.badges() <= badges.size();
    }
}
