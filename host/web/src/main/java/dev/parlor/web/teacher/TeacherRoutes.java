package dev.parlor.web.teacher;

import static dev.parlor.web.http.Role.TEACHER;

import dev.parlor.web.http.Role;
import dev.parlor.web.http.Router;
import dev.parlor.web.view.Purpose;
import jakarta.inject.Inject;

/** The addresses under {@code /teacher}, and who may call each. */
public record TeacherRoutes(
        TeacherPages home,
        ClassPages classes,
        PupilPages pupils,
        ImportPages imports,
        SetPages sets,
        ActivityPages activities,
        AssignmentPages assignments,
        MarkbookPages marks,
        PaperPages paper,
        SoundPages sounds,
        RoomPages rooms,
        StagePages stage,
        ComputerPages computer,
        GamePages games,
        BackupPages backups,
        LeaverPages leavers) {
    @Inject
    public TeacherRoutes {}

    /** Adds all that there is while the store is damaged. */
    public void addRecoveryTo(Router routes) {
        routes.get("/teacher", backups::list, Role.OWNER);
        addWaysOut(routes);
    }

    private void addWaysOut(Router routes) {
        routes.post("/teacher/restore", backups::restore, Role.ADMIN);
        routes.post("/teacher/quit", computer::quit, Role.OWNER);
    }

    public void addTo(Router routes) {
        routes.get("/teacher", home::home, TEACHER);
        routes.post("/teacher/listed-only", home::listedOnly, Role.ADMIN);
        routes.post("/teacher/games/{game}/on", home::switchOn, Role.ADMIN);
        routes.get("/teacher/games", games::games, Role.ADMIN);
        routes.post("/teacher/games/offer", games::offer, Role.ADMIN);
        routes.post("/teacher/games", games::install, Role.ADMIN);
        routes.post("/teacher/games/installed", games::installed, Role.ADMIN);
        routes.post("/teacher/games/catalogs", games::catalogs, Role.ADMIN);
        routes.post("/teacher/tablets", computer::tablets, Role.OWNER);
        routes.get("/teacher/backups", backups::list, Role.ADMIN);
        routes.post("/teacher/backups", backups::setSecondFolder, Role.ADMIN);
        routes.get("/teacher/backup", backups::backup, Role.ADMIN);
        addWaysOut(routes);
        routes.get("/teacher/leavers", leavers::ask, TEACHER);
        routes.post("/teacher/leavers", leavers::act, TEACHER);

        routes.get("/teacher/register", imports::register, TEACHER);
        routes.post("/teacher/register", imports::register, TEACHER);
        routes.get("/teacher/classes/{id}", classes::week, TEACHER);
        routes.get("/teacher/classes/{id}/pupils", classes::pupils, TEACHER);
        routes.get("/teacher/classes/{id}/markbook", marks::markbook, TEACHER);
        routes.get("/teacher/classes/{id}/markbook.csv", marks::csv, TEACHER);
        routes.get("/teacher/classes/{id}/answers", marks::answers, TEACHER);
        routes.get("/teacher/classes/{id}/cards", paper::cards, TEACHER);
        routes.get("/teacher/classes/{id}/letters", paper::letters, TEACHER);
        routes.get("/teacher/classes/{id}/reports", paper::reports, TEACHER);
        routes.get("/teacher/classes/{id}/certificates", paper::certificates, TEACHER);
        routes.post("/teacher/classes/{id}/{action}", classes::act, TEACHER);
        routes.post("/teacher/answers/{match}/{number}", marks::mark, TEACHER);

        routes.get("/teacher/pupils/{id}", pupils::pupil, TEACHER);
        routes.post("/teacher/pupils/{id}", pupils::handOver, TEACHER);
        routes.get("/teacher/pupils/{id}/attempts.csv", pupils::csv, TEACHER);
        routes.get("/teacher/pupils/{id}/export", pupils::dossier, TEACHER);
        routes.get("/teacher/pupils/{id}/worksheet", paper::weakFacts, TEACHER);
        routes.post("/teacher/pupils/{id}/{action}", pupils::act, TEACHER);

        routes.get("/teacher/list", imports::list, TEACHER);
        routes.post("/teacher/list", imports::list, TEACHER);
        routes.get("/teacher/sets", sets::library, TEACHER);
        routes.get("/teacher/sets/{id}", sets::editor, TEACHER);
        routes.get("/teacher/sets/{id}/export", sets::export, TEACHER);
        routes.get("/teacher/sets/{id}/print", paper::set, TEACHER);
        routes.get("/teacher/sets/{id}/questions/{question}/picture", sets::picture, TEACHER);
        routes.post("/teacher/sets/{id}/questions/{question}", sets::edit, TEACHER);
        routes.post("/teacher/sets/{id}/{action}", sets::act, TEACHER);

        for (Purpose purpose : Purpose.values()) {
            String path = "/teacher/" + purpose.word();
            routes.get(path, request -> activities.choose(request, purpose), TEACHER);
            routes.get(path + "/{game}/{mode}", request -> activities.preview(request, purpose), TEACHER);
            routes.post(path + "/{game}/{mode}", request -> activities.submit(request, purpose), TEACHER);
        }

        routes.get("/teacher/assignments/{id}", assignments::assignment, TEACHER);
        routes.get("/teacher/sound", sounds::listen, TEACHER);
        routes.post("/teacher/sound", sounds::record, TEACHER);
        routes.get("/teacher/assignments/{id}/marks.csv", assignments::marks, TEACHER);
        routes.get("/teacher/assignments/{id}/attempts.csv", assignments::csv, TEACHER);
        routes.post("/teacher/assignments/{id}/{action}", assignments::act, TEACHER);

        routes.get("/teacher/rooms/{id}", rooms::room, Role.LEADER);
        routes.get("/teacher/rooms/{id}/projector", stage::show, Role.LEADER);
        routes.post("/teacher/rooms/{id}/projector", stage::lead, Role.LEADER);
        routes.get("/teacher/rooms/{id}/projector/picture/{hash}", stage::picture, Role.LEADER);
        routes.get("/teacher/rooms/{id}/qr.svg", rooms::qr, TEACHER);
        routes.get("/teacher/rooms/{id}/attempts.csv", rooms::csv, TEACHER);
        routes.get("/teacher/rooms/{id}/events", rooms::listen, Role.LEADER);
        routes.post("/teacher/rooms/{id}/lead", rooms::handLead, TEACHER);
        routes.post("/teacher/rooms/{id}/again", rooms::again, TEACHER);
        routes.post("/teacher/rooms/{id}/{action}", rooms::act, Role.LEADER);
        routes.post("/teacher/rooms/{id}/remove/{pupil}", rooms::remove, Role.LEADER);
        routes.post("/teacher/rooms/{id}/readmit/{pupil}", rooms::readmit, TEACHER);
    }
}
