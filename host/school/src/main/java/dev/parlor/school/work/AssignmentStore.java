package dev.parlor.school.work;

import dev.parlor.core.players.Pupil;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.wording.Language;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The assignments, and what has been done for them. */
public interface AssignmentStore {
    /**
     * Adds an assignment under a new id.
     *
     * @param assignees by their ids, with the skills to ask each first; none where it is for everyone
     */
    Assignment add(Assignment assignment, Map<String, OptionValue> options, Map<Long, List<String>> assignees);

    Optional<Assignment> find(long id);

    /** Returns a class's assignments, the latest due first. */
    List<Assignment> of(long schoolClass);

    /** Returns the assignments whose questions come from a set. */
    List<Assignment> on(long set);

    /** Returns the other tests that were drawn from the same mode, set and seed. */
    List<Assignment> drawnAlike(Assignment test);

    /** Returns a class's assignments that are due on a day or later, the latest due first. */
    List<Assignment> dueFrom(long schoolClass, LocalDate day);

    /** Finds an assignment, if it is for this pupil, or they have begun it and it is a test or their class's. */
    Optional<Assignment> find(Pupil pupil, long id);

    /** Returns a pupil's assignments that were closed on a day or later, or are open and due then or later. */
    List<Assignment> current(Pupil pupil, LocalDate day);

    /** Returns the assignments of other classes that a pupil has had. It may leave out those that are due before a day. */
    List<Assignment> elsewhere(Pupil pupil, LocalDate due);

    /** Returns the open tests that Parlor 1.1 left without a paper. */
    List<Assignment> withoutPaper();

    /** Returns the language in which a test of 1.1 was mostly sat, or else the one in which its class mostly plays. */
    Language language(Assignment assignment);

    /** Returns the ids of all whom it is for, with the skills to ask each first. */
    Map<Long, List<String>> assignees(Assignment assignment);

    /** Returns why its game has failed, if the latest match of any pupil has. */
    List<String> failures(Assignment assignment);

    Map<String, OptionValue> options(Assignment assignment);

    void setOptions(Assignment assignment, Map<String, OptionValue> options);

    /**
     * Returns the work of each pupil who has started, by their id. Of a test, only one try counts. A match in which the clock
     * just ran out, with no reply, is not counted as finished.
     */
    default Map<Long, Work> work(Assignment assignment) {
        return work(assignment, LocalDate.MAX);
    }

    /** As {@link #work(Assignment)}, of the matches that had been begun and finished by the end of a day. */
    Map<Long, Work> work(Assignment assignment, LocalDate by);

    void change(Assignment assignment, String title, LocalDate due, Optional<LocalDate> closed);

    /** Returns the ids of those who were chosen for it, and left its class before it was due. */
    List<Long> leftEarly(Assignment assignment);

    /** Takes a pupil off the other copies of a test that they were written down for with their class or group, and have not begun. */
    void excuseFromCopies(Assignment test, Pupil pupil);

    /** Gives it again to whoever is in its class or group now. */
    void unsettle(Assignment assignment);

    void setStart(Assignment assignment, Optional<LocalDate> starts);

    /** Its matches stay, as practice, except the tries at a test that were never released. */
    void delete(Assignment assignment);
}
