package dev.parlor.launcher.web;

import dev.parlor.api.InputException;
import dev.parlor.engine.load.LoadedGame;
import dev.parlor.engine.match.ScoringChoice;
import dev.parlor.engine.match.Settings;
import dev.parlor.launcher.play.Keeper;
import dev.parlor.launcher.play.Plan;
import dev.parlor.launcher.store.Origin;
import dev.parlor.launcher.store.Pupils;
import dev.parlor.launcher.store.Room;
import dev.parlor.launcher.store.Rooms;
import dev.parlor.launcher.store.Store;
import io.javalin.http.sse.SseClient;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs the rooms: joining, starting together, and keeping everyone's page up to date. */
final class Classroom {
    final LiveMatches matches;
    final Notices notices = new Notices();

    private final Store store;
    private final Shelf shelf;
    private final Set<Long> changed = ConcurrentHashMap.newKeySet();
    private final Map<Long, Object> locks = new ConcurrentHashMap<>();

    Classroom(Keeper keeper, Shelf shelf) {
        this.store = keeper.store();
        this.shelf = shelf;
        this.matches = new LiveMatches(keeper, shelf, this::stepped);
    }

    Room open(Settings settings, ScoringChoice scoring, @Nullable Long opener) {
        String code = Stream.generate(Secrets::code)
                .filter(fresh -> store.rooms().withCode(fresh).isEmpty())
                .findFirst()
                .orElseThrow();
        return store.rooms().open(code, settings, scoring, Secrets.seed(), opener);
    }

    Room room(long id) {
        return store.rooms().find(id).orElseThrow(Refusal::notFound);
    }

    Settings settings(Room room) {
        LoadedGame game = shelf.game(room.game());
        return Settings.of(game, game.mode(room.mode()), store.rooms().options(room));
    }

    /** Returns whether a match is from an open room in which someone is still playing. */
    boolean isPlaying(Origin origin) {
        return origin.kind() == Origin.Kind.ROOM
                && store.rooms()
                        .find(Long.parseLong(origin.occasion()))
                        .filter(room -> room.state() != Room.State.CLOSED)
                        .map(room -> anyPlaying(store.rooms().members(room)))
                        .orElse(false);
    }

    private static boolean anyPlaying(List<Rooms.Member> members) {
        return members.stream().anyMatch(member -> member.match() != 0 && !member.over());
    }

    /** Lets a pupil in, or throws an {@link InputException} that says why not. */
    void join(Room room, Pupils.Pupil pupil) {
        List<Rooms.Member> members = store.rooms().members(room);
        if (members.stream().anyMatch(member -> member.pupil().id() == pupil.id())) {
            return;
        }
        if (room.locked() || members.size() >= Limits.ROOM_MEMBERS) {
            throw new InputException("That room is " + (room.locked() ? "locked" : "full") + ". Ask your teacher.");
        }
        if (!store.rooms().join(room, pupil.id())) {
            throw new InputException("Your teacher has removed this name from the room.");
        }
        update(room.id());
    }

    void change(Room room, Room.State state, boolean locked) {
        store.rooms().change(room, state, locked);
        if (state == Room.State.CLOSED) {
            matches.putAwayAll(room.origin());
        }
        update(room.id());
        store.rooms()
                .members(room)
                .forEach(member -> notices.refresh(Notices.pupil(member.pupil().id())));
    }

    void remove(Room room, long pupil) {
        List<Rooms.Member> members = store.rooms().members(room);
        store.rooms().remove(room, pupil);
        members.forEach(member -> notices.refresh(Notices.pupil(member.pupil().id())));
        update(room.id());
    }

    /** Sends a pupil's page its notices, starting with a place that may have changed while it was away. */
    void listen(Pupils.Pupil pupil, SseClient client) {
        notices.listen(Notices.pupil(pupil.id()), client);
        store.rooms().current(pupil.id()).ifPresent(room -> changed.add(room.id()));
    }

    /** Sends the standings of each room in which something has happened since the last call. */
    void announce() {
        for (long id : List.copyOf(changed)) {
            changed.remove(id);
            notices.refresh(Notices.room(id));
            List<Rooms.Member> members =
                    store.rooms().find(id).map(store.rooms()::members).orElse(List.of());
            boolean done = !anyPlaying(members);
            for (Rooms.Member member : members) {
                if (member.match() != 0) {
                    if (done) {
                        notices.refresh(Notices.pupil(member.pupil().id()));
                    }
                    notices.tell(
                            Notices.pupil(member.pupil().id()),
                            "place",
                            "/match/" + member.match() + " Place " + place(member, members) + " of " + members.size());
                }
            }
        }
    }

    /** Equal scores share a place. */
    static long place(Rooms.Member member, List<Rooms.Member> members) {
        return 1
                + members.stream()
                        .filter(other -> other.score() > member.score())
                        .count();
    }

    /** In a room that has started, gives a match to each full table of those who are waiting. */
    void update(long id) {
        changed.add(id);
        synchronized (locks.computeIfAbsent(id, key -> new Object())) {
            Room room = room(id);
            List<Pupils.Pupil> waiting = store.rooms().members(room).stream()
                    .filter(member -> member.match() == 0)
                    .map(Rooms.Member::pupil)
                    .toList();
            if (room.state() != Room.State.STARTED || waiting.size() < room.seats()) {
                return;
            }
            Plan plan = new Plan(settings(room), OptionalLong.of(room.seed()), room.scoring(), room.origin());
            for (int first = 0; first + room.seats() <= waiting.size(); first += room.seats()) {
                store.rooms()
                        .seat(
                                room,
                                matches.start(
                                        plan,
                                        waiting.subList(first, first + room.seats()).stream()
                                                .map(Pupils.Pupil::name)
                                                .toList()));
            }
            waiting.forEach(pupil -> notices.refresh(Notices.pupil(pupil.id())));
        }
    }

    private void stepped(LiveMatch match) {
        if (match.origin.kind() == Origin.Kind.ROOM) {
            changed.add(Long.parseLong(match.origin.occasion()));
        }
        if (match.players.size() > 1) {
            match.players.forEach(
                    name -> store.pupils().named(name).ifPresent(pupil -> notices.refresh(Notices.pupil(pupil.id()))));
        }
    }
}
