package dev.parlor.web;

import static dev.parlor.web.http.Role.ANYONE;
import static dev.parlor.web.http.Role.AUTHOR;

import dev.parlor.web.dev.WorkbenchPages;
import dev.parlor.web.http.Gate;
import dev.parlor.web.http.Languages;
import dev.parlor.web.http.Pages;
import dev.parlor.web.http.Refusal;
import dev.parlor.web.http.Role;
import dev.parlor.web.http.Router;
import dev.parlor.web.pupil.PupilRoutes;
import dev.parlor.web.staff.StaffRoutes;
import dev.parlor.web.teacher.StagePages;
import dev.parlor.web.teacher.TeacherRoutes;
import jakarta.inject.Inject;
import java.util.List;
import java.util.function.Supplier;

/** Puts a site together from its addresses. */
record Routes(
        Pages pages,
        Gate gate,
        Languages languages,
        Problems problems,
        Assets assets,
        PupilRoutes pupils,
        TeacherRoutes teacher,
        StaffRoutes staff,
        Health health,
        StagePages stage,
        WorkbenchPages bench) {
    @Inject
    Routes {}

    /** The site of {@code parlor dev}. */
    Router workbench() {
        Router routes = basics(Refusal::notFound);
        routes.get("/", bench::show, AUTHOR);
        routes.post("/", bench::act, AUTHOR);
        routes.get("/seat/{seat}", bench::seat, AUTHOR);
        routes.post("/seat/{seat}", bench::reply, AUTHOR);
        routes.get("/seat/{seat}/picture/{hash}", bench::picture, AUTHOR);
        return routes;
    }

    /** The site of a home whose store is damaged. */
    Router recovery() {
        Router routes = basics(() -> new Refusal(503, "web.backups.closed"), request -> {
            // The accounts are in the store, so nobody can sign in.
            if (!request.arrival().here() && request.path().matches("/(teacher|staff).*")) {
                throw new Refusal(503, "web.backups.atComputer");
            }
        });
        teacher.addRecoveryTo(routes);
        return routes;
    }

    private Router basics(Supplier<Refusal> otherwise, Router.Action... checks) {
        Router routes = new Router(pages, problems::explain, otherwise);
        routes.before(gate::checkOrigin);
        List.of(checks).forEach(routes::before);
        routes.before(gate::checkRole);
        routes.before(gate::checkPlayer);
        routes.before(request -> {
            if (request.route().caller() != Role.ASSET) {
                languages.adoptPlayers(request);
            }
        });
        routes.post("/language", languages::choose, ANYONE);
        for (String name : List.of("parlor.css", "parlor.js", "icon.svg")) {
            routes.get("/" + name, request -> assets.file(request, name), Role.ASSET);
        }
        for (String path : List.of("/assets/{name}", "/assets/{folder}/{name}")) {
            routes.get(
                    path, request -> assets.file(request, request.path().substring("/assets/".length())), Role.ASSET);
        }
        routes.get("/games/{game}/icon", assets::gameIcon, Role.ASSET);
        return routes;
    }

    Router site() {
        Router routes = basics(Refusal::notFound);

        pupils.addTo(routes);
        teacher.addTo(routes);
        staff.addTo(routes);
        routes.get("/health", health::check, Role.ASSET);
        routes.get("/stage/{code}", stage::show, ANYONE);
        routes.get("/stage/{code}/picture/{hash}", stage::picture, ANYONE);
        routes.get("/stage/{code}/events", stage::listen, ANYONE);
        return routes;
    }
}
