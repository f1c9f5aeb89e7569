package dev.parlor.core.rooms;

import dev.parlor.api.InputException;
import dev.parlor.core.CommandQueues;
import dev.parlor.core.HostClock;
import dev.parlor.core.Log;
import dev.parlor.core.play.LiveMatches;
import dev.parlor.core.play.MatchDriver;
import dev.parlor.core.players.Pupil;
import dev.parlor.core.players.Secrets;
import dev.parlor.engine.load.GameFailure;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.match.Event;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.engine.match.ScoringChoice;
import dev.parlor.engine.runtime.PreparedMode;
import dev.parlor.wording.BadInput;
import dev.parlor.wording.Language;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Takes each room from one {@link Room.State} to the next. Whatever may run a game is done in the room's own queue,
 * where its state is read afresh.
 */
public record Classroom(
        RoomStore rooms, Usher usher, LiveMatches matches, RoomNews news, CommandQueues queues, HostClock clock) {
    private static final int MOST_MEMBERS = 200;
    private static final int MOST_GAMES = 500;
    private static final int MOST_UNFINISHED = 200;

    @Inject
    public Classroom {}

    /** Opens the teacher's room or a player's, which waits for {@link #start}. */
    public Room open(
            PreparedMode prepared,
            ScoringChoice scoring,
            String name,
            OptionalLong set,
            Optional<Pupil> opener,
            Language language) {
        String code = Stream.generate(Secrets::code)
                .filter(fresh -> rooms.withCode(fresh).isEmpty())
                .findFirst()
                .orElseThrow();
        return rooms.open(code, prepared, scoring, Secrets.seed(), opener, label(prepared, name, set, language));
    }

    /** Ends a room's game and opens its next, to which everyone follows. A second tap finds that one. */
    public Room next(
            Room played,
            PreparedMode prepared,
            ScoringChoice scoring,
            String name,
            OptionalLong set,
            Optional<Pupil> leader,
            Language language) {
        command(played, now -> {
            if (now.state() == Room.State.CLOSED) {
                throw new BadInput("web.room.closed");
            }
            if (now.next().isEmpty()) {
                stop(now, Room.State.ENDED);
                Room fresh = rooms.openNext(
                        now, prepared, scoring, Secrets.seed(), leader, label(prepared, name, set, language));
                leader.ifPresent(pupil -> rooms.join(fresh, pupil));
                news.changed(now, rooms.everyone(now));
            }
        });
        return latest(played);
    }

    public InstalledGame game(Room room) {
        return usher.game(room);
    }

    /** Returns the mode that a room plays, with its options. */
    public PreparedMode prepared(Room room) {
        return usher.prepared(room);
    }

    public Optional<Room> find(long id) {
        return rooms.find(id);
    }

    /** Returns the options that a room plays with. */
    public Map<String, OptionValue> options(Room room) {
        return rooms.options(room);
    }

    /** Returns the rooms that a pupil can go back to, the one that they are in first. */
    public List<Room> openTo(Pupil pupil) {
        return Stream.concat(rooms.current(pupil).stream(), rooms.unfinished(pupil, MOST_UNFINISHED).stream())
                .distinct()
                .toList();
    }

    /** Returns whether a room's last game is over and was of an earlier day, as where nobody has closed it. */
    public boolean isLeftOver(Room room) {
        Room latest = latest(room);
        return latest.hasEnded()
                && Stream.concat(latest.label().day().stream(), rooms.lastPlayed(latest).stream())
                        .noneMatch(clock.now().toLocalDate()::equals);
    }

    public boolean hasRemoved(Room room, Pupil pupil) {
        return rooms.anyone(room, pupil.id())
                .filter(member -> member.status() == Member.Status.REMOVED)
                .isPresent();
    }

    /** Finds the room that is not closed and has a code, as a child types it. */
    public Optional<Room> withCode(String typed) {
        return rooms.withCode(Secrets.tidyCode(typed))
                .map(this::latest)
                .filter(room -> room.state() != Room.State.CLOSED);
    }

    /** Returns the room as it is now, which may be at a later game. */
    public Room latest(Room room) {
        Room latest = rooms.find(room.id()).orElse(room);
        for (int hops = 0; latest.next().isPresent() && hops < MOST_GAMES; hops++) {
            latest = rooms.find(latest.next().getAsLong()).orElse(latest);
        }
        return latest;
    }

    /**
     * Lets a pupil in, or throws an {@link InputException} that says why not. No lock keeps out one who was in an earlier
     * game. It runs no game, and {@link #enter} gives them a match.
     */
    public void join(Room room, Pupil pupil) {
        Room now = rooms.find(room.id()).orElseThrow();
        if (member(now, pupil.id()).isEmpty()) {
            if (rooms.size(now) >= MOST_MEMBERS) {
                throw new BadInput("room.full");
            } else if (now.locked() && !rooms.hasBeenIn(now, pupil)) {
                throw new BadInput("room.locked");
            } else if (!rooms.join(now, pupil)) {
                throw new BadInput("room.removed");
            }
        }
    }

    /**
     * Returns a pupil as a member of a room, with a match if they were waiting and one can start. What keeps a match from
     * starting is thrown only at a pupil who is waiting for it.
     */
    public Optional<Member> enter(Room room, Pupil pupil) {
        Optional<Member> member = member(room, pupil.id());
        if (member.filter(found -> found.match().isEmpty()).isPresent()) {
            if (room.state() == Room.State.STARTED && room.mostSeats() == 1) {
                // A refusal need not wait in the room's queue.
                matches.checkRoom();
            }
            command(room, now -> {
                if (isWon(now)) {
                    stop(now, Room.State.ENDED);
                } else {
                    usher.seatWaiting(now);
                }
            });
            member = member(room, pupil.id());
        }
        if (member.filter(found -> found.status() == Member.Status.ABSENT).isPresent()) {
            rooms.arrive(room, pupil);
            news.changed(room, List.of());
        }
        return member;
    }

    /** Friends who went at their own pace have been told the winner once all have finished, so a latecomer waits for the next game. */
    private boolean isWon(Room room) {
        if (room.state() != Room.State.STARTED || room.opener().isEmpty() || room.mostSeats() > 1) {
            return false;
        }
        List<Member> played =
                rooms.members(room).stream().filter(Member::hasPlayed).toList();
        return played.size() > 1
                && played.stream()
                        .allMatch(member ->
                                member.status() == Member.Status.FINISHED || member.status() == Member.Status.RESIGNED);
    }

    /** Gives one who is left without a partner a table of their own, where the game allows that. */
    public void playAlone(Room room, Pupil pupil) {
        command(
                room,
                now -> member(now, pupil.id())
                        .filter(member -> member.match().isEmpty() && now.offersPlayAlone())
                        .ifPresent(member -> usher.seatAlone(now, member)));
    }

    /** Has a pupil whose game failed wait for a new match. */
    public void startAgain(Room room, Pupil pupil) {
        command(room, now -> {
            boolean failed = member(now, pupil.id())
                    .filter(member -> member.status() == Member.Status.FAILED)
                    .isPresent();
            if (failed && !now.hasEnded()) {
                List<Member> affected = now.match().isPresent() ? rooms.members(now) : List.of();
                rooms.unseat(now, pupil);
                news.changed(now, affected);
            }
        });
    }

    public void start(Room room) {
        start(room, Optional.empty());
    }

    /** Starts a room, perhaps on other options than it was opened with. Latecomers get the same. */
    public void start(Room room, Optional<Map<String, OptionValue>> options) {
        command(room, now -> {
            if (now.state() == Room.State.WAITING) {
                options.ifPresent(latest -> rooms.setOptions(now, latest));
                rooms.change(now, Room.State.STARTED);
                news.changed(now, rooms.members(now));
            }
        });
        command(room, usher::seatWaiting);
    }

    /** Ends the game as it stands, and keeps the room. */
    public void end(Room room) {
        command(room, now -> {
            if (now.state() == Room.State.STARTED) {
                stop(now, Room.State.ENDED);
            }
        });
    }

    public void close(Room room) {
        command(latest(room), now -> stop(now, Room.State.CLOSED));
    }

    public void lock(Room room, boolean locked) {
        command(latest(room), now -> {
            rooms.setDoor(now, locked, now.sharesDevices());
            news.changed(now, rooms.members(now));
        });
    }

    public void shareDevices(Room room, boolean shared) {
        command(latest(room), now -> rooms.setDoor(now, now.locked(), shared));
    }

    public void remove(Room room, long pupil) {
        command(room, now -> {
            List<Member> members = rooms.members(now);
            atParty(now, pupil, MatchDriver::resign);
            rooms.remove(now, pupil);
            redraw(now, members);
            usher.seatWaiting(now);
        });
    }

    public void readmit(Room room, long pupil) {
        command(room, now -> {
            if (member(now, pupil).isEmpty()) {
                rooms.readmit(now, pupil);
                atParty(now, pupil, MatchDriver::readmit);
                redraw(now, rooms.members(now));
                usher.seatWaiting(now);
            }
        });
    }

    /** Puts a pupil's new name on the screens of their rooms. */
    public void renamed(Pupil pupil) {
        openTo(pupil).forEach(room -> command(room, now -> redraw(now, rooms.members(now))));
    }

    /** A match that comes back from the store has the names of now, and its clocks have run on. */
    private void redraw(Room room, List<Member> members) {
        if (room.mostSeats() > 1) {
            matches.putAwayAll(room.origin());
        }
        news.changed(room, members);
    }

    private void atParty(Room room, long pupil, MatchDriver.Command command) {
        room.match()
                .ifPresent(match -> member(room, pupil)
                        .flatMap(member -> rooms.seatOf(member.pupil(), match))
                        .filter(seat -> !seat.stopped())
                        .ifPresent(seat -> matches.play(match, seat.number(), command)));
    }

    /** A shared match may hold answers that are not recorded yet, and so gets a last move. */
    private void stop(Room room, Room.State state) {
        try {
            room.match().ifPresent(match -> matches.play(match, Event.STAGE, (driver, stage) -> driver.end()));
        } catch (InputException | GameFailure gone) {
            Log.warn("A room's match could not be ended", gone);
        }
        rooms.change(room, state);
        matches.putAwayAll(room.origin());
        news.changed(room, rooms.everyone(room));
    }

    private Room.Label label(PreparedMode prepared, String name, OptionalLong set, Language language) {
        return new Room.Label(
                name, Optional.of(clock.now().toLocalDate()), !prepared.mode().adaptive(), set, language);
    }

    private void command(Room room, Consumer<Room> command) {
        queues.ofRoom(room.id(), () -> {
            Optional<Room> now = rooms.find(room.id());
            now.ifPresent(command);
            return now;
        });
    }

    private Optional<Member> member(Room room, long pupil) {
        return rooms.anyone(room, pupil).filter(member -> member.status() != Member.Status.REMOVED);
    }
}
