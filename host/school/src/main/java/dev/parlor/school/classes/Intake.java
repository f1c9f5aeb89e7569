package dev.parlor.school.classes;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import dev.parlor.api.InputException;
import dev.parlor.api.Text;
import dev.parlor.core.players.Names;
import dev.parlor.core.players.Particulars;
import dev.parlor.core.players.PlayerStore;
import dev.parlor.core.players.Players;
import dev.parlor.core.players.Pupil;
import dev.parlor.engine.text.SafeText;
import dev.parlor.questions.register.Register;
import dev.parlor.questions.register.Roll;
import dev.parlor.wording.BadInput;
import dev.parlor.wording.Wording;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Brings the classes into line with the school's roll. A child is known by the school's id, and keeps their work wherever they move. */
public record Intake(Classes classes, PlayerStore players) {
    /** A pupil as they are stored. */
    public record Known(Pupil pupil, String className, boolean archived, Particulars particulars) {
        boolean hasId() {
            return !particulars.schoolId().isEmpty();
        }

        /** Returns the name without a namesake's number. */
        String name() {
            return pupil.name().replaceFirst(" \\(\\d+\\)$", "");
        }
    }

    /** A line of the roll, and whom it is taken for. */
    public record Change(Roll.Line line, Optional<Known> known) {
        public boolean moves() {
            return known.filter(was -> !Names.fold(was.className()).equals(Names.fold(line.className())))
                    .isPresent();
        }

        public boolean renames() {
            return known.filter(was -> !was.name().equals(line.name())).isPresent();
        }

        public Text inWords() {
            return known.map(was -> Wording.text(
                            "roll.changed", was.pupil().name(), was.className(), line.name(), line.className()))
                    .orElse(Wording.text("roll.new", line.name(), line.className()));
        }
    }

    /**
     * What a roll would change.
     *
     * @param leavers those who are not on it, of whom nothing is changed
     * @param emptied the classes that everyone leaves, which are archived
     */
    public record Changes(List<Change> all, List<Known> leavers, List<String> emptied) {
        /** Returns those that add, move or rename someone. */
        public List<Change> shown() {
            return all.stream()
                    .filter(change -> change.known().isEmpty() || change.moves() || change.renames())
                    .toList();
        }

        /** Returns a line for each thing that happens. */
        public List<Text> lines() {
            return Stream.of(
                            emptied.stream().map(name -> Wording.text("roll.emptied", name)),
                            leavers.stream()
                                    .map(left -> Wording.text(
                                            "roll.leaver", left.pupil().name(), left.className())),
                            shown().stream().map(Change::inWords))
                    .flatMap(lines -> lines)
                    .toList();
        }

        public Text inWords() {
            return Wording.text(
                    "roll.summary",
                    all.stream().filter(change -> change.known().isEmpty()).count(),
                    all.stream().filter(Change::moves).count(),
                    all.stream().filter(Change::renames).count(),
                    all.size() - shown().size(),
                    leavers.size());
        }
    }

    @Inject
    public Intake {}

    /** Throws an {@link InputException} if it cannot be told who a line is. */
    public Changes plan(Roll roll) {
        Set<String> named =
                roll.lines().stream().map(line -> Names.fold(line.className())).collect(toSet());
        List<Known> all = new ArrayList<>();
        List<Known> present = new ArrayList<>();
        for (SchoolClass each :
                classes.all().stream().filter(SchoolClass::isListed).toList()) {
            Map<Long, Particulars> particulars = players.particularsIn(each.id());
            for (Pupil pupil : players.in(each.id())) {
                Known known = new Known(
                        pupil, each.name(), each.archived(), particulars.getOrDefault(pupil.id(), Particulars.NONE));
                all.add(known);
                // An archived class that the roll names is taken into use again.
                if (!each.archived() || named.contains(Names.fold(each.name()))) {
                    present.add(known);
                }
            }
        }
        Map<Roll.Line, Known> found = Recognition.of(roll, all, present);
        List<Change> changes = roll.lines().stream()
                .map(line -> new Change(line, Optional.ofNullable(found.get(line))))
                .toList();
        Set<Known> taken = Set.copyOf(found.values());

        List<Known> leavers = present.stream()
                .filter(known ->
                        !taken.contains(known) && (known.hasId() || named.contains(Names.fold(known.className()))))
                .toList();
        checkIds(changes, leavers);
        checkSizes(changes, leavers);
        List<String> emptied =
                present.stream().collect(groupingBy(Known::className, TreeMap::new, toList())).entrySet().stream()
                        .filter(each ->
                                !named.contains(Names.fold(each.getKey())) && taken.containsAll(each.getValue()))
                        .map(Map.Entry::getKey)
                        .toList();
        return new Changes(changes, leavers, emptied);
    }

    /** Makes the changes that were shown, all or none, and archives each class that they leave empty. */
    public Changes apply(Roll roll, Changes seen) {
        return classes.regroup(() -> {
            Changes changes = plan(roll);
            if (!changes.equals(seen)) {
                throw new BadInput("roll.overtaken");
            }
            List<Pupil> moving = changes.shown().stream()
                    .flatMap(change -> change.known().stream())
                    .map(Known::pupil)
                    .toList();
            // Two namesakes may swap classes.
            moving.forEach(pupil -> players.change(new Pupil(pupil.id(), "\t" + pupil.id(), pupil.schoolClass())));
            Map<String, SchoolClass> targets = new HashMap<>();
            for (Change change : changes.all()) {
                Roll.Line line = change.line();
                SchoolClass target = targets.computeIfAbsent(
                        Names.fold(line.className()), any -> classes.provide(line.className(), false));
                Particulars before = change.known().map(Known::particulars).orElse(Particulars.NONE);
                players.describe(
                        place(change, target),
                        before.onRoll(
                                line.id(), line.year().isEmpty() && !change.moves() ? before.year() : line.year()));
            }
            Set<Long> left = moving.stream().map(Pupil::schoolClass).collect(toSet());
            for (SchoolClass each : classes.all()) {
                if (each.size() == 0 && left.contains(each.id())) {
                    classes.archive(each, true);
                }
            }
            return changes;
        });
    }

    /** Leavers stay in their class until someone deletes them. */
    private static void checkSizes(List<Change> changes, List<Known> leavers) {
        Map<String, Integer> sizes = new HashMap<>();
        leavers.forEach(known -> sizes.merge(Names.fold(known.className()), 1, Integer::sum));
        for (Change change : changes) {
            String name = change.line().className();
            if (sizes.merge(Names.fold(name), 1, Integer::sum) > Register.MOST_NAMES) {
                throw new BadInput(
                        Wording.joined(": ", SafeText.quote(name), Wording.text("classes.full", Register.MOST_NAMES)));
            }
        }
    }

    /** Under another kind of id than last time, every child would leave and come again without their work. */
    private static void checkIds(List<Change> changes, List<Known> leavers) {
        Set<String> leaving =
                leavers.stream().map(known -> Names.fold(known.name())).collect(toSet());
        long again = changes.stream()
                .filter(change -> change.known().isEmpty()
                        && leaving.contains(Names.fold(change.line().name())))
                .count();
        if (again > 2 && again * 2 > changes.size()) {
            throw new BadInput("roll.otherIds", again);
        }
    }

    private Pupil place(Change change, SchoolClass target) {
        if (change.known().isPresent() && !change.moves() && !change.renames()) {
            return change.known().get().pupil();
        }
        String name = Names.apart(
                Names.check(change.line().name(), Players.LONGEST_NAME),
                each -> players.find(target.id(), each).isPresent());
        if (change.known().isPresent()) {
            Pupil moved = new Pupil(change.known().get().pupil().id(), name, target.id());
            players.change(moved);
            return moved;
        }
        Pupil added = players.enrol(target.id(), name);
        classes.newPassword(added);
        return added;
    }
}
