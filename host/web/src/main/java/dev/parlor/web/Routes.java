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
import io.javalin.config.RoutesConfig;
import io.javalin.http.HttpResponseException;
import jakarta.inject.Inject;
import java.util.List;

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
    void addWorkbench(RoutesConfig config) {
        Router routes = addBasics(config);
        routes.get("/", bench::show, AUTHOR);
        routes.post("/", bench::act, AUTHOR);
        routes.get("/seat/{seat}", bench::seat, AUTHOR);
        routes.post("/seat/{seat}", bench::reply, AUTHOR);
        routes.get("/seat/{seat}/picture/{hash}", bench::picture, AUTHOR);
    }

    /** The site of a home whose store is damaged. */
    void addRecovery(RoutesConfig config) {
        Router routes = addBasics(config);
        // The accounts are in the store, so nobody can sign in.
        config.before(routes.handler(request -> {
            if (!request.arrival().here() && request.context().path().matches("/(teacher|staff).*")) {
                throw new Refusal(503, "web.backups.atComputer");
            }
        }));
        teacher.addRecoveryTo(routes);
        Router.Action closed = request -> {
            throw new Refusal(503, "web.backups.closed");
        };
        for (String path : List.of("/", "/<any>")) {
            routes.get(path, closed, ANYONE);
            routes.post(path, closed, ANYONE);
        }
    }

    private Router addBasics(RoutesConfig config) {
        Router routes = new Router(config, pages);

        config.before(gate::checkOrigin);
        config.beforeMatched(routes.handler(gate::checkRole));
        config.beforeMatched(routes.handler(languages::adoptPlayers));
        routes.post("/language", languages::choose, ANYONE);
        config.exception(Exception.class, problems::explain);
        config.exception(HttpResponseException.class, problems::explain);
        for (String name : List.of("parlor.css", "parlor.js", "icon.svg")) {
            routes.get("/" + name, request -> assets.file(request, name), Role.ASSET);
        }
        routes.get("/assets/<name>", request -> assets.file(request, request.path("name")), Role.ASSET);
        routes.get("/games/{game}/icon", assets::gameIcon, Role.ASSET);
        return routes;
    }

    void addSite(RoutesConfig config) {
        Router routes = addBasics(config);

        pupils.addTo(routes);
        teacher.addTo(routes);
        staff.addTo(routes);
        routes.get("/health", health::check, Role.ASSET);
        routes.get("/stage/{code}", stage::show, ANYONE);
        routes.get("/stage/{code}/picture/{hash}", stage::picture, ANYONE);
        routes.sse("/stage/{code}/events", stage::listen, ANYONE);
    }
}
