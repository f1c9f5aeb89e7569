package dev.parlor.web.pupil;

import static dev.parlor.web.http.Role.ANYONE;
import static dev.parlor.web.http.Role.PUPIL;

import dev.parlor.web.http.Role;
import dev.parlor.web.http.Router;
import jakarta.inject.Inject;

/** The addresses for players, and who may call each. */
public record PupilRoutes(
        NamePages names,
        TilePages tiles,
        CardPages cards,
        HomePages home,
        TodayPages today,
        RecordPages records,
        WorkPages work,
        MatchPages match,
        TestPages test,
        StartPages start,
        LobbyPages lobby,
        CodePages codes) {
    @Inject
    public PupilRoutes {}

    public void addTo(Router routes) {
        routes.before(test::detain);
        routes.get("/", home::home, ANYONE);
        routes.get("/name", names::change, ANYONE);
        routes.post("/name", names::pick, ANYONE);
        routes.get("/class", tiles::join, ANYONE);
        routes.post("/class/leave", tiles::leave, ANYONE);
        routes.get("/class/pupils/{id}", tiles::pictures, ANYONE);
        routes.post("/class/pupils/{id}", tiles::tryPictures, ANYONE);
        routes.get("/card", cards::form, ANYONE);
        routes.post("/card", cards::signIn, ANYONE);
        routes.post("/next", tiles::next, ANYONE);

        routes.get("/scores", records::scores, PUPIL);
        routes.get("/progress", records::progress, PUPIL);
        routes.get("/me", records::me, PUPIL);
        routes.post("/me", records::choose, PUPIL);

        routes.post("/welcome", today::welcome, PUPIL);
        routes.post("/today", today::play, PUPIL);
        routes.get("/wardrobe", today::wardrobe, PUPIL);
        routes.post("/wardrobe", today::dress, PUPIL);
        routes.get("/work/{id}", work::job, PUPIL);
        routes.post("/work/{id}", work::play, PUPIL);
        routes.get("/test/{id}", test::show, PUPIL);
        routes.post("/test/{id}", test::reply, PUPIL);
        routes.get("/test/{id}/picture/{hash}", test::picture, PUPIL);
        routes.get("/test/{id}/sound/{hash}", test::sound, PUPIL);
        routes.get("/sets/{id}", work::set, PUPIL);
        routes.post("/sets/{id}/{game}/{mode}", work::practise, PUPIL);

        routes.get("/play/{game}/{mode}", start::options, PUPIL);
        routes.post("/play/{game}/{mode}", start::start, PUPIL);
        routes.post("/daily/{game}", start::daily, PUPIL);
        routes.get("/match/{id}", match::show, Role.PLAYER);
        routes.post("/match/{id}", match::reply, Role.PLAYER);
        routes.get("/match/{id}/picture/{hash}", match::picture, Role.PLAYER);
        routes.get("/match/{id}/sound/{hash}", match::sound, Role.PLAYER);
        routes.post("/match/{id}/again", start::again, PUPIL);
        routes.post("/match/{id}/discard", start::discard, PUPIL);

        routes.get("/join", codes::form, ANYONE);
        routes.post("/join", codes::join, Role.PLAYER);
        routes.get("/room/{id}", lobby::enter, Role.PLAYER);
        routes.post("/room/{id}/again", lobby::startAgain, Role.PLAYER);
        routes.post("/room/{id}/start", lobby::start, PUPIL);
        routes.post("/room/{id}/leave", lobby::leave, Role.PLAYER);
        routes.post("/room/{id}/end", lobby::end, PUPIL);
        routes.post("/room/{id}/alone", lobby::playAlone, Role.PLAYER);
        routes.post("/room/{id}/rematch", lobby::next, PUPIL);
        routes.get("/events", lobby::listen, Role.PLAYER);
    }
}
