package dev.parlor.web.teacher;

import static java.util.stream.Collectors.joining;

import dev.parlor.api.InputException;
import dev.parlor.api.Text;
import dev.parlor.core.games.GameCatalog;
import dev.parlor.core.rooms.Room;
import dev.parlor.core.speech.Sounds;
import dev.parlor.engine.load.GameFailure;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.engine.runtime.PreparedMode;
import dev.parlor.engine.skill.Recall;
import dev.parlor.school.paper.DryRun;
import dev.parlor.school.paper.Worksheet;
import dev.parlor.school.sets.Activity;
import dev.parlor.school.sets.QuestionSet;
import dev.parlor.school.sets.Sets;
import dev.parlor.school.sets.TeacherRooms;
import dev.parlor.school.sitting.Papers;
import dev.parlor.school.staff.Access;
import dev.parlor.school.staff.StaffStore;
import dev.parlor.school.work.Assigner;
import dev.parlor.web.http.FormValues;
import dev.parlor.web.http.Once;
import dev.parlor.web.http.Request;
import dev.parlor.web.view.ActivityPage;
import dev.parlor.web.view.OptionsPage;
import dev.parlor.web.view.Page;
import dev.parlor.web.view.PaperView;
import dev.parlor.web.view.Purpose;
import dev.parlor.web.view.ReadingFields;
import dev.parlor.web.view.Way;
import dev.parlor.wording.BadInput;
import dev.parlor.wording.Language;
import jakarta.inject.Inject;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Choosing a mode and its options, and then opening a room on it, assigning it or printing it. */
public record ActivityPages(
        Once once,
        GameCatalog games,
        Sets sets,
        AudienceForm audience,
        TeacherRooms teacherRooms,
        Assigner assigner,
        Papers papers,
        Sounds sounds,
        Access access) {
    /**
     * The sets and games to run, assign or print.
     *
     * @param query what carries the class and its pupils on, from its question mark
     */
    public record ChoicePage(
            String title, Purpose purpose, List<QuestionSet> sets, List<InstalledGame> games, String query)
            implements Page.Titled {}

    @Inject
    public ActivityPages {}

    /** Lists what there is, or goes on to the usual mode for a set. */
    public void choose(Request request, Purpose purpose) {
        FormValues sent = request.sent();
        String query = "?class=" + sent.number("class").orElse(-1)
                + sent.numbers("pupil").stream().map(id -> "&pupil=" + id).collect(joining())
                + sent.numbers("room").stream().map(id -> "&room=" + id).collect(joining());
        if (sent.number("set").isEmpty()) {
            request.show(new ChoicePage(
                    request.reader().words(purpose.inWords()),
                    purpose,
                    access.sets(request.viewer()),
                    games.all().games(),
                    query));
        } else {
            QuestionSet set =
                    sets.find(sent.number("set").getAsLong()).orElseThrow(() -> new BadInput("web.activity.setGone"));
            Way usual = purpose.ways(games.all(), set).stream()
                    .findFirst()
                    .orElseThrow(() -> new BadInput("web.sets.noGame"));
            request.redirect(purpose.path(usual) + query + "&set=" + set.id());
        }
    }

    public void preview(Request request, Purpose purpose) throws IOException {
        preview(request, purpose, form(request, purpose), "");
    }

    public void submit(Request request, Purpose purpose) throws IOException {
        ActivityForm form = form(request, purpose);
        if (purpose == Purpose.PRINT || form.sent.has("preview") || form.sent.has("reshuffle")) {
            preview(request, purpose, form, "");
            return;
        }
        Activity activity;
        try {
            activity = form.activity();
        } catch (InputException refusal) {
            refuse(request, purpose, form, refusal);
            return;
        }
        try {
            once.run(request, () -> {
                String next = purpose == Purpose.RUN
                        ? "/teacher/rooms/" + open(request, activity, form)
                        : "/teacher/assignments/"
                                + assigner.assign(activity, audience.orders(request.viewer(), form.sent, form.seed))
                                        .id();
                form.rememberLanguage();
                return next;
            });
        } catch (InputException refusal) {
            preview(request, purpose, form, request.refuse(400, refusal));
        }
    }

    private long open(Request request, Activity activity, ActivityForm form) {
        Room room = teacherRooms.open(activity, form.sent.get("title"), room(form));
        access.claim(request.viewer(), StaffStore.Holding.ROOM, room.first());
        return room.id();
    }

    /** Returns the room whose next game it is to be. */
    private Optional<Room> room(ActivityForm form) {
        return form.sent.numbers("room").stream().findFirst().flatMap(teacherRooms::find);
    }

    private ActivityForm form(Request request, Purpose purpose) throws IOException {
        return new ActivityForm(
                games, sets, request, purpose, purpose == Purpose.ASSIGN && AudienceForm.isTest(request.sent()));
    }

    /** Shows the form with what a match would ask, which the game itself works out from all its options. */
    private void preview(Request request, Purpose purpose, ActivityForm form, String audienceRefusal) {
        try {
            show(
                    request,
                    purpose,
                    form,
                    form.options,
                    Optional.of(sample(purpose, form, request.reader())),
                    audienceRefusal);
        } catch (InputException refusal) {
            if (request.isGet() && form.set.isEmpty() && form.options.mode().needsOptions()) {
                show(request, purpose, form, form.options, Optional.empty(), "");
            } else {
                refuse(request, purpose, form, refusal);
            }
        }
    }

    /** A game that fails here says so in its room, where the teacher can see why. */
    private ActivityPage.Preview sample(Purpose purpose, ActivityForm form, Language reader) {
        Activity activity = form.activity();
        PreparedMode prepared = activity.prepared();
        String title = activity.title(form.sent.get("title"));
        if (purpose == Purpose.PRINT) {
            return new ActivityPage.Preview(
                    prepared, Worksheet.of(title, prepared, form.seed, reader), Optional.empty(), Optional.empty());
        }
        try {
            Optional<DryRun> test = Optional.of(prepared)
                    .filter(any -> purpose == Purpose.ASSIGN && prepared.mode().isSolo())
                    .map(any -> papers.draw(prepared, form.seed, reader));
            Optional<PaperView> paper = test.filter(run -> run.flaw().get().isEmpty() && AudienceForm.isTest(form.sent))
                    .map(run -> PaperView.of(run.paper(), sounds));
            List<Worksheet.Item> items =
                    paper.isPresent() ? List.of() : Worksheet.items(prepared, form.seed, Recall.NONE, reader);
            return new ActivityPage.Preview(
                    prepared,
                    new Worksheet(title, items),
                    paper,
                    test.flatMap(run -> run.flaw().get()));
        } catch (GameFailure failure) {
            return new ActivityPage.Preview(
                    prepared,
                    new Worksheet(title, List.of()),
                    Optional.empty(),
                    Optional.of(Text.literal(reader.words(failure))));
        }
    }

    private void refuse(Request request, Purpose purpose, ActivityForm form, InputException refusal) {
        request.answer().status(request.isGet() ? 200 : 400);
        show(request, purpose, form, form.options.refused(refusal), Optional.empty(), "");
    }

    private void show(
            Request request,
            Purpose purpose,
            ActivityForm form,
            OptionsPage options,
            Optional<ActivityPage.Preview> preview,
            String audienceRefusal) {
        InstalledGame game = options.game();
        List<Way> ways = form.set
                .map(chosen -> purpose.ways(games.all(), chosen))
                .orElseGet(() -> game.menu().stream()
                        .filter(purpose::suits)
                        .map(mode -> new Way(game, mode))
                        .toList());
        Optional<OptionValue> file = options.mode()
                .setOption()
                .filter(any -> form.set.isEmpty())
                .map(option -> options.choices().options().get(option.name()));
        var sending = new ActivityPage.Sending(
                form.set.stream().mapToLong(QuestionSet::id).findFirst(),
                ReadingFields.of(file, form.sent.dialect()),
                form.sent.get("title"),
                form.seed,
                room(form));
        request.show(new ActivityPage(
                purpose,
                options,
                ways,
                access.sets(request.viewer()),
                sending,
                preview,
                audience.fields(request.viewer(), form.sent, audienceRefusal)));
    }
}
