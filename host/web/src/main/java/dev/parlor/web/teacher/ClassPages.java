package dev.parlor.web.teacher;

import dev.parlor.core.players.Pupil;
import dev.parlor.school.classes.ClassGoals;
import dev.parlor.school.classes.Classes;
import dev.parlor.school.classes.SchoolClass;
import dev.parlor.school.classes.Tablets;
import dev.parlor.school.marks.Growth;
import dev.parlor.school.marks.NeedsHelp;
import dev.parlor.school.work.Assignment;
import dev.parlor.school.work.Assignments;
import dev.parlor.web.http.FormValues;
import dev.parlor.web.http.Refusal;
import dev.parlor.web.http.Request;
import dev.parlor.web.http.Site;
import dev.parlor.web.view.Invite;
import dev.parlor.web.view.Page;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** One class: its week, and its pupils. */
public record ClassPages(
        Site site,
        Classes classes,
        Assignments assignments,
        NeedsHelp help,
        Tablets tablets,
        ClassGoals goals,
        Growth.Finder growth) {
    private static final int LARGEST_FAMILY = 12;

    /**
     * A class's week: its assignments, and who needs help.
     *
     * @param helped the ids of those who have their worst facts to do already
     * @param children for those in no class, how each is doing
     * @param goal its latest
     */
    public record ClassPage(
            String title,
            SchoolClass schoolClass,
            Assignments.Week week,
            Function<Assignment, Optional<String>> obstacle,
            List<NeedsHelp.Behind> behind,
            Set<Long> helped,
            List<Growth> children,
            Optional<ClassGoals.Goal> goal,
            boolean goalRuns)
            implements Page.Titled {}

    /**
     * A class's pupils, and how they sign in.
     *
     * @param enrolling whether devices can be enrolled just now, if they have to be
     * @param notice what a register has just changed, or empty
     */
    public record RollPage(
            String title,
            SchoolClass schoolClass,
            List<Pupil> pupils,
            Invite invite,
            Optional<Boolean> enrolling,
            String notice)
            implements Page.Titled {}

    @Inject
    public ClassPages {}

    public void week(Request request) {
        SchoolClass schoolClass = request.find(classes::find);

        request.show(new ClassPage(
                request.reader().words(schoolClass.title()),
                schoolClass,
                assignments.week(schoolClass.id()),
                work -> assignments.obstacle(work, request.reader()),
                help.of(schoolClass.id()),
                help.helped(schoolClass.id()),
                schoolClass.isListed() ? List.of() : growth.thisWeek(schoolClass.id(), LARGEST_FAMILY),
                goals.latest(schoolClass.id()),
                goals.running(schoolClass.id()).isPresent()));
    }

    public void pupils(Request request) {
        SchoolClass schoolClass = request.find(classes::find);
        FormValues sent = request.sent();
        long known = sent.number("known").orElse(0);
        String notice = known == 0
                ? ""
                : request.reader().words("web.roll.known", sent.number("added").orElse(0), known);
        request.show(new RollPage(
                request.reader().words(schoolClass.title()),
                schoolClass,
                classes.pupils(schoolClass),
                site.invite(schoolClass),
                Optional.of(tablets.isEnrolling(schoolClass)).filter(any -> site.isPublic()),
                notice));
    }

    public void act(Request request) {
        SchoolClass schoolClass = request.find(classes::find);
        FormValues sent = request.sent();
        switch (request.path("action")) {
            case "rename" -> classes.rename(schoolClass, sent.get("name"));
            case "archive" -> classes.archive(schoolClass, true);
            case "restore" -> classes.archive(schoolClass, false);
            case "code" -> {
                classes.newCode(schoolClass);
                tablets.forgetAll(schoolClass);
            }
            case "enrol" -> tablets.setEnrolling(schoolClass, !sent.has("stop"));
            case "goal" -> {
                if (sent.has("drop")) {
                    goals.drop(schoolClass.id());
                } else {
                    goals.set(schoolClass.id(), sent.number("answers").orElse(0), sent.get("treat"));
                }
            }
            case "help" -> help.assign(schoolClass.id(), sent.numbers("pupil"), request.reader());
            default -> throw Refusal.notFound();
        }
        request.back("/teacher/classes/" + schoolClass.id());
    }
}
