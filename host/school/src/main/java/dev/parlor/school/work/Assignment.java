package dev.parlor.school.work;

import dev.parlor.api.Text;
import dev.parlor.core.rules.Origin;
import dev.parlor.engine.match.ScoringChoice;
import dev.parlor.school.classes.SchoolClass;
import dev.parlor.wording.Language;
import dev.parlor.wording.Wording;
import java.time.LocalDate;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * A mode that a class, or some of its pupils, are to play by a date.
 *
 * @param set the one in the library that gives its questions, as they are when a match starts
 * @param seed the one from which the paper of a test was drawn
 * @param everyone whether it is for whoever is in the class, and not for chosen pupils
 *  @param group whoever is in the one with this name has it too, unless that is empty
 * @param starts the day before which its pupils do not see it
 * @param closed the day on which the teacher closed it, or released the marks of a test
 */
public record Assignment(
        long id,
        long schoolClass,
        String title,
        String game,
        String mode,
        ScoringChoice scoring,
        OptionalLong set,
        Target target,
        LocalDate due,
        long seed,
        boolean everyone,
        String group,
        Optional<LocalDate> starts,
        Optional<LocalDate> closed) {

    public boolean isTest() {
        return target.kind() == Target.Kind.TEST;
    }

    public boolean hasStarted(LocalDate today) {
        return starts.filter(today::isBefore).isEmpty();
    }

    public boolean isOpen() {
        return closed.isEmpty();
    }

    /** Returns its title, and whether it is a test. */
    public Text label() {
        return isTest() ? Wording.text("marks.test", title) : Wording.text("marks.practice", title);
    }

    /** Takes its class, and names that and its group. */
    public String audience(SchoolClass its, Language reader) {
        return reader.words(its.title()) + (group.isEmpty() ? "" : " (" + group + ")");
    }

    public Origin origin() {
        return new Origin.Assigned(id, isTest());
    }
}
