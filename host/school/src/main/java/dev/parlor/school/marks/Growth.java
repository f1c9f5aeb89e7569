package dev.parlor.school.marks;

import dev.parlor.core.HostClock;
import dev.parlor.core.games.GameCatalog;
import dev.parlor.core.players.Pupil;
import dev.parlor.core.progress.Course;
import dev.parlor.core.progress.SkillRecord;
import dev.parlor.wording.Language;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * What a pupil has put in and gained over some days.
 *
 * @param climbs one for each course in which they had a level by the last day
 * @param learned the labels of the skills that became fluent then and still are, the latest first
 * @param tricky their shakiest skills as they are today, the worst first
 */
public record Growth(
        Pupil pupil, MarkStore.Effort effort, List<Climb> climbs, List<String> learned, List<SkillRecord> tricky) {
    private static final int MOST_TRICKY = 8;

    /** A pupil's level before those days, or else their first, and their level after them. Both count from 0. */
    public record Climb(Course course, int from, int to) {
        public String level(Language reader) {
            return reader.words("marks.level", course.name(to, reader), to + 1, course.size());
        }

        public String change(Language reader) {
            return to == from
                    ? reader.words("marks.level.same")
                    : to > from
                            ? reader.words("marks.level.up", to - from, course.name(from, reader))
                            : reader.words("marks.level.down", course.name(from, reader));
        }
    }

    /** Works it out. */
    public record Finder(MarkStore marks, GameCatalog games, HostClock clock) {
        @Inject
        public Finder {}

        /** Takes the last seven days. */
        public Growth thisWeek(Pupil pupil) {
            return of(pupil, week());
        }

        /** Takes so many of a class at most, leaving out those with the fewest answers. */
        public List<Growth> thisWeek(long schoolClass, int most) {
            return marks.busiest(schoolClass, week(), most).stream()
                    .map(this::thisWeek)
                    .toList();
        }

        public Growth of(Pupil pupil, Dates dates) {
            List<Climb> climbs = new ArrayList<>();
            for (Course course : games.all().games().stream()
                    .flatMap(game -> Course.of(game).stream())
                    .toList()) {
                List<Integer> levels = marks.levels(pupil, course.game().id(), dates).stream()
                        .flatMap(id -> course.level(id).stream())
                        .toList();
                if (!levels.isEmpty()) {
                    climbs.add(new Climb(course, levels.get(0), levels.get(levels.size() - 1)));
                }
            }
            List<SkillRecord> tricky = marks.shaky(pupil, MOST_TRICKY).stream()
                    .map(MarkStore.Shaky::skill)
                    .toList();
            // Two modes may each have a skill for one word.
            Set<String> learned = new LinkedHashSet<>(marks.learned(pupil, dates, clock.zone()));
            tricky.forEach(each -> learned.remove(each.skill().shownLabel().toString()));
            return new Growth(pupil, marks.effort(pupil, dates), climbs, List.copyOf(learned), tricky);
        }

        private Dates week() {
            LocalDate today = clock.now().toLocalDate();
            return new Dates(today.minusDays(6), today);
        }
    }
}
