package dev.parlor.school.staff;

import static java.util.stream.Collectors.toSet;

import dev.parlor.core.history.History;
import dev.parlor.core.players.PlayerStore;
import dev.parlor.core.rooms.Room;
import dev.parlor.core.rooms.RoomStore;
import dev.parlor.school.classes.ClassStore;
import dev.parlor.school.classes.SchoolClass;
import dev.parlor.school.marks.CorrectionStore;
import dev.parlor.school.sets.QuestionSet;
import dev.parlor.school.sets.SetStore;
import dev.parlor.school.work.AssignmentStore;
import jakarta.inject.Inject;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What of a school a viewer may reach. A head reaches everything, and a teacher what is theirs or is shared. */
public record Access(
        StaffStore staff,
        ClassStore classStore,
        PlayerStore players,
        SetStore setStore,
        AssignmentStore assignments,
        CorrectionStore answers,
        History history,
        RoomStore roomStore) {
    private static final int MOST_ROOMS = 40;

    /** What an id may stand for. */
    public enum Subject {
        CLASS,
        PUPIL,
        SET,
        /** A set that is to be changed, which a colleague's shared one may not be. */
        OWN_SET,
        ASSIGNMENT,
        ROOM
    }

    @Inject
    public Access {}

    public boolean allows(Viewer viewer, Subject subject, long id) {
        if (viewer.is(Rank.HEAD)) {
            return true;
        }
        if (viewer.rank() == Rank.LEADER) {
            return subject == Subject.ROOM
                    && roomStore
                            .find(id)
                            .filter(room -> room.first() == viewer.id())
                            .isPresent();
        }
        return switch (subject) {
            case CLASS -> held(viewer, StaffStore.Holding.CLASS).contains(id);
            case PUPIL ->
                players.find(id)
                        .filter(pupil -> allows(viewer, Subject.CLASS, pupil.schoolClass())
                                || (!pupil.isListed() && staff.hasHosted(viewer.id(), id)))
                        .isPresent();
            case SET ->
                isShared(id)
                        || allows(viewer, Subject.OWN_SET, id)
                        || inUse(viewer).contains(id);
            case OWN_SET -> held(viewer, StaffStore.Holding.SET).contains(id);
            case ASSIGNMENT ->
                assignments
                        .find(id)
                        .filter(work -> allows(viewer, Subject.CLASS, work.schoolClass()))
                        .isPresent();
            case ROOM ->
                roomStore
                        .find(id)
                        .filter(room -> held(viewer, StaffStore.Holding.ROOM).contains(room.first()))
                        .isPresent();
        };
    }

    /** An answer to an assignment stays within its teacher's reach when the pupil moves on. */
    public boolean allowsAnswer(Viewer viewer, long match, int number) {
        return viewer.is(Rank.HEAD)
                || answers.find(match, number)
                        .filter(answer ->
                                allows(viewer, Subject.PUPIL, answer.pupil().id())
                                        || history.seats(match)
                                                .get(0)
                                                .rules()
                                                .assignment()
                                                .filter(work -> allows(viewer, Subject.ASSIGNMENT, work))
                                                .isPresent())
                        .isPresent();
    }

    public List<SchoolClass> classes(Viewer viewer) {
        Set<Long> own = held(viewer, StaffStore.Holding.CLASS);
        return classStore.all().stream()
                .filter(each -> viewer.is(Rank.HEAD) || own.contains(each.id()))
                .toList();
    }

    public List<PlayerStore.Entry> pupils(Viewer viewer) {
        Set<Long> own = held(viewer, StaffStore.Holding.CLASS);
        return players.all(false).stream()
                .filter(each ->
                        viewer.is(Rank.HEAD) || own.contains(each.pupil().schoolClass()))
                .toList();
    }

    public List<QuestionSet> sets(Viewer viewer) {
        if (viewer.is(Rank.HEAD)) {
            return setStore.all();
        }
        Set<Long> seen = new HashSet<>(held(viewer, StaffStore.Holding.SET));
        seen.addAll(staff.held(StaffStore.SCHOOL, StaffStore.Holding.SET));
        seen.addAll(inUse(viewer));
        return setStore.all().stream().filter(each -> seen.contains(each.id())).toList();
    }

    /** Returns the games of the latest rooms, newest first. */
    public List<Room> rooms(Viewer viewer) {
        return viewer.is(Rank.HEAD)
                ? roomStore.teachers()
                : held(viewer, StaffStore.Holding.ROOM).stream()
                        .sorted(Comparator.reverseOrder())
                        .limit(MOST_ROOMS)
                        .flatMap(id -> roomStore.find(id).stream())
                        .flatMap(room -> roomStore.games(room).stream())
                        .sorted(Comparator.comparing(Room::id).reversed())
                        .toList();
    }

    /** Makes what a viewer has just made theirs. */
    public void claim(Viewer viewer, StaffStore.Holding kind, long id) {
        staff.hold(viewer.id(), kind, id, true);
    }

    public Set<Long> classesOf(Account account) {
        return staff.held(account.id(), StaffStore.Holding.CLASS);
    }

    public void setClasses(Account account, List<Long> chosen) {
        classesOf(account).stream()
                .filter(id -> !chosen.contains(id))
                .forEach(id -> staff.hold(account.id(), StaffStore.Holding.CLASS, id, false));
        chosen.stream()
                .filter(id -> classStore.find(id).isPresent())
                .forEach(id -> staff.hold(account.id(), StaffStore.Holding.CLASS, id, true));
    }

    public List<Account> teachersOf(SchoolClass taught) {
        return staff.all().stream()
                .filter(account -> classesOf(account).contains(taught.id()))
                .toList();
    }

    /** Gives the teachers of one class another too. */
    public void extend(SchoolClass taught, SchoolClass other) {
        teachersOf(taught).forEach(account -> staff.hold(account.id(), StaffStore.Holding.CLASS, other.id(), true));
    }

    /** Returns whether anyone has an account, without which there is nobody to share with. */
    public boolean hasStaff() {
        return !staff.all().isEmpty();
    }

    public boolean isShared(long set) {
        return staff.held(StaffStore.SCHOOL, StaffStore.Holding.SET).contains(set);
    }

    public void share(QuestionSet set, boolean shared) {
        staff.hold(StaffStore.SCHOOL, StaffStore.Holding.SET, set.id(), shared);
    }

    /** A teacher must be able to read what her classes are asked, whoever made it and whether or not it is still shared. */
    private Set<Long> inUse(Viewer viewer) {
        return held(viewer, StaffStore.Holding.CLASS).stream()
                .flatMap(own -> setStore.usedBy(own).stream())
                .collect(toSet());
    }

    private Set<Long> held(Viewer viewer, StaffStore.Holding kind) {
        return staff.held(viewer.id(), kind);
    }
}
