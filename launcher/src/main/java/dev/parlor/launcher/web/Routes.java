package dev.parlor.launcher.web;

import static java.util.Objects.requireNonNull;

import dev.parlor.api.InputException;
import dev.parlor.launcher.home.Log;
import dev.parlor.launcher.store.Store;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Every address, and what becomes of an error. */
final class Routes {
    private static final Map<String, String> ASSETS = Map.of(
            "parlor.css", "assets/parlor.css",
            "parlor.js", "assets/parlor.js",
            "icon.svg", "assets/icon.svg",
            "htmx.js", "/META-INF/resources/webjars/htmx.org/2.0.10/dist/htmx.min.js");
    private static final Map<String, String> TYPES =
            Map.of("css", "text/css; charset=utf-8", "js", "text/javascript; charset=utf-8", "svg", "image/svg+xml");

    private Routes() {}

    static void add(
            RoutesConfig routes, Store store, Gate gate, Shelf shelf, Classroom classroom, Supplier<String> address) {
        Limits limits = new Limits();
        NamePages names = new NamePages(store, gate, limits);
        PupilPages pupil = new PupilPages(store, gate, shelf, classroom, limits);
        MatchPages match = new MatchPages(store, gate, classroom);
        TeacherPages teacher = new TeacherPages(store, shelf, classroom, names, address);

        routes.before(gate::check);
        ASSETS.forEach((name, resource) -> {
            byte[] content = Pages.resource(resource);
            String type = requireNonNull(TYPES.get(name.substring(name.indexOf('.') + 1)));
            routes.get(
                    "/" + name,
                    request -> request.header("Cache-Control", "max-age=600")
                            .contentType(type)
                            .result(content));
        });

        routes.get("/", pupil::home);
        routes.get("/name", pupil::rename);
        routes.post("/name", names::pick);
        routes.get("/play/{game}/{mode}", pupil::options);
        routes.post("/play/{game}/{mode}", pupil::play);
        routes.post("/daily/{game}", pupil::daily);
        routes.get("/match/{id}", match::play);
        routes.post("/match/{id}", match::play);
        routes.get("/join", pupil::joinForm);
        routes.post("/join", pupil::join);
        routes.get("/room/{id}", pupil::lobby);
        routes.get("/scores", pupil::scores);
        routes.get("/progress", pupil::progress);
        routes.before("/events", gate::pupil);
        routes.sse("/events", client -> classroom.listen(gate.pupil(client.ctx()), client));

        routes.get("/teacher", teacher::home);
        routes.get("/teacher/new/{game}/{mode}", teacher::options);
        routes.post("/teacher/new/{game}/{mode}", teacher::open);
        routes.post("/teacher/preview/{game}/{mode}", teacher::preview);
        routes.get("/teacher/rooms/{id}", teacher::room);
        routes.get("/teacher/rooms/{id}/projector", teacher::projector);
        routes.get("/teacher/rooms/{id}/qr.svg", teacher::qr);
        routes.get("/teacher/rooms/{id}/attempts.csv", teacher::csv);
        routes.sse(
                "/teacher/rooms/{id}/events",
                client -> classroom.notices.listen(Notices.room(Pages.id(client.ctx(), "id")), client));
        routes.post("/teacher/rooms/{id}/{action}", teacher::act);
        routes.post("/teacher/rooms/{id}/remove/{pupil}", teacher::remove);
        routes.get("/teacher/pupils/{id}", teacher::pupil);
        routes.post("/teacher/pupils/{id}", teacher::pupil);

        routes.exception(
                HttpResponseException.class,
                (e, request) -> explain(
                        request,
                        e.getStatus(),
                        e.getStatus() == 404 ? "There is nothing here." : "That request cannot be answered."));
        routes.exception(Refusal.class, (e, request) -> explain(request, e.status, e.getMessage()));
        routes.exception(InputException.class, (e, request) -> explain(request, 400, e.getMessage()));
        routes.exception(Exception.class, (e, request) -> {
            Log.warn(request.path() + " failed", e);
            explain(request, 500, "Something went wrong. The details are in Parlor's log.");
        });
    }

    private static void explain(Context request, int status, @Nullable String message) {
        Pages.show(
                request.status(status),
                "problem",
                Model.of("title", "Oops").with("refusal", message).with("whole", !Pages.isHtmx(request)));
    }
}
