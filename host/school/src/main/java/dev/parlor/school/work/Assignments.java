package dev.parlor.school.work;

import dev.parlor.core.HostClock;
import dev.parlor.core.play.LiveMatches;
import dev.parlor.core.players.PlayerStore;
import dev.parlor.core.players.Pupil;
import dev.parlor.core.storage.Transactions;
import dev.parlor.engine.text.SafeText;
import dev.parlor.school.classes.ClassStore;
import dev.parlor.school.paper.Paper;
import dev.parlor.school.sets.Activity;
import dev.parlor.school.sets.SetStore;
import dev.parlor.school.sitting.Papers;
import dev.parlor.school.sitting.Sittings;
import dev.parlor.wording.BadInput;
import dev.parlor.wording.Language;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;

/** Follows and changes the assignments that a teacher has made. */
@Singleton
public record Assignments(
        AssignmentStore store,
        SetStore sets,
        ClassStore classes,
        PlayerStore players,
        Papers papers,
        Sittings sittings,
        EarlierTests earlier,
        Obstacles obstacles,
        LiveMatches matches,
        Transactions transactions,
        HostClock clock) {

    /** An assignment with the work of each of its pupils, in order of name, and then of those who had it and left. */
    public record Standing(Assignment assignment, Map<Pupil, Work> pupils) {
        public Optional<Homework.Job> job(Pupil pupil) {
            return Optional.ofNullable(pupils.get(pupil)).map(work -> new Homework.Job(assignment, work, true));
        }

        public boolean hasBegun(Pupil pupil) {
            return pupils.getOrDefault(pupil, Work.NONE).matches() > 0;
        }

        public List<Pupil> with(Work.Status status) {
            return pupils.entrySet().stream()
                    .filter(each -> assignment.target().status(each.getValue()) == status)
                    .map(Map.Entry::getKey)
                    .toList();
        }
    }

    /** A class's assignments, the latest due first. */
    public record Week(List<Standing> current, List<Assignment> earlier) {}

    @Inject
    public Assignments {}

    void refuseRepeat(Assignment assignment) {
        if (new RepeatedTests(store, clock.now().toLocalDate()).isRepeat(assignment)) {
            throw new BadInput(
                    "work.setAlready",
                    classes.find(assignment.schoolClass()).orElseThrow().title());
        }
    }

    public Optional<Assignment> find(long id) {
        return store.find(id);
    }

    /** Work is current until a week after it was due, and a test until it is closed. */
    public Week week(long schoolClass) {
        List<Pupil> pupils = players.in(schoolClass);
        LocalDate since = clock.now().toLocalDate().minusWeeks(1);
        Predicate<Assignment> current = each -> (each.isTest() && each.isOpen())
                || !each.closed().orElse(each.due()).isBefore(since);
        List<Assignment> all = store.of(schoolClass);
        return new Week(
                all.stream().filter(current).map(each -> standing(each, pupils)).toList(),
                all.stream().filter(current.negate()).toList());
    }

    /** A blank title leaves the one that it has. */
    public void change(Assignment assignment, String title, Optional<LocalDate> starts, LocalDate due) {
        transactions.write(() -> {
            store.setStart(assignment, starts);
            store.change(
                    assignment,
                    title.isBlank() ? assignment.title() : SafeText.cut(title.strip(), Activity.LONGEST_TITLE),
                    due,
                    assignment.closed());
            Optional<Assignment> changed = store.find(assignment.id());
            changed.filter(Assignment::isOpen)
                    .filter(now -> !now.equals(assignment))
                    .ifPresent(this::refuseRepeat);
            if (!assignment.isTest() && !assignment.hasStarted(clock.now().toLocalDate())) {
                changed.ifPresent(this::giveSet);
            }
        });
    }

    /** Takes the pupils of its class. */
    public Standing standing(Assignment assignment, List<Pupil> pupils) {
        if (assignment.isTest()) {
            sittings.settle(assignment.id());
        }
        Map<Long, Work> work = store.work(assignment);
        Set<Long> had = new TreeSet<>(work.keySet());
        Set<Long> assignees = store.assignees(assignment).keySet();
        Map<Pupil, Work> rows = new LinkedHashMap<>();
        pupils.stream()
                .filter(pupil -> had.contains(pupil.id()) || assignees.contains(pupil.id()))
                .forEach(pupil -> rows.put(pupil, work.getOrDefault(pupil.id(), Work.NONE)));
        if (assignment.due().isBefore(clock.now().toLocalDate())) {
            List<Long> excused = store.leftEarly(assignment);
            assignees.stream().filter(id -> !excused.contains(id)).forEach(had::add);
        }
        pupils.forEach(present -> had.remove(present.id()));
        had.stream()
                .flatMap(id -> players.find(id).stream())
                .forEach(left -> rows.put(left, work.getOrDefault(left.id(), Work.NONE)));
        return new Standing(assignment, rows);
    }

    /** Returns those who have done it, but had not by the end of the day on which it was due. */
    public List<Pupil> late(Standing standing) {
        Assignment assignment = standing.assignment();
        if (!assignment.due().isBefore(clock.now().toLocalDate())) {
            return List.of();
        }
        Map<Long, Work> inTime = store.work(assignment, assignment.due());
        // Another try is the teacher's doing.
        List<Long> satInTime = sittings.handedInBy(assignment.id(), assignment.due());
        return standing.with(Work.Status.DONE).stream()
                .filter(pupil -> !satInTime.contains(pupil.id()))
                .filter(pupil ->
                        assignment.target().status(inTime.getOrDefault(pupil.id(), Work.NONE)) != Work.Status.DONE)
                .toList();
    }

    /** Returns why pupils cannot start it, if it is open and they cannot. */
    public Optional<String> obstacle(Assignment assignment, Language reader) {
        return Optional.of(assignment)
                .filter(Assignment::isOpen)
                .flatMap(obstacles::to)
                .map(reader::words);
    }

    /** Returns its obstacle, or else why its game has failed. */
    public List<String> failures(Assignment assignment, Language reader) {
        return obstacle(assignment, reader).map(List::of).orElseGet(() -> store.failures(assignment));
    }

    /** Stops its matches. A test is handed in for whoever is still sitting it, and its marks are released. */
    public void close(Assignment assignment) {
        // Most of that work is done first, and only what came in meanwhile holds up other replies.
        sittings.release(assignment.id());
        transactions.write(() -> {
            store.change(
                    assignment,
                    assignment.title(),
                    assignment.due(),
                    assignment.closed().or(() -> Optional.of(clock.now().toLocalDate())));
            sittings.release(assignment.id());
            // Whoever was away may still sit it, and the set has its answers.
            if (assignment.isTest()
                    && store.work(assignment)
                            .keySet()
                            .containsAll(store.assignees(assignment).keySet())) {
                giveSet(assignment);
            }
        });
        matches.putAwayAll(assignment.origin());
    }

    /** In a test, the marks that were released stay so. */
    public void reopen(Assignment assignment) {
        earlier.reopen(assignment);
        store.change(assignment, assignment.title(), assignment.due(), Optional.empty());
        if (!assignment.due().isBefore(clock.now().toLocalDate())) {
            store.unsettle(assignment);
        }
    }

    /** Ends a pupil's try at a test as it stands. */
    public void handIn(Assignment test, Pupil pupil) {
        sittings.handIn(test.id(), pupil);
    }

    /** Returns the questions of a test. */
    public Optional<Paper> paper(Assignment test) {
        return papers.of(test.id());
    }

    /** Lets a pupil sit a test again, and opens it for that if need be. */
    public void giveAnotherTry(Assignment test, Pupil pupil) {
        reopen(test);
        sittings.setAside(test.id(), pupil.id());
    }

    public void delete(Assignment assignment) {
        transactions.write(() -> {
            sittings.giveBack(assignment.id());
            store.delete(assignment);
        });
        matches.putAwayAll(assignment.origin());
    }

    void giveSet(Assignment assignment) {
        if (assignment.everyone() && assignment.hasStarted(clock.now().toLocalDate())) {
            assignment.set().ifPresent(set -> sets.give(set, assignment.schoolClass(), true));
        }
    }
}
