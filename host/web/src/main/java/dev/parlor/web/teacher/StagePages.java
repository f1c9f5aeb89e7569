package dev.parlor.web.teacher;

import dev.parlor.api.InputException;
import dev.parlor.api.data.Block;
import dev.parlor.core.games.GameCatalog;
import dev.parlor.core.play.LiveMatches;
import dev.parlor.core.players.Pupil;
import dev.parlor.core.rooms.Classroom;
import dev.parlor.core.rooms.Gathering;
import dev.parlor.core.rooms.Gatherings;
import dev.parlor.core.rooms.Room;
import dev.parlor.core.view.Ending;
import dev.parlor.core.view.Line;
import dev.parlor.core.view.SeatView;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.match.Event;
import dev.parlor.school.staff.Rank;
import dev.parlor.web.http.Gate;
import dev.parlor.web.http.Limits;
import dev.parlor.web.http.Notices;
import dev.parlor.web.http.Pictures;
import dev.parlor.web.http.Refusal;
import dev.parlor.web.http.Request;
import dev.parlor.web.http.Sent;
import dev.parlor.web.http.Site;
import dev.parlor.web.view.Invite;
import dev.parlor.web.view.MatchPage;
import dev.parlor.web.view.Page;
import dev.parlor.web.view.Way;
import dev.parlor.wording.Language;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** The screen that a room shares: the teacher's projector, from which they lead, or a family's, which only shows. */
public record StagePages(
        Site site,
        Limits limits,
        Classroom classroom,
        LiveMatches matches,
        Notices notices,
        Gatherings gatherings,
        GameCatalog games,
        Gate gate) {
    /**
     * A room as everyone sees it, while it has no stage to show.
     *
     * @param teacher whether whoever looks can reach the room's other pages
     * @param finale the stage's last view, once a match that they all shared is over
     */
    public record ProjectorPage(
            String title,
            String rules,
            Gathering gathering,
            Invite invite,
            String events,
            boolean teacher,
            Optional<SeatView> finale)
            implements Page.Titled {
        @Override
        public boolean hasHeader() {
            return false;
        }

        /** Returns the last words of the stage. */
        public List<Line> lastWords(Language reader) {
            return finale.map(view ->
                            Line.shown(view.scene().lines(), view.match().words(reader)))
                    .orElse(List.of());
        }

        /** Returns what the stage showed last, such as the teams or the board. */
        public List<Block> lastPanel(Language reader) {
            return finale.map(view -> view.match()
                            .words(reader)
                            .shown(view.scene().panel())
                            .blocks())
                    .orElse(List.of());
        }
    }

    @Inject
    public StagePages {}

    public void show(Request request) {
        show(request, room(request), "");
    }

    public void lead(Request request) {
        Room room = room(request);
        String refusal = "";
        try {
            playing(room).ifPresent(match -> matches.play(match, Event.STAGE, Sent.command(request)));
        } catch (InputException e) {
            refusal = request.reader().words(e);
        }
        show(request, room, refusal);
    }

    public void picture(Request request) {
        Pictures.send(request, view(request, gatherings.of(room(request))));
    }

    public void listen(Request request) {
        notices.listenToRoom(room(request).id(), request);
    }

    private void show(Request request, Room room, String refusal) {
        boolean teacher = request.isTeacher();
        String base = teacher ? "/teacher/rooms/" + room.id() : "/stage/" + room.code();
        if (teacher && room.next().isPresent() && room.state() != Room.State.CLOSED) {
            request.redirect("/teacher/rooms/" + classroom.latest(room).id() + "/projector");
            return;
        }
        // A television keeps its address from game to game, and must listen to each anew.
        String events = room.state() == Room.State.CLOSED ? "" : base + "/events?game=" + room.id();
        Gathering gathering = gatherings.of(room);
        Optional<SeatView> view = view(request, gathering);
        Optional<SeatView> live = view.filter(stage -> stage.ending().isEmpty()
                && (stage.others().together() || stage.scene().panel().board().isPresent()));
        if (live.isPresent()) {
            SeatView stage = teacher && room.match().isPresent()
                    ? live.get()
                    : live.get().watching();
            request.show(MatchPage.of(stage, teacher ? base + "/projector" : base, refusal, events, request.reader())
                    .onStageOf(gathering));
        } else {
            Optional<InstalledGame> game = games.find(room.game());
            request.show(new ProjectorPage(
                    room.name(game, request.reader()),
                    Way.rules(game, room, request.reader()),
                    gathering,
                    site.invite(room),
                    events,
                    request.knownViewer()
                            .filter(viewer -> viewer.is(Rank.TEACHER))
                            .isPresent(),
                    view.filter(stage -> stage.ending()
                            .filter(end -> end.state() == Ending.State.FINISHED)
                            .isPresent())));
        }
    }

    private Optional<SeatView> view(Request request, Gathering gathering) {
        return gathering.onlyMatch().stream()
                .mapToObj(match -> gathering.room().hasEnded()
                        ? matches.stop(match, Event.STAGE)
                        : matches.view(match, Event.STAGE, request.reader()))
                .findFirst();
    }

    private static OptionalLong playing(Room room) {
        return room.hasEnded() ? OptionalLong.empty() : room.match();
    }

    private Room room(Request request) {
        if (request.isTeacher()) {
            return request.find(classroom::find);
        }
        // A stranger who guessed its code would see the children's names.
        if (site.isPublic() && gate.holder(request).filter(Pupil::isListed).isEmpty()) {
            throw new Refusal(401, "web.noName");
        }
        limits.guessesByAddress.check(request.ip());
        Optional<Room> room = classroom
                .withCode(request.path("code"))
                .filter(found -> found.opener().isPresent());
        if (room.isEmpty()) {
            limits.guessesByAddress.spend(request.ip());
        }
        return room.orElseThrow(() -> new Refusal(404, "web.join.unknown"));
    }
}
