package dev.parlor.web.teacher;

import dev.parlor.core.HostClock;
import dev.parlor.core.games.GameCatalog;
import dev.parlor.core.history.AttemptCsv;
import dev.parlor.core.history.History;
import dev.parlor.core.players.Players;
import dev.parlor.core.players.Pupil;
import dev.parlor.core.speech.Sounds;
import dev.parlor.school.classes.Classes;
import dev.parlor.school.classes.SchoolClass;
import dev.parlor.school.marks.CorrectionStore;
import dev.parlor.school.marks.Corrections;
import dev.parlor.school.marks.Markbook;
import dev.parlor.school.sitting.Remarking;
import dev.parlor.school.staff.Access;
import dev.parlor.school.staff.Trail;
import dev.parlor.school.work.Assigner;
import dev.parlor.school.work.Assignment;
import dev.parlor.school.work.Assignments;
import dev.parlor.school.work.TestCopies;
import dev.parlor.web.http.Downloads;
import dev.parlor.web.http.FormValues;
import dev.parlor.web.http.Notices;
import dev.parlor.web.http.Once;
import dev.parlor.web.http.Refusal;
import dev.parlor.web.http.Request;
import dev.parlor.web.view.Page;
import dev.parlor.web.view.PaperView;
import dev.parlor.wording.BadInput;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Following and changing one assignment. */
public record AssignmentPages(
        Markbook markbook,
        GameCatalog games,
        Classes classes,
        Assignments assignments,
        Assigner assigner,
        Corrections corrections,
        Remarking remarking,
        TestCopies copies,
        History history,
        Players players,
        Sounds sounds,
        Access access,
        Trail trail,
        Once once,
        Notices notices,
        HostClock clock) {

    /** How far each pupil is with an assignment, and the typed answers that were judged wrong. */
    public record AssignmentPage(
            String title,
            Assignments.Standing standing,
            List<Pupil> late,
            List<Pupil> beyondReach,
            List<String> failures,
            SchoolClass schoolClass,
            String mode,
            Optional<PaperView> paper,
            Copies copies,
            List<CorrectionStore.Answer> misses,
            List<SchoolClass> classes)
            implements Page.Titled {
        public static final int MOST_MISSES = 300;
    }

    /** The viewer's classes and groups that have another copy of a test, those with other answers, and whether a colleague's has one. */
    public record Copies(List<String> own, List<String> differing, boolean elsewhere) {}

    @Inject
    public AssignmentPages {}

    public void assignment(Request request) {
        Assignment assignment = request.find(assignments::find);
        SchoolClass schoolClass = classes.find(assignment.schoolClass()).orElseThrow();
        Assignments.Standing standing = assignments.standing(assignment, classes.pupils(schoolClass));
        String mode = games.find(assignment.game())
                .filter(game -> game.findMode(assignment.mode()).isPresent())
                .map(game -> game.labels(request.reader()).name(assignment.mode()))
                .orElse(assignment.game() + " " + assignment.mode());
        request.show(new AssignmentPage(
                assignment.title(),
                standing,
                assignments.late(standing),
                standing.pupils().keySet().stream()
                        .filter(pupil ->
                                pupil.schoolClass() != schoolClass.id() && !teaches(request, pupil.schoolClass()))
                        .toList(),
                assignments.failures(assignment, request.reader()),
                schoolClass,
                mode,
                assignments.paper(assignment).map(paper -> PaperView.of(paper, sounds)),
                classesWithCopies(request, assignment),
                corrections.written(corrections.misses(standing, AssignmentPage.MOST_MISSES), request.reader()),
                access.classes(request.viewer()).stream()
                        .filter(SchoolClass::isInUse)
                        .toList()));
    }

    public void marks(Request request) {
        Assignment assignment = request.find(assignments::find);
        List<Pupil> pupils =
                classes.pupils(classes.find(assignment.schoolClass()).orElseThrow());
        Markbook.Table table =
                markbook.table(List.of(assignments.standing(assignment, pupils)), List.of(), request.reader());
        Downloads.marks(request, request.reader().words(assignment.label()), table);
    }

    public void csv(Request request) {
        Assignment assignment = request.find(assignments::find);
        Downloads.csv(
                request, assignment.title(), csv -> AttemptCsv.write(csv, history, assignment.origin(), Map.of()));
    }

    public void act(Request request) {
        Assignment assignment = request.find(assignments::find);
        FormValues sent = request.sent();
        switch (request.path("action")) {
            case "close" -> {
                assignments.close(assignment);
                classes.find(assignment.schoolClass())
                        .map(classes::pupils)
                        .orElseThrow()
                        .forEach(pupil -> notices.pupilChanged(pupil.id()));
            }
            case "reopen" -> assignments.reopen(assignment);
            case "hand-in" -> {
                assignments.handIn(assignment, pupil(sent));
                notices.pupilChanged(pupil(sent).id());
            }
            case "again" -> {
                assignments.giveAnotherTry(assignment, pupil(sent));
                notices.pupilChanged(pupil(sent).id());
                trail.note(request.viewer(), Trail.Deed.MARKED, request.inBrief());
            }
            case "key" -> {
                long number = sent.number("number").orElseThrow(Refusal::notFound);
                List<String> answers =
                        sent.all("answer").stream().flatMap(String::lines).toList();
                Stream.concat(Stream.of(assignment), copies.agreeing(assignment, number).stream())
                        .filter(test -> teaches(request, test.schoolClass()))
                        .forEach(test -> {
                            remarking.rekey(test.id(), number, answers, request.reader());
                            trail.note(
                                    request.viewer(),
                                    Trail.Deed.MARKED,
                                    "/teacher/assignments/" + test.id() + "/key, number=" + number);
                        });
            }
            case "copy" -> {
                copy(request, assignment);
                return;
            }
            case "change" ->
                assignments.change(assignment, sent.get("title"), AudienceForm.start(sent, due(sent)), due(sent));
            case "delete" -> {
                assignments.delete(assignment);
                trail.note(request.viewer(), Trail.Deed.DELETED, request.inBrief());
                request.redirect("/teacher/classes/" + assignment.schoolClass());
                return;
            }
            default -> throw Refusal.notFound();
        }
        request.back("/teacher/assignments/" + assignment.id());
    }

    private void copy(Request request, Assignment assignment) {
        FormValues sent = request.sent();
        List<Long> to = access.classes(request.viewer()).stream()
                .filter(SchoolClass::isInUse)
                .map(SchoolClass::id)
                .filter(sent.numbers("also")::contains)
                .toList();
        if (to.isEmpty() || due(sent).isBefore(clock.now().toLocalDate())) {
            throw to.isEmpty() ? new BadInput("web.assign.pickClass") : new BadInput("web.assign.badDate");
        }
        once.run(
                request,
                () -> "/teacher/assignments/"
                        + assigner.copy(assignment, to, AudienceForm.start(sent, due(sent)), due(sent))
                                .id());
    }

    private Copies classesWithCopies(Request request, Assignment test) {
        List<Assignment> all = copies.of(test);
        return new Copies(
                taught(request, all),
                taught(request, copies.differing(test)),
                all.stream().anyMatch(each -> !teaches(request, each.schoolClass())));
    }

    private List<String> taught(Request request, List<Assignment> tests) {
        return tests.stream()
                .filter(test -> teaches(request, test.schoolClass()))
                .map(test -> test.audience(classes.find(test.schoolClass()).orElseThrow(), request.reader()))
                .distinct()
                .toList();
    }

    private boolean teaches(Request request, long schoolClass) {
        return access.allows(request.viewer(), Access.Subject.CLASS, schoolClass);
    }

    private static LocalDate due(FormValues sent) {
        return sent.day("due").orElseThrow(() -> new BadInput("web.assign.badDate"));
    }

    private Pupil pupil(FormValues sent) {
        return players.find(sent.number("pupil").orElse(0)).orElseThrow(Refusal::notFound);
    }
}
