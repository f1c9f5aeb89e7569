package dev.parlor.web.pupil;

import dev.parlor.core.games.GameCatalog;
import dev.parlor.core.games.OfferedGames;
import dev.parlor.core.play.LastChoices;
import dev.parlor.core.play.SaveStore;
import dev.parlor.core.players.Pupil;
import dev.parlor.core.rooms.Classroom;
import dev.parlor.core.rooms.Member;
import dev.parlor.core.rooms.PlayerRooms;
import dev.parlor.core.rooms.Room;
import dev.parlor.core.rooms.RoomNews;
import dev.parlor.engine.load.GameLabels;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.load.OptionInfo;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.web.http.Limits;
import dev.parlor.web.http.Notices;
import dev.parlor.web.http.Refusal;
import dev.parlor.web.http.Request;
import dev.parlor.web.http.Site;
import dev.parlor.web.view.Company;
import dev.parlor.web.view.Invite;
import dev.parlor.web.view.Page;
import dev.parlor.web.view.RemovedPage;
import dev.parlor.web.view.Way;
import dev.parlor.wording.Language;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Waiting in a room. */
public record LobbyPages(
        Limits limits,
        Classroom classroom,
        RoomNews news,
        Notices notices,
        PlayerRooms playerRooms,
        Site site,
        GameCatalog games,
        OfferedGames offered,
        LastChoices lastChoices) {

    /**
     * A room in which a pupil waits for a match.
     *
     * @param options those that this pupil would not expect, in words
     */
    public record LobbyPage(String title, String rules, List<String> options, Company company, Invite invite)
            implements Page.Titled {
        public Room room() {
            return company.room();
        }

        @Override
        public String events() {
            return room().state() == Room.State.CLOSED ? "" : "/events";
        }

        /** Returns whether it is a player's room that friends can still come to. */
        public boolean invites() {
            return room().opener().isPresent() && room().state() == Room.State.WAITING;
        }

        public boolean hasEnough() {
            return company.gathering().members().size() >= room().fewest();
        }

        /** Returns what the pupil is waiting for. */
        public String status(Language reader) {
            Room room = room();
            return switch (room.state()) {
                case CLOSED -> reader.words("web.room.closed");
                case ENDED -> reader.words("web.lobby.begun");
                case STARTED ->
                    room.match().isPresent()
                            ? reader.words("web.lobby.begun")
                            : room.locked()
                                    ? reader.words("web.lobby.odd")
                                    : reader.words("web.lobby.needs", room.smallestTable());
                case WAITING ->
                    room.opener().isEmpty()
                            ? reader.words("web.lobby.waiting")
                            : !hasEnough()
                                    ? reader.words("web.lobby.few", room.fewest())
                                    : room.isRunBy(company.pupil())
                                            ? reader.words("web.lobby.ready")
                                            : reader.words(
                                                    "web.lobby.leader",
                                                    company.gathering()
                                                            .leader()
                                                            .map(leader -> leader.name())
                                                            .orElse(""));
            };
        }
    }

    @Inject
    public LobbyPages {}

    public void enter(Request request) {
        Room room = playerRooms.follow(request.find(classroom::find), request.pupil());
        if (room.id() != request.id("id")) {
            request.redirect("/room/" + room.id());
            return;
        }
        Optional<Member> entered = classroom.enter(room, request.pupil());
        if (entered.isEmpty() && classroom.hasRemoved(room, request.pupil())) {
            request.show(404, new RemovedPage(room));
            return;
        }
        Member member = entered.orElseThrow(() -> new Refusal(404, "web.room.notYours"));
        if (member.match().isPresent()) {
            request.redirect("/match/" + member.match().getAsLong());
        } else {
            Optional<InstalledGame> game = games.find(room.game());
            // Their coming may have ended it.
            Room now = classroom.find(room.id()).orElse(room);
            request.show(new LobbyPage(
                    room.name(game, request.reader()),
                    Way.rules(game, room, request.reader()),
                    game.map(installed -> unusual(installed, room, request.reader()))
                            .orElse(List.of()),
                    Company.of(playerRooms.attend(now, member.pupil()), member.pupil(), offered.all()),
                    site.invite(room)));
        }
    }

    public void startAgain(Request request) {
        Pupil pupil = request.pupil();
        limits.matchesByPupil.spend(pupil.id());
        Room room = request.find(classroom::find);
        classroom.startAgain(room, pupil);
        request.redirect("/room/" + room.id());
    }

    public void start(Request request) {
        Room room = request.find(classroom::find);
        playerRooms.start(room, request.pupil());
        request.redirect("/room/" + room.id());
    }

    public void leave(Request request) {
        playerRooms.leave(request.find(classroom::find), request.pupil());
        request.redirect("/");
    }

    public void end(Request request) {
        Room room = request.find(classroom::find);
        playerRooms.end(room, request.pupil());
        request.redirect("/room/" + room.id());
    }

    public void playAlone(Request request) {
        Room room = request.find(classroom::find);
        classroom.playAlone(room, request.pupil());
        request.redirect("/room/" + room.id());
    }

    /** Opens the game that the leader has picked, or the same one again. */
    public void next(Request request) {
        Pupil pupil = request.pupil();
        limits.matchesByPupil.spend(pupil.id());
        Room played = request.find(classroom::find);
        if (request.has("game")) {
            Way way = games.find(request.field("game"))
                    .map(offered::require)
                    .flatMap(Way::together)
                    .orElseThrow(() -> new Refusal(404, "web.noGame"));
            SaveStore.Choices last = lastChoices.last(pupil, way.game(), way.mode(), request.reader());
            playerRooms.next(
                    played,
                    pupil,
                    () -> games.prepareShared(way.game(), way.mode().id(), last.options()),
                    last.scoring(),
                    request.reader());
        } else {
            playerRooms.next(played, pupil, () -> classroom.prepared(played), played.scoring(), request.reader());
        }
        request.redirect("/room/" + played.id());
    }

    public void listen(Request request) {
        notices.listenAsPupil(request);
        news.listening(request.pupil());
    }

    /** Names each option that the reader's language would have set otherwise, such as a dictionary. */
    private List<String> unusual(InstalledGame game, Room room, Language reader) {
        GameLabels words = game.labels(reader);
        List<String> unusual = new ArrayList<>();
        game.findMode(room.mode())
                .ifPresent(mode -> words.defaults(mode).forEach((name, usual) -> {
                    OptionInfo option = mode.findOption(name).orElseThrow();
                    OptionValue chosen = classroom.options(room).get(name);
                    if (chosen != null && !chosen.text().equals(usual)) {
                        unusual.add(reader.words(
                                "web.lobby.option",
                                words.label(mode, option),
                                words.value(mode, option, chosen.text())));
                    }
                }));
        return unusual;
    }
}
