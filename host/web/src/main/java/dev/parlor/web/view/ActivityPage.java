package dev.parlor.web.view;

import static java.util.stream.Collectors.joining;

import dev.parlor.api.Text;
import dev.parlor.core.players.Pupil;
import dev.parlor.core.rooms.Room;
import dev.parlor.engine.runtime.PreparedMode;
import dev.parlor.school.classes.SchoolClass;
import dev.parlor.school.paper.Worksheet;
import dev.parlor.school.sets.QuestionSet;
import dev.parlor.school.work.Target;
import dev.parlor.wording.Language;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * The form with which a teacher runs, assigns or prints a mode.
 *
 * @param ways the modes to change to
 * @param sent the fields that are no option of the mode
 * @param preview what the choices would give, unless they were refused
 * @param audience whom it can be assigned to
 */
public record ActivityPage(
        Purpose purpose,
        OptionsPage options,
        List<Way> ways,
        List<QuestionSet> sets,
        Sending sent,
        Optional<Preview> preview,
        Audience audience)
        implements Page {
    /** What the form holds besides the mode's options. */
    public record Sending(OptionalLong set, ReadingFields reading, String title, long seed, Optional<Room> room) {}

    /**
     * What a match would ask, which is nothing in a mode that records no answers.
     *
     * @param paper what a test would ask, if it is to be one
     * @param flaw why it cannot be one
     */
    public record Preview(PreparedMode prepared, Worksheet sheet, Optional<PaperView> paper, Optional<Text> flaw) {}

    /**
     * The fields of an assignment.
     *
     * @param pupils those of the chosen class
     * @param also the ids of the other classes that get it
     * @param groups those of the classes that get it, and whether each was ticked
     * @param refusal why the target or the date was refused, or empty
     */
    public record Audience(
            List<SchoolClass> classes,
            long chosen,
            List<Pupil> pupils,
            List<Long> ticked,
            List<Long> also,
            Map<String, Boolean> groups,
            Target.Kind target,
            String amount,
            String starts,
            String due,
            String refusal) {
        public boolean isTest() {
            return target == Target.Kind.TEST;
        }
    }

    @Override
    public String title(Language reader) {
        return options.title(reader);
    }

    @Override
    public String template() {
        return purpose == Purpose.ASSIGN ? "assign" : "activity";
    }

    public Way way() {
        return new Way(options.game(), options.mode());
    }

    /** Returns how many rows of the chosen set are beyond so many questions. */
    public int beyond(int questions) {
        return sets.stream()
                .filter(set -> sent.set().equals(OptionalLong.of(set.id())))
                .mapToInt(set -> Math.max(0, set.size() - questions))
                .sum();
    }

    /** Returns the address of this form for another purpose or mode, on the same set and for the same pupils. */
    public String link(Purpose other, Way way) {
        return other.path(way) + "?class=" + audience.chosen()
                + audience.ticked().stream().map(id -> "&pupil=" + id).collect(joining())
                + sent.room().map(room -> "&room=" + room.id()).orElse("") + (audience.isTest() ? "&kind=test" : "")
                + (sent.set().isPresent() ? "&set=" + sent.set().getAsLong() : "");
    }

    @Override
    public boolean prints() {
        return purpose == Purpose.PRINT;
    }
}
