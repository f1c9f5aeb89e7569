package dev.parlor.core.rooms;

import jakarta.inject.Inject;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads rooms for their pages. */
public record Gatherings(RoomStore rooms, Presence presence) {
    @Inject
    public Gatherings {}

    public Gathering of(Room room) {
        List<Member> everyone = rooms.everyone(room);
        List<Room> games = room.first() == room.id() ? List.of() : rooms.games(room);
        Map<Long, Gathering.Wins> wins = new LinkedHashMap<>();
        games.stream()
                .filter(game -> game.id() <= room.id())
                .map(game -> bare(game, game.id() == room.id() ? everyone : rooms.everyone(game)))
                .filter(Gathering::isDecided)
                .flatMap(game -> game.standings().winners().stream())
                .forEach(winner -> wins.merge(
                        winner.pupil().id(),
                        new Gathering.Wins(winner, 1),
                        (before, one) -> new Gathering.Wins(winner, before.count() + 1)));
        everyone.stream()
                .filter(member -> member.status() == Member.Status.REMOVED)
                .forEach(member -> wins.remove(member.pupil().id()));
        return new Gathering(
                room,
                bare(room, everyone).members(),
                wins.values().stream()
                        .sorted(Comparator.comparing(Gathering.Wins::count).reversed())
                        .toList());
    }

    private Gathering bare(Room room, List<Member> everyone) {
        return new Gathering(
                room,
                presence.mark(
                        room,
                        everyone.stream()
                                .filter(member -> member.status() != Member.Status.REMOVED)
                                .toList()),
                List.of());
    }
}
