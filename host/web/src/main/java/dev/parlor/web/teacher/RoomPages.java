package dev.parlor.web.teacher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;

import dev.parlor.core.history.AttemptCsv;
import dev.parlor.core.history.History;
import dev.parlor.core.rooms.Classroom;
import dev.parlor.core.rooms.Member;
import dev.parlor.core.rooms.Room;
import dev.parlor.core.rooms.RoomStore;
import dev.parlor.school.passes.Passes;
import dev.parlor.school.sets.TeacherRooms;
import dev.parlor.school.staff.Access;
import dev.parlor.school.staff.Rank;
import dev.parlor.school.staff.StaffStore;
import dev.parlor.web.http.Downloads;
import dev.parlor.web.http.Notices;
import dev.parlor.web.http.Once;
import dev.parlor.web.http.Refusal;
import dev.parlor.web.http.Request;
import dev.parlor.web.http.Site;
import dev.parlor.web.view.Invite;
import dev.parlor.web.view.Page;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;

/** Watching and running one room. */
public record RoomPages(
        Once once,
        Site site,
        Classroom classroom,
        TeacherRooms teacherRooms,
        Access access,
        Passes passes,
        History history,
        Notices notices) {
    /** A room as the teacher runs it. Those who were removed keep their row, so that no other moves. */
    public record RoomPage(
            String title, Room room, List<Member> members, Invite invite, List<RoomStore.Difficulty> hardest)
            implements Page.Titled {
        @Override
        public String events() {
            return room.state() == Room.State.CLOSED ? "" : "/teacher/rooms/" + room.id() + "/events";
        }
    }

    /** It stands apart from the room's page, which is drawn afresh whenever a pupil joins and may be on the projector. */
    public record LeadCodePage(String title, long room, String address, String code) implements Page.Titled {}

    @Inject
    public RoomPages {}

    public void room(Request request) {
        Room room = request.find(classroom::find);
        if (!request.viewer().is(Rank.TEACHER)) {
            back(request, room, true);
            return;
        }
        request.show(new RoomPage(
                room.name(), room, teacherRooms.everyone(room), site.invite(room), teacherRooms.hardest(room)));
    }

    /** Shows a code with which another device can lead this room, and do nothing else. */
    public void handLead(Request request) {
        Room room = request.find(classroom::find);
        // So the lead ends with the sessions of a head who has handed it out.
        access.claim(request.viewer(), StaffStore.Holding.ROOM, room.first());
        request.show(new LeadCodePage(
                request.reader().words("web.lead.title"),
                room.id(),
                site.invite(room).address() + "/lead",
                passes.give(Passes.Kind.LEAD_CODE, room.first())));
    }

    public void listen(Request request) {
        notices.listenToRoom(request.id("id"), request);
    }

    public void act(Request request) {
        Room room = request.find(classroom::find);
        switch (request.path("action")) {
            case "start" -> teacherRooms.start(room);
            case "end" -> classroom.end(room);
            case "share" -> classroom.shareDevices(room, true);
            case "unshare" -> classroom.shareDevices(room, false);
            case "close" -> classroom.close(room);
            case "lock" -> classroom.lock(room, true);
            case "unlock" -> classroom.lock(room, false);
            default -> throw Refusal.notFound();
        }
        // A game that everyone shares is led from the projector.
        back(request, room, room.isParty() && request.path("action").equals("start"));
    }

    public void remove(Request request) {
        Room room = request.find(classroom::find);
        classroom.remove(classroom.latest(room), request.id("pupil"));
        back(request, room, false);
    }

    public void readmit(Request request) {
        Room room = request.find(classroom::find);
        classroom.readmit(classroom.latest(room), request.id("pupil"));
        back(request, room, false);
    }

    /** Opens a game on the same options, with new questions. */
    public void again(Request request) {
        Room room = request.find(classroom::find);
        once.run(request, () -> {
            Room next = teacherRooms.openAgain(room, request.sent().has("here"), request.reader());
            access.claim(request.viewer(), StaffStore.Holding.ROOM, next.first());
            return "/teacher/rooms/" + next.id() + (request.sent().has("projector") ? "/projector" : "");
        });
    }

    public void csv(Request request) {
        Room room = request.find(classroom::find);
        Map<Long, String> names = teacherRooms.everyone(room).stream()
                .collect(toMap(member -> member.pupil().id(), Member::name));
        Downloads.csv(request, "room-" + room.code(), csv -> AttemptCsv.write(csv, history, room.origin(), names));
    }

    public void qr(Request request) {
        Room room = request.find(classroom::find);
        request.answer().send("image/svg+xml", site.invite(room).svg().getBytes(UTF_8));
    }

    private static void back(Request request, Room room, boolean toProjector) {
        request.redirect("/teacher/rooms/" + room.id()
                + (toProjector
                                || !request.viewer().is(Rank.TEACHER)
                                || request.sent().has("projector")
                        ? "/projector"
                        : ""));
    }
}
