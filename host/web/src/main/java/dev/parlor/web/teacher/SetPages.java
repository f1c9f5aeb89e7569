package dev.parlor.web.teacher;

import com.google.common.base.Enums;
import dev.parlor.api.Picture;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.engine.text.SafeText;
import dev.parlor.school.classes.SchoolClass;
import dev.parlor.school.sets.QuestionSet;
import dev.parlor.school.sets.SetEditor;
import dev.parlor.school.sets.SetStore;
import dev.parlor.school.sets.Sets;
import dev.parlor.school.sets.TypedQuestion;
import dev.parlor.school.staff.Access;
import dev.parlor.school.staff.StaffStore;
import dev.parlor.school.staff.Trail;
import dev.parlor.school.work.SetRemoval;
import dev.parlor.web.http.Downloads;
import dev.parlor.web.http.FormValues;
import dev.parlor.web.http.Forms;
import dev.parlor.web.http.Once;
import dev.parlor.web.http.Pictures;
import dev.parlor.web.http.Refusal;
import dev.parlor.web.http.Request;
import dev.parlor.web.view.Page;
import jakarta.inject.Inject;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The library, and the editor of one set. */
public record SetPages(Once once, Sets sets, SetEditor editor, Access access, SetRemoval removal, Trail trail) {
    /** The teacher's sets. */
    public record LibraryPage(String title, List<QuestionSet> sets) implements Page.Titled {}

    /**
     * Some rows of a set, to be edited.
     *
     * @param after how many rows come before them
     * @param given the ids of the classes that may practise it
     * @param shared whether the school has it, if there is a school to ask that of
     * @param own whether this viewer may change it
     * @param clash the id of the row that the last edit became, if it met one from another window
     */
    public record EditorPage(
            String title,
            QuestionSet set,
            int after,
            List<SetStore.Item> items,
            List<SchoolClass> classes,
            List<Long> given,
            Optional<Boolean> shared,
            boolean own,
            Optional<Long> clash)
            implements Page.Titled {
        public static final int ROWS = 50;

        public String path() {
            return "/teacher/sets/" + set.id();
        }
    }

    @Inject
    public SetPages {}

    public void library(Request request) {
        request.show(new LibraryPage(request.reader().words("web.sets.title"), access.sets(request.viewer())));
    }

    public void editor(Request request) {
        show(request, Optional.empty());
    }

    public void export(Request request) {
        QuestionSet set = request.find(sets::find);
        byte[] zip = sets.export(set);
        Downloads.attach(request, set.title() + ".zip").send("application/zip", zip);
    }

    public void picture(Request request) {
        Picture picture =
                editor.picture(request.find(sets::find), request.id("question")).orElseThrow(Refusal::notFound);
        Pictures.send(request.answer(), picture.type(), picture.bytes());
    }

    /** Takes one change to one row. */
    public void edit(Request request) throws IOException {
        QuestionSet set = request.find(sets::find);
        long id = request.id("question");
        FormValues sent = request.sent();
        Optional<TypedQuestion.Part> part =
                Enums.getIfPresent(TypedQuestion.Part.class, sent.get("part")).toJavaUtil();
        if (part.isPresent()) {
            Map<TypedQuestion.Part, String> row = new HashMap<>();
            Stream.of(TypedQuestion.Part.values()).forEach(each -> row.put(each, SafeText.text(sent.get(each.name()))));
            TypedQuestion typed = new TypedQuestion(row).with(part.get(), sent.get("typed"));
            show(
                    request,
                    Optional.of(editor.edit(set, id, part.get(), sent.all("was"), typed))
                            .filter(own -> own != id));
            return;
        }
        Optional<OptionValue> upload = Forms.upload(request, "picture");
        if (sent.has("drop")) {
            editor.remove(set, id);
        } else if (sent.has("no-picture") || upload.isPresent()) {
            editor.setPicture(set, id, upload.filter(any -> !sent.has("no-picture")));
        } else {
            sent.number(sent.has("move") ? "move" : "place")
                    .ifPresent(place -> editor.move(set, id, (int) Math.min(place, set.size())));
        }
        show(request, Optional.empty());
    }

    public void act(Request request) {
        QuestionSet set = request.find(sets::find);
        FormValues sent = request.sent();
        String path = "/teacher/sets/" + set.id();
        switch (request.path("action")) {
            case "duplicate" ->
                once.run(request, () -> {
                    long copy = sets.duplicate(set).id();
                    access.claim(request.viewer(), StaffStore.Holding.SET, copy);
                    return "/teacher/sets/" + copy;
                });
            case "share" -> {
                access.share(set, sent.has("shared"));
                request.back(path);
            }
            case "delete" -> {
                removal.delete(set);
                trail.note(request.viewer(), Trail.Deed.DELETED, request.inBrief());
                request.redirect("/teacher/sets");
            }
            case "append" -> {
                int place = editor.append(set, TypedQuestion.BLANK).place();
                if (place <= sent.number("after").orElse(0) + EditorPage.ROWS) {
                    show(request, Optional.empty());
                } else {
                    request.redirect(path + "?after=" + (place - 1));
                }
            }
            case "rename" -> {
                sets.rename(set, sent.get("title"));
                request.back(path);
            }
            case "language" -> {
                sets.setLanguage(set, sent.get("set-language"));
                request.back(path);
            }
            case "give" -> {
                sets.give(set, openClasses(request), sent.numbers("class"));
                // Her class's having it may have been her only way to a colleague's set.
                if (access.allows(request.viewer(), Access.Subject.SET, set.id())) {
                    request.back(path);
                } else {
                    request.redirect("/teacher/sets");
                }
            }
            default -> throw Refusal.notFound();
        }
    }

    private void show(Request request, Optional<Long> clash) {
        QuestionSet set = request.find(sets::find);
        int after = (int) Math.min(request.sent().number("after").orElse(0), set.size());
        request.show(new EditorPage(
                set.title(),
                set,
                after,
                editor.rows(set, after, EditorPage.ROWS),
                openClasses(request),
                sets.classesWith(set),
                Optional.of(access.isShared(set.id())).filter(any -> access.hasStaff()),
                access.allows(request.viewer(), Access.Subject.OWN_SET, set.id()),
                clash));
    }

    private List<SchoolClass> openClasses(Request request) {
        return access.classes(request.viewer()).stream()
                .filter(SchoolClass::isInUse)
                .toList();
    }
}
