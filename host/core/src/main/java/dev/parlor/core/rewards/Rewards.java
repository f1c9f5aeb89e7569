package dev.parlor.core.rewards;

import dev.parlor.api.InputException;
import dev.parlor.core.HostClock;
import dev.parlor.core.players.Pupil;
import dev.parlor.core.storage.StoreFailure;
import dev.parlor.wording.BadInput;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** Goals, badges and avatars. They come from attempts and skills alone, so every game has them. */
public record Rewards(RewardStore store, HostClock clock) {
    /** A row may have a place that is rarely asked, such as the first of a times table. */
    private static final double MASTERED = 0.9;

    @Inject
    public Rewards {}

    /** Counts a badge that is due as earned, though only the end of a match awards it. */
    public Profile profile(Pupil player) {
        RewardStore.Choices choices = store.choices(player);
        RewardStore.Effort effort = store.effort(player);
        Set<Badge> badges = new LinkedHashSet<>(store.badges(player));
        int fluent = 0;
        for (RewardStore.SkillRow row : store.skillRows(player)) {
            fluent += row.fluent();
            if (row.row() > 0 && row.fluent() == row.met() && row.met() >= MASTERED * row.columns()) {
                badges.add(new Badge(Badge.Kind.ROW, row.row(), row.game()));
            }
        }
        Map<Badge.Kind, Integer> counts = new EnumMap<>(Map.of(
                Badge.Kind.ANSWERS, effort.answers(),
                Badge.Kind.DAYS, effort.days(),
                Badge.Kind.GOALS, effort.goals(),
                Badge.Kind.SKILLS, fluent));
        List<Profile.Next> next = new ArrayList<>();
        counts.forEach((kind, count) -> {
            List<Badge> all =
                    kind.steps().stream().map(step -> new Badge(kind, step, "")).toList();
            all.stream().filter(badge -> badge.number() <= count).forEach(badges::add);
            all.stream()
                    .filter(badge -> !badges.contains(badge))
                    .findFirst()
                    .ifPresent(badge -> next.add(new Profile.Next(badge, count)));
        });
        SortedMap<LocalDate, Profile.Day> week = new TreeMap<>();
        LocalDate today = clock.now().toLocalDate();
        Map<LocalDate, Profile.Day> days = store.days(player, today.minusDays(6));
        today.minusDays(6)
                .datesUntil(today.plusDays(1))
                .forEach(day -> week.put(day, days.getOrDefault(day, Profile.Day.NONE)));
        return new Profile(choices.animal(), choices.goal(), week, List.copyOf(badges), next);
    }

    /** Returns nothing if the store does not work, since a page can do without. */
    public Optional<Animal> animal(Pupil player) {
        return StoreFailure.orElse(() -> store.choices(player).animal(), Optional.empty());
    }

    /** Returns the animal of each pupil of a class who has one, by their id. */
    public Map<Long, Animal> animals(long schoolClass) {
        return store.animals(schoolClass);
    }

    /** Notes that a player has done all of today's lessons, which meets their goal, and returns any badge for that. */
    public List<Badge> finishLessons(Pupil player) {
        LocalDate today = clock.now().toLocalDate();
        if (store.days(player, today).getOrDefault(today, Profile.Day.NONE).lessonsDone()) {
            return List.of();
        }
        // A page must open on a full disk too.
        return StoreFailure.orElse(
                () -> {
                    store.finishLessons(player, today);
                    return award(player);
                },
                List.of());
    }

    /** Stores the badges that a player has newly earned, and returns them. */
    public List<Badge> award(Pupil player) {
        List<Badge> fresh = new ArrayList<>(profile(player).badges());
        fresh.removeAll(store.badges(player));
        fresh.forEach(badge -> store.award(player, badge));
        return fresh;
    }

    /** Throws an {@link InputException} if the avatar is locked. */
    public void choose(Pupil player, Avatar avatar) {
        Profile profile = profile(player);
        if (!profile.hasUnlocked(avatar)) {
            throw new BadInput("rewards.notOnOffer");
        }
        store.dress(
                player, new Animal(avatar, profile.animal().map(Animal::outfit).orElse(List.of())));
    }

    /** Throws an {@link InputException} if the goal is not one on offer. */
    public void aimFor(Pupil player, int goal) {
        if (!Profile.GOALS.contains(goal)) {
            throw new BadInput("rewards.notOnOffer");
        }
        store.aimFor(player, goal, clock.now().toLocalDate());
    }
}
