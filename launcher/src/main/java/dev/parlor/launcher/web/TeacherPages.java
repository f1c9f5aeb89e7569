package dev.parlor.launcher.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.api.Mode;
import dev.parlor.engine.load.LoadedGame;
import dev.parlor.engine.match.Settings;
import dev.parlor.launcher.play.AttemptCsv;
import dev.parlor.launcher.play.Plan;
import dev.parlor.launcher.store.Pupils;
import dev.parlor.launcher.store.Room;
import dev.parlor.launcher.store.Store;
import io.javalin.http.Context;
import io.nayuki.qrcodegen.QrCode;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.function.Supplier;

/** Everything under {@code /teacher}. The {@link Gate} has checked the secret. */
final class TeacherPages {
    private static final int WARNINGS_SHOWN = 30;
    private static final int QR_MARGIN = 3;

    private final Store store;
    private final Shelf shelf;
    private final Classroom classroom;
    private final NamePages names;
    private final Supplier<String> address;

    TeacherPages(Store store, Shelf shelf, Classroom classroom, NamePages names, Supplier<String> address) {
        this.store = store;
        this.shelf = shelf;
        this.classroom = classroom;
        this.names = names;
        this.address = address;
    }

    void home(Context request) {
        List<Room> rooms = store.rooms().teachers();
        Pages.show(
                request,
                "teacher",
                addressed(Model.of("title", "Teacher"))
                        .with(
                                "latest",
                                rooms.stream()
                                        .filter(room -> room.state() != Room.State.CLOSED)
                                        .limit(1)
                                        .map(room -> Reports.room(room, List.of()))
                                        .toList())
                        .with("games", Reports.games(shelf.catalog()))
                        .with(
                                "rooms",
                                rooms.stream()
                                        .map(room -> Reports.room(room, List.of()))
                                        .toList())
                        .with(
                                "pupils",
                                store.pupils().all().stream()
                                        .map(pupil ->
                                                Model.of("pupil", pupil.id()).with("name", pupil.name()))
                                        .toList()));
    }

    void options(Context request) {
        LoadedGame game = shelf.game(request.pathParam("game"));
        Pages.show(request, "new-room", Forms.show(game, game.mode(request.pathParam("mode")), true));
    }

    void preview(Context request) throws IOException {
        Settings settings = settings(request);
        List<String> warnings = settings.warnings();
        Pages.show(
                request,
                "preview",
                Model.of("title", "Preview")
                        .with(
                                "blocks",
                                settings.previews().stream()
                                        .flatMap(preview -> Blocks.of(preview, false).stream())
                                        .toList())
                        .with(
                                "warnings",
                                warnings.stream().limit(WARNINGS_SHOWN).toList())
                        .with(
                                "more",
                                warnings.size() > WARNINGS_SHOWN
                                        ? Integer.toString(warnings.size() - WARNINGS_SHOWN)
                                        : ""));
    }

    void open(Context request) throws IOException {
        Pages.redirect(
                request,
                "/teacher/rooms/"
                        + classroom
                                .open(settings(request), Forms.scoring(request), null)
                                .id());
    }

    void room(Context request) {
        Room room = classroom.room(Pages.id(request, "id"));
        List<Model> hardest = store.rooms().hardest(room).stream()
                .map(each -> Model.of("question", each.question())
                        .with("expected", each.expected())
                        .with("right", each.right())
                        .with("answers", each.answers()))
                .toList();
        Pages.show(request, "room", standings(room).with("hardest", hardest).with("hasHardest", !hardest.isEmpty()));
    }

    void projector(Context request) {
        Pages.show(request, "projector", standings(classroom.room(Pages.id(request, "id"))));
    }

    void act(Context request) {
        Room room = classroom.room(Pages.id(request, "id"));
        switch (request.pathParam("action")) {
            case "start" ->
                classroom.change(
                        room, room.state() == Room.State.CLOSED ? room.state() : Room.State.STARTED, room.locked());
            case "close" -> classroom.change(room, Room.State.CLOSED, room.locked());
            case "lock" -> classroom.change(room, room.state(), true);
            case "unlock" -> classroom.change(room, room.state(), false);
            default -> throw Refusal.notFound();
        }
        Pages.redirect(request, "/teacher/rooms/" + room.id());
    }

    void remove(Context request) {
        Room room = classroom.room(Pages.id(request, "id"));
        classroom.remove(room, Pages.id(request, "pupil"));
        Pages.redirect(request, "/teacher/rooms/" + room.id());
    }

    /** The file is made whole first, so that a slow download does not hold the store. */
    void csv(Context request) {
        Room room = classroom.room(Pages.id(request, "id"));
        StringWriter text = new StringWriter();
        try (AttemptCsv csv = new AttemptCsv(new PrintWriter(text))) {
            store.history().attempts(room, csv);
        }
        request.header("Content-Disposition", "attachment; filename=room-" + room.code() + ".csv");
        request.contentType("text/csv; charset=utf-8").result(text.toString().getBytes(UTF_8));
    }

    void qr(Context request) {
        QrCode code = QrCode.encodeText(
                address.get() + "/join?code="
                        + classroom.room(Pages.id(request, "id")).code(),
                QrCode.Ecc.MEDIUM);
        StringBuilder path = new StringBuilder();
        for (int i = 0; i < code.size * code.size; i++) {
            if (code.getModule(i % code.size, i / code.size)) {
                path.append("M" + (i % code.size + QR_MARGIN) + " " + (i / code.size + QR_MARGIN) + "h1v1h-1z");
            }
        }
        int side = code.size + 2 * QR_MARGIN;
        request.contentType("image/svg+xml")
                .result("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 " + side + " " + side
                        + "' shape-rendering='crispEdges'><rect width='100%' height='100%' fill='#fff'/><path d='"
                        + path + "'/></svg>");
    }

    /** Shows a pupil's progress, and on a POST also a code that hands their name to another device. */
    void pupil(Context request) {
        Pupils.Pupil pupil = store.pupils().find(Pages.id(request, "id")).orElseThrow(Refusal::notFound);
        String ticket = request.req().getMethod().equals("POST") ? names.ticket(pupil) : "";
        Pages.show(
                request,
                "progress",
                Reports.progress(store, pupil.name()).with("pupil", pupil.id()).with("ticket", ticket));
    }

    private Model standings(Room room) {
        return addressed(Reports.room(room, store.rooms().members(room)))
                .with("events", "/teacher/rooms/" + room.id() + "/events");
    }

    private Model addressed(Model page) {
        return page.with("address", address.get())
                .with("loopback", address.get().startsWith("http://127."));
    }

    private Settings settings(Context request) throws IOException {
        LoadedGame game = shelf.game(request.pathParam("game"));
        Mode mode = game.mode(request.pathParam("mode"));
        return Settings.of(game, mode, Plan.withDefaults(mode, Forms.read(request, mode, true)));
    }
}
