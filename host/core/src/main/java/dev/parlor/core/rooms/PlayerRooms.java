package dev.parlor.core.rooms;

import dev.parlor.core.players.Pupil;
import dev.parlor.core.storage.Transactions;
import dev.parlor.engine.match.ScoringChoice;
import dev.parlor.engine.runtime.PreparedMode;
import dev.parlor.wording.BadInput;
import dev.parlor.wording.Language;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Supplier;

/**
 * How players come to rooms and go, and lead those that have no teacher. A player waits in at most one. A move between two
 * is one transaction, so friends who type each other's codes cannot miss each other, and it waits for no game.
 */
public record PlayerRooms(
        Classroom classroom,
        Gatherings gatherings,
        RoomStore rooms,
        RoomNews news,
        Presence presence,
        Transactions transactions) {
    private record Moved(Room to, List<Room> left) {}

    @Inject
    public PlayerRooms {}

    /** Opens a room in which a player waits for friends. */
    public Room open(PreparedMode prepared, ScoringChoice scoring, Pupil opener, Language language) {
        return move(
                        opener,
                        () -> Optional.of(classroom.open(
                                prepared, scoring, "", OptionalLong.empty(), Optional.of(opener), language)))
                .orElseThrow();
    }

    /**
     * Lets a pupil into the room that a code leads to, of a player or of the teacher, and returns it.
     *
     * @param sameDevice the guests who have played in this browser
     */
    public Optional<Room> join(String code, Pupil pupil, Set<Pupil> sameDevice) {
        return move(
                pupil,
                () -> classroom.withCode(code).map(room -> {
                    if (room.opener().isEmpty()
                            && !room.sharesDevices()
                            && !pupil.isListed()
                            && !rooms.hasBeenIn(room, pupil)
                            && sameDevice.stream().anyMatch(other -> rooms.hasBeenIn(room, other))) {
                        throw new BadInput("room.oneTry");
                    }
                    return room;
                }));
    }

    /** Takes one who was in a game on to the room's latest, and returns that. */
    public Room follow(Room played, Pupil pupil) {
        if (played.next().isEmpty() || !rooms.hasBeenIn(played, pupil)) {
            return played;
        }
        Room latest = classroom.latest(played);
        return latest.state() == Room.State.CLOSED || classroom.hasRemoved(latest, pupil)
                ? latest
                : move(pupil, () -> Optional.of(latest)).orElseThrow();
    }

    /** Returns a room for a member who is looking at it. They take the lead if its leader has gone, unless others are playing without them. */
    public Gathering attend(Room room, Pupil pupil) {
        presence.see(room.id(), pupil);
        Gathering now = gatherings.of(room);
        startIfFull(room, now.members());
        boolean leaderless = room.opener().isPresent()
                && room.next().isEmpty()
                && now.leader()
                        .filter(leader -> !presence.isAway(room, leader.pupil().id()))
                        .isEmpty();
        boolean mayLead = now.member(pupil.id())
                .filter(member -> member.status() == Member.Status.PLAYING || !Member.anyPlaying(now.members()))
                .isPresent();
        if (!leaderless || !mayLead) {
            return now;
        }
        rooms.handTo(room, pupil);
        news.changed(room, now.members());
        return gatherings.of(rooms.find(room.id()).orElseThrow());
    }

    /** Starts a room, if this is its leader and enough have come. */
    public void start(Room room, Pupil pupil) {
        if (room.isRunBy(pupil) && rooms.members(room).size() >= room.fewest()) {
            classroom.start(room);
        }
    }

    public void end(Room room, Pupil pupil) {
        if (gatherings.of(room).mayEnd(pupil)) {
            classroom.end(room);
        }
    }

    /** Opens the next game, if this is the leader and the last one is over. */
    public void next(Room played, Pupil pupil, Supplier<PreparedMode> mode, ScoringChoice scoring, Language language) {
        if (gatherings.of(played).mayPickNext(pupil)) {
            presence.see(
                    classroom
                            .next(played, mode.get(), scoring, "", OptionalLong.empty(), Optional.of(pupil), language)
                            .id(),
                    pupil);
        }
    }

    /** Takes a player out of a lobby. Anywhere else their result stays, and nobody waits for them. */
    public void leave(Room room, Pupil pupil) {
        presence.seeOff(pupil);
        transactions.write(() -> rooms.waitingIn(pupil).stream()
                .filter(lobby -> lobby.id() == room.id())
                .forEach(lobby -> leave(lobby, pupil, OptionalLong.empty())));
        if (room.opener().isPresent()) {
            // If the leaver's page looked again on its way out, they would seem to be back.
            news.changed(
                    room,
                    rooms.members(room).stream()
                            .filter(member -> member.pupil().id() != pupil.id())
                            .toList());
        }
    }

    /** Returns the players' room that a pupil was last in, while any of the others is still at it or at its next game. */
    public Optional<Room> stillGoing(Pupil pupil) {
        return rooms.lastAmongPlayers(pupil).filter(played -> {
            Room room = classroom.latest(played);
            return room.state() != Room.State.CLOSED
                    && rooms.members(room).stream()
                            .map(member -> member.pupil().id())
                            .anyMatch(other -> other != pupil.id() && presence.isIn(room, other));
        });
    }

    private Optional<Room> move(Pupil pupil, Supplier<Optional<Room>> target) {
        Optional<Moved> moved = transactions.run(() -> target.get().map(room -> {
            classroom.join(room, pupil);
            List<Room> others = rooms.waitingIn(pupil).stream()
                    .filter(other -> other.id() != room.id())
                    .toList();
            others.forEach(other -> leave(other, pupil, OptionalLong.of(room.id())));
            return new Moved(room, others);
        }));
        moved.ifPresent(done -> {
            Room room = done.to();
            presence.see(room.id(), pupil);
            done.left().forEach(other -> news.changed(other, rooms.members(other)));
            List<Member> members = room.opener().isPresent() ? rooms.members(room) : List.of();
            news.changed(room, members);
            startIfFull(room, members);
        });
        return moved.map(Moved::to);
    }

    private void startIfFull(Room room, List<Member> members) {
        if (room.state() == Room.State.WAITING
                && room.opener().isPresent()
                && room.mostSeats() > 1
                && members.size() >= room.mostSeats()
                && !awaitsTurn(room)) {
            classroom.start(room);
        }
    }

    /** Whoever had no partner in an earlier game must not lose this one to a quicker phone. */
    private boolean awaitsTurn(Room room) {
        List<Room> games = rooms.games(room);
        return rooms.leftOut(room).keySet().stream()
                .anyMatch(player -> rooms.anyone(room, player).isEmpty()
                        && games.stream().anyMatch(game -> presence.isIn(game, player)));
    }

    /** A room to which nobody else has ever come is closed. Its code follows the player, whom a friend may be looking for. */
    private void leave(Room lobby, Pupil pupil, OptionalLong goneTo) {
        rooms.leave(lobby, pupil);
        if (lobby.first() == lobby.id() && rooms.members(lobby).isEmpty()) {
            rooms.change(lobby, Room.State.CLOSED);
            goneTo.ifPresent(next -> rooms.leadOn(lobby, next));
        }
    }
}
