package dev.parlor.school.marks;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.SetMultimap;
import dev.parlor.api.Mark;
import dev.parlor.api.Skill;
import dev.parlor.core.players.Names;
import dev.parlor.core.players.PlayerStore;
import dev.parlor.core.players.Pupil;
import dev.parlor.core.progress.SkillRecord;
import dev.parlor.engine.load.Catalog;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.school.paper.Paper;
import dev.parlor.school.work.Assignment;
import dev.parlor.school.work.AssignmentStore;
import dev.parlor.school.work.Assignments;
import dev.parlor.school.work.Homework;
import dev.parlor.school.work.Work;
import dev.parlor.wording.Language;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Sets a class's pupils against skills or assignments. */
@Singleton
public record Markbook(
        MarkStore marks, PlayerStore players, AssignmentStore store, Assignments assignments, Growth.Finder growth) {
    /**
     * One column.
     *
     * @param label unlike that of any other column
     * @param assignment the one that it is for, if it is for one
     * @param sprint whether it is a test in which speed counts, so that the share of right answers says nothing
     */
    public record Column(String label, Optional<Assignment> assignment, boolean sprint) {}

    /** A pupil's mark in a column, and for an assignment that they have, how far they are and whether they did it after its due date. */
    public record Cell(Optional<Mark> mark, Optional<Work.Status> status, boolean late) {
        static final Cell EMPTY = new Cell(Optional.empty(), Optional.empty(), false);
    }

    public record Table(List<Column> columns, Map<Pupil, List<Cell>> rows) {}

    /** One pupil's figures. The grids are as they are today, whatever the dates. */
    public record Report(
            Pupil pupil,
            List<Homework.Job> jobs,
            List<MarkStore.Played> played,
            Map<String, List<SkillRecord>> grids,
            Growth growth) {}

    @Inject
    public Markbook {}

    /** Returns the assignments that were due in these days, and any that is still open where they run up to today. */
    private List<Assignments.Standing> standings(long schoolClass, Dates dates, LocalDate today) {
        List<Pupil> pupils = players.in(schoolClass);
        return store.dueFrom(schoolClass, dates.from()).stream()
                .filter(each -> isIn(each, dates, today))
                .map(each -> assignments.standing(each, pupils))
                .toList();
    }

    /** Returns the installed games in which a class has met skills. */
    public List<InstalledGame> games(long schoolClass, Catalog installed) {
        return marks.games(schoolClass).stream()
                .flatMap(id -> installed.find(id).stream())
                .toList();
    }

    /** Returns the reports of some pupils of a class, each with the work that they did in any other. */
    public List<Report> reports(long schoolClass, List<Pupil> pupils, Dates dates, LocalDate today) {
        List<Assignments.Standing> standings = standings(schoolClass, dates, today);
        List<Report> reports = new ArrayList<>();
        Map<Assignment, Assignments.Standing> others = new HashMap<>();
        for (Pupil pupil : pupils) {

            Stream<Assignments.Standing> elsewhere = store.elsewhere(pupil, dates.from()).stream()
                    .filter(each -> isIn(each, dates, today))
                    .map(each -> others.computeIfAbsent(each, any -> assignments.standing(each, List.of())));
            List<Homework.Job> jobs = Stream.concat(standings.stream(), elsewhere)
                    .flatMap(standing -> standing.job(pupil).stream())
                    .sorted(Comparator.comparing(job -> job.assignment().due(), Comparator.reverseOrder()))
                    .toList();
            reports.add(
                    new Report(pupil, jobs, marks.played(pupil, dates), marks.grids(pupil), growth.of(pupil, dates)));
        }
        return reports;
    }

    /** Returns a column for each assignment that was due in these days or is still to come, the latest first. */
    public Table byAssignment(long schoolClass, Dates dates, LocalDate today, Language language) {
        return table(standings(schoolClass, dates, today), players.in(schoolClass), language);
    }

    /** Returns a column for each of some assignments, and a row for these pupils and whoever else has worked on one. */
    public Table table(List<Assignments.Standing> standings, List<Pupil> present, Language language) {
        Set<Pupil> pupils = new LinkedHashSet<>(present);
        standings.forEach(standing -> pupils.addAll(standing.pupils().keySet()));
        List<List<Assignments.Standing>> columns = sideBySide(standings);
        SetMultimap<Assignment, Pupil> late = HashMultimap.create();
        standings.forEach(standing -> late.putAll(standing.assignment(), assignments.late(standing)));
        Map<Pupil, List<Cell>> rows = new LinkedHashMap<>();
        for (Pupil pupil : pupils) {
            rows.put(
                    pupil,
                    columns.stream()
                            .map(column -> furthest(column, pupil, late))
                            .toList());
        }
        // The oldest keeps its plain name, so that a new namesake changes no label.
        List<Column> oldestFirst = Lists.reverse(columns).stream()
                .map(column -> heading(column, language))
                .toList();
        return new Table(Lists.reverse(apart(oldestFirst)), rows);
    }

    private static Cell furthest(List<Assignments.Standing> column, Pupil pupil, SetMultimap<Assignment, Pupil> late) {
        return column.stream()
                .flatMap(standing -> standing.job(pupil).stream())
                .max(Comparator.comparing(Homework.Job::status))
                .map(job ->
                        new Cell(job.mark(), Optional.of(job.status()), late.containsEntry(job.assignment(), pupil)))
                .orElse(Cell.EMPTY);
    }

    private Column heading(List<Assignments.Standing> column, Language language) {
        Assignment first = column.get(0).assignment();
        String label = Lists.reverse(column).stream()
                .map(each -> language.words(each.assignment().label()))
                .distinct()
                .collect(joining(" / "));
        boolean sprint = first.isTest()
                && assignments.paper(first).filter(Paper::endless).isPresent();
        return new Column(label, Optional.of(first), sprint);
    }

    /** Different groups share a column where they have one mode by one day, whatever their lists, unless it would hide a mark. */
    private static List<List<Assignments.Standing>> sideBySide(List<Assignments.Standing> standings) {
        List<List<Assignments.Standing>> columns = new ArrayList<>();
        for (Assignments.Standing standing : standings) {
            columns.stream()
                    .filter(column -> column.stream().allMatch(other -> fitsBeside(standing, other)))
                    .findFirst()
                    .ifPresentOrElse(column -> column.add(standing), () -> columns.add(Lists.newArrayList(standing)));
        }
        return columns;
    }

    private static boolean fitsBeside(Assignments.Standing one, Assignments.Standing other) {
        Assignment work = one.assignment();
        Assignment beside = other.assignment();
        return work.due().equals(beside.due())
                && work.game().equals(beside.game())
                && work.mode().equals(beside.mode())
                && work.isTest() == beside.isTest()
                && !work.group().isEmpty()
                && !beside.group().isEmpty()
                && !work.group().equals(beside.group())
                && one.pupils().keySet().stream().noneMatch(pupil -> one.hasBegun(pupil) && other.hasBegun(pupil));
    }

    /** Returns a column for each row of a game's grid, such as a times table, and then one for each other skill, the hardest first. */
    public Table bySkill(long schoolClass, InstalledGame game, Dates dates, Language language) {
        Map<String, Skill> skills = marks.skills(schoolClass, game.id());
        List<Pupil> pupils = players.in(schoolClass);
        Map<Group, Mark[]> columns = new HashMap<>();
        Map<String, Mark[]> bySkill = new HashMap<>();
        for (int row = 0; row < pupils.size(); row++) {
            for (Map.Entry<String, Mark> own :
                    marks.bySkill(pupils.get(row), game.id(), dates).entrySet()) {
                Mark[] column = bySkill.computeIfAbsent(
                        own.getKey(),
                        key -> columns.computeIfAbsent(
                                Group.of(skills.getOrDefault(key, Skill.of(key, key))),
                                any -> new Mark[pupils.size()]));
                column[row] = column[row] == null ? own.getValue() : column[row].plus(own.getValue());
            }
        }
        Map<Group, Integer> misses = Map.copyOf(Maps.transformValues(
                columns,
                column -> Stream.of(column)
                        .filter(Objects::nonNull)
                        .mapToInt(mark -> mark.asked() - mark.right())
                        .sum()));
        List<Group> groups = columns.keySet().stream()
                .sorted(Comparator.comparing((Group group) -> group.row() == 0)
                        .thenComparingInt(Group::row)
                        .thenComparingInt(group -> -misses.getOrDefault(group, 0))
                        .thenComparing(Group::label))
                .toList();
        List<Mark[]> sorted = groups.stream().map(columns::get).toList();
        Map<Pupil, List<Cell>> rows = new LinkedHashMap<>();
        for (Pupil pupil : pupils) {
            int row = rows.size();
            rows.put(
                    pupil,
                    sorted.stream()
                            .map(column -> new Cell(Optional.ofNullable(column[row]), Optional.empty(), false))
                            .toList());
        }
        List<Column> headings = groups.stream()
                .map(group -> new Column(group.heading(game, language), Optional.empty(), false))
                .toList();
        return new Table(apart(headings), rows);
    }

    private static List<Column> apart(List<Column> columns) {
        Set<String> taken = new HashSet<>();
        List<Column> named = new ArrayList<>();
        for (Column column : columns) {
            // A spreadsheet takes two headers that differ only in case for the same.
            String label = Names.apart(column.label(), each -> !taken.add(Names.fold(each)));
            named.add(new Column(label, column.assignment(), column.sprint()));
        }
        return named;
    }

    /** Work whose start was put off keeps the marks that it has. */
    private boolean isIn(Assignment assignment, Dates dates, LocalDate today) {
        return (assignment.hasStarted(today) || !store.work(assignment).isEmpty())
                && (dates.holds(assignment.due())
                        || (dates.holds(today) && assignment.due().isAfter(today)));
    }

    /** A row of the grid, or with row 0 a single skill. */
    private record Group(int row, String key, String label) {
        static Group of(Skill skill) {
            return skill.row() > 0
                    ? new Group(skill.row(), "", "")
                    : new Group(0, skill.key(), skill.shownLabel().toString());
        }

        String heading(InstalledGame game, Language language) {
            return row == 0 ? label : game.labels(language).row(row).orElse(language.words("marks.row", row));
        }
    }
}
