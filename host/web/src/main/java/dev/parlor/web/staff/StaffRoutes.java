package dev.parlor.web.staff;

import dev.parlor.web.http.Role;
import dev.parlor.web.http.Router;
import jakarta.inject.Inject;

/** The addresses at which adults sign in, and those of a head and an administrator. */
public record StaffRoutes(SignInPages door, SchoolPages school, IntakePages intake) {
    @Inject
    public StaffRoutes {}

    public void addTo(Router routes) {
        routes.after(school::noteDownload);
        routes.get("/staff", door::form, Role.PRIVATE);
        routes.post("/staff", door::signIn, Role.PRIVATE);
        routes.get("/staff/welcome", door::welcome, Role.PRIVATE);
        routes.post("/staff/welcome", door::accept, Role.PRIVATE);
        routes.post("/staff/out", door::signOut, Role.PRIVATE);
        routes.get("/lead", door::leadForm, Role.ANYONE);
        routes.post("/lead", door::lead, Role.ANYONE);
        routes.get("/teacher/account", door::account, Role.TEACHER);
        routes.post("/teacher/account", door::change, Role.TEACHER);
        routes.get("/teacher/log", school::log, Role.HEAD);
        routes.get("/teacher/staff", school::staff, Role.ADMIN);
        routes.post("/teacher/staff", school::add, Role.ADMIN);
        routes.get("/teacher/staff/{id}", school::colleague, Role.ADMIN);
        routes.post("/teacher/staff/{id}/{action}", school::act, Role.ADMIN);
        routes.get("/teacher/roll", intake::roll, Role.ADMIN);
        routes.post("/teacher/roll", intake::roll, Role.ADMIN);
    }
}
