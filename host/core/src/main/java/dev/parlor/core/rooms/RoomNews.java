package dev.parlor.core.rooms;

import dev.parlor.core.play.LiveMatches;
import dev.parlor.core.players.Pupil;
import dev.parlor.core.view.MatchHeading;
import dev.parlor.engine.match.Event;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;

/** Collects what happens in rooms, so that the standings of a busy one go out once a tick and not at every reply. */
@Singleton
public final class RoomNews {
    private final RoomStore rooms;
    private final Notifier notifier;
    private final Set<Long> changed = ConcurrentHashMap.newKeySet();

    /** The rooms in which a screen that all players see has changed. */
    private final Set<Long> redrawn = ConcurrentHashMap.newKeySet();

    @Inject
    RoomNews(RoomStore rooms, Notifier notifier, LiveMatches matches) {
        this.rooms = rooms;
        this.notifier = notifier;
        matches.onStep(this::stepped);
    }

    /** Notes that a pupil's page has started listening, and may have missed a change of place. */
    public void listening(Pupil pupil) {
        rooms.current(pupil).ifPresent(room -> changed.add(room.id()));
    }

    /** Sends the standings of those of some rooms, by id, in which something has happened since they were last sent. */
    public void announce(Predicate<Long> among) {
        for (long id : changed.stream().filter(among).toList()) {
            changed.remove(id);
            notifier.roomChanged(id);
            rooms.find(id).filter(room -> room.state() != Room.State.WAITING).ifPresent(this::announce);
        }
    }

    private void announce(Room room) {
        List<Member> members = rooms.members(room);
        Standings standings = new Standings(room, members);
        if (redrawn.remove(room.id()) || !Member.anyPlaying(members)) {
            members.forEach(member -> notifier.pupilChanged(member.pupil().id()));
        }
        for (Member member : room.label().ranked() ? standings.ranked() : List.<Member>of()) {
            member.match()
                    .ifPresent(match -> notifier.place(
                            member.pupil().id(), match, standings.place(member), standings.isLast(member)));
        }
    }

    /** Notes a change in a room, and tells these members of it at once. */
    void changed(Room room, List<Member> affected) {
        changed.add(room.id());
        if (!affected.isEmpty()) {
            notifier.roomChanged(room.id());
        }
        affected.forEach(member -> notifier.pupilChanged(member.pupil().id()));
    }

    private void stepped(MatchHeading match, Set<Integer> seats) {
        Optional<Long> room = match.rules().room();
        room.filter(any -> seats.contains(LiveMatches.EVERYONE)).ifPresent(redrawn::add);
        room.ifPresent(changed::add);
        if (seats.stream().anyMatch(seat -> seat >= 0)) {
            rooms.playersAt(match.id().orElseThrow()).forEach((seat, pupil) -> {
                if (seats.contains(seat)) {
                    notifier.pupilChanged(pupil);
                }
            });
        }
        // A stage follows each move.
        if (match.players().size() > 1 || seats.contains(Event.STAGE)) {
            room.ifPresent(notifier::roomChanged);
        }
    }
}
