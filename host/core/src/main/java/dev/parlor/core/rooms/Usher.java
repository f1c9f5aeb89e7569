package dev.parlor.core.rooms;

import dev.parlor.core.games.GameCatalog;
import dev.parlor.core.play.Editions;
import dev.parlor.core.play.LiveMatches;
import dev.parlor.core.play.Plan;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.runtime.PreparedMode;
import dev.parlor.wording.BadInput;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/** Finds seats for those who wait in a room. That runs the game, so call it in the room's queue. */
record Usher(RoomStore rooms, GameCatalog games, Editions editions, LiveMatches matches, RoomNews news) {
    @Inject
    Usher {}

    InstalledGame game(Room room) {
        return games.find(room.game()).orElseThrow(() -> new BadInput("room.notInstalled", room.title()));
    }

    PreparedMode prepared(Room room) {
        return games.prepare(game(room), room.mode(), rooms.options(room));
    }

    /** In a room that has started, seats them at its one match, or fills tables with them. */
    void seatWaiting(Room room) {
        if (room.state() != Room.State.STARTED) {
            return;
        }
        List<Member> members = rooms.members(room);
        // The first seat leads a match.
        List<Member> waiting = members.stream()
                .filter(member -> member.status() == Member.Status.WAITING)
                .sorted(Comparator.comparing(member -> !room.isRunBy(member.pupil())))
                .toList();
        if (room.match().isPresent()) {
            long match = room.match().getAsLong();
            List<Member> seated = waiting.stream()
                    .filter(member -> matches.join(match, member.pupil()))
                    .toList();
            if (!seated.isEmpty()) {
                rooms.seat(room, match, true);
                news.changed(room, seated);
            }
        } else if (waiting.size() >= room.smallestTable()) {
            matches.checkRoom();
            Plan plan = plan(room);
            Map<Long, Integer> leftOut = room.isParty() ? Map.of() : rooms.leftOut(room);
            waiting = waiting.stream()
                    .sorted(Comparator.comparing(
                            member -> -leftOut.getOrDefault(member.pupil().id(), 0)))
                    .toList();
            while (waiting.size() >= room.smallestTable()) {
                // Tables of even size leave the fewest out.
                int tables = (waiting.size() + room.mostSeats() - 1) / room.mostSeats();
                List<Member> table =
                        waiting.subList(0, Math.max(room.smallestTable(), (waiting.size() + tables - 1) / tables));
                seat(room, plan, inTurn(room, table), room.isParty() && table.size() == members.size());
                waiting = waiting.subList(table.size(), waiting.size());
            }
        }
    }

    /** At a table, the first move goes round from game to game. */
    private List<Member> inTurn(Room room, List<Member> table) {
        List<Member> turned = new ArrayList<>(table);
        Collections.rotate(turned, room.isParty() ? 0 : 1 - rooms.games(room).size());
        return turned;
    }

    void seatAlone(Room room, Member member) {
        seat(room, plan(room), List.of(member), false);
    }

    private void seat(Room room, Plan plan, List<Member> table, boolean whole) {
        rooms.seat(
                room,
                matches.start(
                        plan.withStage(whole && room.opener().isEmpty()),
                        table.stream().map(Member::pupil).toList()),
                whole);
        news.changed(room, table);
    }

    private Plan plan(Room room) {
        PreparedMode prepared = games.prepare(editions.of(game(room), room.origin()), room.mode(), rooms.options(room));
        return new Plan(prepared, OptionalLong.of(room.seed()), room.scoring(), room.origin())
                .in(room.label().language());
    }
}
