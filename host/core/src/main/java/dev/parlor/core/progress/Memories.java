package dev.parlor.core.progress;

import static java.util.stream.Collectors.toMap;

import dev.parlor.api.Attempt;
import dev.parlor.api.InputException;
import dev.parlor.api.Skill;
import dev.parlor.core.HostClock;
import dev.parlor.core.players.Pupil;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.skill.Grade;
import dev.parlor.engine.skill.Memory;
import dev.parlor.engine.skill.Recall;
import dev.parlor.wording.BadInput;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Keeps each player's memory of skills up to date, and reports on it. */
@Singleton
public record Memories(ProgressStore store, HostClock clock) {
    /** The ages on offer, of which the last stands for any above it too. */
    public static final List<Integer> AGES = List.of(5, 6, 7, 8, 9, 10, 11, 12);

    private static final int LONGEST_SPELL = 50;

    /** An age that seems older than this was told on a wrong date, and is asked for again. */
    private static final int YEARS_AT_SCHOOL = 14;

    @Inject
    public Memories {}

    /** Returns a player's progress at each game in which they have answered. */
    public List<Progress> progress(Pupil player) {
        Comparator<SkillRecord> weakestFirst = Comparator.comparing(
                        (SkillRecord skill) -> skill.memory().level())
                .thenComparingDouble(skill -> (double) skill.right() / skill.attempts())
                .thenComparing(
                        SkillRecord::memory, Memory.weakestFirst(clock.now().toInstant()));
        return store.totals(player).stream()
                .map(totals -> Progress.of(
                        totals,
                        store.latestAnswers(player, totals.game(), 2 * LONGEST_SPELL),
                        store.skills(player, totals.game()).stream()
                                .sorted(weakestFirst)
                                .toList()))
                .toList();
    }

    /** Returns a player's skills as a match that starts now sees them. */
    public Recall recall(Pupil player, String game) {
        Map<String, Memory> memories = new HashMap<>();
        for (SkillRecord known : store.skills(player, game)) {
            memories.put(known.skill().key(), known.memory());
        }
        return Recall.of(memories, clock.now().toInstant())
                .at(store.bookmark(player, game))
                .aged(age(player).orElse(0));
    }

    /** Returns a player's age by now, which is 0 if they would not say, and nothing if they have yet to be asked. */
    public Optional<Integer> age(Pupil player) {
        LocalDate today = clock.now().toLocalDate();
        return store.age(player)
                .filter(told -> told.asked().plusYears(YEARS_AT_SCHOOL).isAfter(today))
                .map(told -> told.years() == 0
                        ? 0
                        : told.years() + Math.max(0, told.asked().until(today).getYears()));
    }

    /** Takes one of {@link #AGES} or 0, and otherwise throws an {@link InputException}. */
    public void setAge(Pupil player, long years) {
        if (years != 0 && AGES.stream().noneMatch(age -> age == years)) {
            throw new BadInput("progress.badAge", AGES.get(0), AGES.get(AGES.size() - 1));
        }
        store.setAge(player, new ProgressStore.Age((int) years, clock.now().toLocalDate()));
    }

    /** Returns only a player's bookmark, so that a daily is the same for all who are at one place. */
    public Recall place(Pupil player, String game) {
        return Recall.NONE.at(store.bookmark(player, game));
    }

    /** Returns which of two players is at the lower level, by the id of each game in whose course they differ. */
    public Map<String, Pupil> behind(Pupil one, Pupil other, List<InstalledGame> games) {
        return games.stream()
                .flatMap(game -> Course.of(game).stream())
                .filter(course -> level(one, course) != level(other, course))
                .collect(toMap(
                        course -> course.game().id(),
                        course -> level(one, course) < level(other, course) ? one : other));
    }

    /** Takes an attempt into the memory of whoever sits in a seat, if it is an answer that names a skill. */
    public void review(long match, int seat, Attempt attempt, Duration really, Instant at) {
        if (attempt.skill().isPresent() && !attempt.isHint()) {
            Skill skill = attempt.skill().get();
            Memory before = store.memory(match, seat, skill.key()).orElse(null);
            store.review(match, seat, attempt.withTime(really), Memory.after(before, Grade.of(attempt, skill), at));
        }
    }

    private int level(Pupil player, Course course) {
        return course.level(store.bookmark(player, course.game().id())).orElse(-1);
    }
}
