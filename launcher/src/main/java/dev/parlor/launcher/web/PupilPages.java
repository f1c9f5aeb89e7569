package dev.parlor.launcher.web;

import dev.parlor.api.InputException;
import dev.parlor.api.Mode;
import dev.parlor.api.Option;
import dev.parlor.engine.load.LoadedGame;
import dev.parlor.engine.match.Settings;
import dev.parlor.launcher.play.Daily;
import dev.parlor.launcher.play.Plan;
import dev.parlor.launcher.store.History;
import dev.parlor.launcher.store.Pupils;
import dev.parlor.launcher.store.Room;
import dev.parlor.launcher.store.Rooms;
import dev.parlor.launcher.store.Store;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** What a pupil can do outside a match. */
final class PupilPages {
    private final Store store;
    private final Gate gate;
    private final Shelf shelf;
    private final Classroom classroom;
    private final Limits limits;
    private final Map<Long, Object> dailyLocks = new ConcurrentHashMap<>();

    PupilPages(Store store, Gate gate, Shelf shelf, Classroom classroom, Limits limits) {
        this.store = store;
        this.gate = gate;
        this.shelf = shelf;
        this.classroom = classroom;
        this.limits = limits;
    }

    void home(Context request) {
        Optional<Pupils.Pupil> pupil = gate.visitor(request);
        if (pupil.isEmpty()) {
            Pages.show(request, "name", NamePages.form(""));
            return;
        }
        Optional<History.Entry> open = store.saves()
                .latestOpen(pupil.get().name())
                .map(store.history()::seats)
                .filter(seats -> seats.size() == 1)
                .map(seats -> seats.get(0));
        Pages.show(
                request,
                "home",
                Model.of("title", "Games")
                        .with("me", pupil.get().name())
                        .with("games", Reports.games(shelf.catalog()))
                        .with(
                                "open",
                                open.map(match -> Model.of("id", match.id())
                                                .with("name", match.title() + " " + match.mode()))
                                        .orElse(null))
                        .with(
                                "room",
                                store.rooms()
                                        .current(pupil.get().id())
                                        .map(room -> Model.of("id", room.id()).with("name", room.title()))
                                        .orElse(null)));
    }

    void rename(Context request) {
        Pages.show(
                request,
                "name",
                NamePages.form("").with("me", gate.pupil(request).name()));
    }

    void options(Context request) {
        LoadedGame game = shelf.game(request.pathParam("game"));
        Mode mode = game.mode(request.pathParam("mode"));
        Pages.show(
                request,
                "options",
                Forms.show(game, mode, false)
                        .with("me", gate.pupil(request).name())
                        .with("needed", mode.options().stream().anyMatch(Option::isRequired)));
    }

    /** Starts a match, or for several seats opens a room that friends can join. */
    void play(Context request) throws IOException {
        Pupils.Pupil pupil = gate.pupil(request);
        limits.matchesByPupil.spend(pupil.id());
        LoadedGame game = shelf.game(request.pathParam("game"));
        Mode mode = game.mode(request.pathParam("mode"));
        Settings settings = Settings.of(game, mode, Forms.read(request, mode, false));
        if (mode.seats() == 1) {
            Pages.redirect(
                    request,
                    "/match/"
                            + classroom.matches.start(
                                    Plan.fresh(settings, Forms.scoring(request)), List.of(pupil.name())));
        } else {
            Room room = classroom.open(settings, Forms.scoring(request), pupil.id());
            classroom.join(room, pupil);
            Pages.redirect(request, "/room/" + room.id());
        }
    }

    void daily(Context request) {
        Pupils.Pupil pupil = gate.pupil(request);
        limits.matchesByPupil.spend(pupil.id());
        LoadedGame game = shelf.game(request.pathParam("game"));
        Daily daily = Daily.today(game.info().id());
        // Of two tries started by a double tap only the first would be ranked.
        synchronized (dailyLocks.computeIfAbsent(pupil.id(), key -> new Object())) {
            long id = daily.firstTry(store, pupil.name())
                    .filter(History.Entry::open)
                    .map(History.Entry::id)
                    .orElseGet(() -> classroom.matches.start(daily.plan(game), List.of(pupil.name())));
            Pages.redirect(request, "/match/" + id);
        }
    }

    /** A QR code leads here, and only a button joins, so that no link on another site can. */
    void joinForm(Context request) {
        String code = Secrets.tidyCode(request.queryParam("code"));
        gate.visitor(request)
                .ifPresentOrElse(
                        pupil -> Pages.show(
                                request,
                                "join",
                                Model.of("title", "Join a room")
                                        .with("me", pupil.name())
                                        .with("code", code)),
                        () -> Pages.show(request, "name", NamePages.form(code)));
    }

    void join(Context request) {
        Pupils.Pupil pupil = gate.pupil(request);
        limits.guessesByPupil.check(pupil.id());
        limits.guessesByAddress.check(request.ip());
        String code = Secrets.tidyCode(request.formParam("code"));
        Optional<Room> room = store.rooms().withCode(code).filter(found -> found.state() != Room.State.CLOSED);
        try {
            if (room.isEmpty()) {
                limits.guessesByPupil.spend(pupil.id());
                limits.guessesByAddress.spend(request.ip());
                throw new InputException("No open room has that code. Check each letter.");
            }
            classroom.join(room.get(), pupil);
            Pages.redirect(request, "/room/" + room.get().id());
        } catch (InputException e) {
            Pages.show(
                    request.status(400),
                    "join",
                    Model.of("title", "Join a room")
                            .with("me", pupil.name())
                            .with("code", code)
                            .with("refusal", e.getMessage()));
        }
    }

    void lobby(Context request) {
        Pupils.Pupil pupil = gate.pupil(request);
        Room room = classroom.room(Pages.id(request, "id"));
        // A restart or a refusal may have interrupted the seating.
        classroom.update(room.id());
        Rooms.Member member = store.rooms().members(room).stream()
                .filter(each -> each.pupil().id() == pupil.id())
                .findFirst()
                .orElseThrow(() -> new Refusal(404, "You are not in this room."));
        if (member.match() != 0) {
            Pages.redirect(request, "/match/" + member.match());
        } else {
            Pages.show(
                    request,
                    "lobby",
                    Reports.room(room, List.of())
                            .with("me", pupil.name())
                            .with("seats", room.seats())
                            .with("events", "/events"));
        }
    }

    void scores(Context request) {
        String name = gate.pupil(request).name();
        Pages.show(
                request,
                "scores",
                Reports.scores(store.leagues().tables(Daily.shownFrom())).with("me", name));
    }

    void progress(Context request) {
        String name = gate.pupil(request).name();
        Pages.show(request, "progress", Reports.progress(store, name).with("me", name));
    }
}
