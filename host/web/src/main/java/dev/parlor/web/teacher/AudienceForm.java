package dev.parlor.web.teacher;

import com.google.common.base.Enums;
import dev.parlor.api.InputException;
import dev.parlor.core.HostClock;
import dev.parlor.core.players.Players;
import dev.parlor.core.players.Pupil;
import dev.parlor.school.classes.Classes;
import dev.parlor.school.classes.SchoolClass;
import dev.parlor.school.staff.Access;
import dev.parlor.school.staff.Viewer;
import dev.parlor.school.work.Assigner;
import dev.parlor.school.work.Target;
import dev.parlor.web.http.FormValues;
import dev.parlor.web.view.ActivityPage;
import dev.parlor.wording.BadInput;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Reads whom an assignment is for, its target and its date. */
record AudienceForm(Classes classes, Players players, Access access, HostClock clock) {
    private static final int DAYS_TO_DO = 7;

    @Inject
    AudienceForm {}

    /** Returns the fields as they were sent, and the usual choices for the rest. */
    ActivityPage.Audience fields(Viewer viewer, FormValues sent, String refusal) {
        List<SchoolClass> open =
                access.classes(viewer).stream().filter(SchoolClass::isInUse).toList();
        Optional<SchoolClass> chosen = open.stream()
                .filter(each -> sent.numbers("class").contains(each.id()))
                .findFirst()
                .or(() -> open.stream().findFirst());
        List<Pupil> pupils = chosen.map(classes::pupils).orElse(List.of());
        Target.Kind target = isTest(sent)
                ? Target.Kind.TEST
                : Enums.getIfPresent(Target.Kind.class, sent.get("target")).or(Target.Kind.TIMES);
        List<Long> also = open.stream()
                .filter(each -> !chosen.equals(Optional.of(each)))
                .map(SchoolClass::id)
                .filter(sent.numbers("also")::contains)
                .toList();
        Map<String, Boolean> groups = new TreeMap<>();
        Stream.concat(chosen.map(SchoolClass::id).stream(), also.stream())
                .flatMap(id -> players.groups(id).stream())
                .forEach(group -> groups.put(group, sent.all("group").contains(group)));
        String usual = target == Target.Kind.MINUTES ? "10" : target == Target.Kind.SCORE ? "" : "1";
        return new ActivityPage.Audience(
                open,
                chosen.map(SchoolClass::id).orElse(-1L),
                pupils,
                pupils.stream()
                        .map(Pupil::id)
                        .filter(sent.numbers("pupil")::contains)
                        .toList(),
                also,
                groups,
                target,
                sent.has("amount-" + target) ? sent.get("amount-" + target).strip() : usual,
                sent.get("starts"),
                sent.has("due")
                        ? sent.get("due")
                        : clock.now().toLocalDate().plusDays(DAYS_TO_DO).toString(),
                refusal);
    }

    static boolean isTest(FormValues sent) {
        return sent.get("kind").equals("test") || sent.get("target").equals(Target.Kind.TEST.name());
    }

    /** Returns the day of a form's start, unless it is for at once. */
    static Optional<LocalDate> start(FormValues sent, LocalDate due) {
        return sent.get("starts").isBlank()
                ? Optional.empty()
                : Optional.of(sent.day("starts")
                        .filter(day -> !day.isAfter(due))
                        .orElseThrow(() -> new BadInput("web.assign.badStart")));
    }

    /** Returns one for each class, or for each group in each. It throws an {@link InputException} for what cannot be assigned. */
    List<Assigner.Order> orders(Viewer viewer, FormValues sent, long seed) {
        ActivityPage.Audience fields = fields(viewer, sent, "");
        if (!sent.numbers("class").contains(fields.chosen())) {
            throw new BadInput("web.assign.pickClass");
        }
        // With nobody ticked the work would go to the whole class.
        if (!fields.ticked().containsAll(sent.numbers("pupil"))) {
            throw new BadInput("web.assign.otherClass");
        }
        LocalDate due = new FormValues(Map.of("due", List.of(fields.due())))
                .day("due")
                .filter(day -> !day.isBefore(clock.now().toLocalDate()))
                .orElseThrow(() -> new BadInput("web.assign.badDate"));
        if (!fields.groups().keySet().containsAll(sent.all("group"))
                || (!fields.ticked().isEmpty() && (!fields.also().isEmpty() || sent.has("group")))) {
            throw new BadInput("web.assign.mixed");
        }
        Map<Long, List<String>> pupils = new HashMap<>();
        fields.ticked().forEach(id -> pupils.put(id, List.of()));
        Target target = new Target(
                fields.target(), fields.amount().matches("\\d{1,9}") ? Integer.parseInt(fields.amount()) : 0);
        return Stream.concat(Stream.of(fields.chosen()), fields.also().stream())
                .flatMap(id -> (sent.has("group")
                                ? players.groups(id).stream().filter(sent.all("group")::contains)
                                : Stream.of(""))
                        .map(group -> new Assigner.Order(
                                id, pupils, group, sent.get("title"), target, start(sent, due), due, seed)))
                .toList();
    }
}
