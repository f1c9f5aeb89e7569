package dev.parlor.web.teacher;

import static java.util.stream.Collectors.groupingBy;

import dev.parlor.core.players.Names;
import dev.parlor.core.players.Players;
import dev.parlor.core.players.Pupil;
import dev.parlor.engine.text.SafeText;
import dev.parlor.school.classes.Classes;
import dev.parlor.school.classes.Leavers;
import dev.parlor.school.classes.SchoolClass;
import dev.parlor.school.staff.Access;
import dev.parlor.school.staff.Rank;
import dev.parlor.school.staff.Trail;
import dev.parlor.web.http.Refusal;
import dev.parlor.web.http.Request;
import dev.parlor.web.view.Page;
import dev.parlor.wording.Language;
import jakarta.inject.Inject;
import java.util.List;

/** Archiving or deleting pupils who have left. */
public record LeaverPages(Players players, Classes classes, Leavers leavers, Access access, Trail trail) {

    /** The question that comes before a deletion. */
    public record LeaversPage(String title, List<Pupil> pupils, String refusal) implements Page.Titled {

        /** Returns what must be typed: the name of one, or the number of several. */
        public String word() {
            return pupils.size() == 1 ? pupils.get(0).name() : Integer.toString(pupils.size());
        }
    }

    @Inject
    public LeaverPages {}

    public void ask(Request request) {
        request.show(page(request, ""));
    }

    public void act(Request request) {
        LeaversPage page = page(request, "");
        SchoolClass from = classes.find(page.pupils().get(0).schoolClass()).orElseThrow();
        if (request.has("ask")) {
            request.show(page);
            return;
        } else if (request.has("archive")) {
            page.pupils().stream()
                    .collect(groupingBy(Pupil::schoolClass))
                    .forEach((id, pupils) -> archive(request, classes.find(id).orElseThrow(), pupils));
        } else if (Names.fold(request.field("name")).equals(Names.fold(page.word()))) {
            trail.note(request.viewer(), Trail.Deed.DELETED, request.inBrief());
            leavers.delete(page.pupils());
        } else {
            request.show(400, page(request, request.reader().words("web.leavers.mistyped", page.word())));
            return;
        }
        request.redirect(
                from.isListed() || request.viewer().is(Rank.HEAD)
                        ? "/teacher/classes/" + from.id() + "/pupils"
                        : "/teacher");
    }

    /** Their teachers can still reach them, but not those who left under other teachers. */
    private void archive(Request request, SchoolClass from, List<Pupil> pupils) {
        Language reader = request.reader();
        String shelf = Names.apart(
                reader.words("web.leavers.class", SafeText.cut(reader.words(from.title()), 40)),
                name -> classes.named(name)
                        .filter(other ->
                                !other.archived() || !access.teachersOf(other).equals(access.teachersOf(from)))
                        .isPresent());
        access.extend(from, leavers.archive(pupils, shelf));
    }

    private LeaversPage page(Request request, String refusal) {
        List<Long> ids = request.sent().numbers("pupil").stream().distinct().toList();
        List<Pupil> pupils =
                ids.stream().flatMap(id -> players.find(id).stream()).toList();
        if (pupils.isEmpty()) {
            throw ids.isEmpty() ? new Refusal(400, "web.options.tickOne") : new Refusal(404, "web.leavers.gone");
        }
        return new LeaversPage(request.reader().words("web.leavers.title"), pupils, refusal);
    }
}
