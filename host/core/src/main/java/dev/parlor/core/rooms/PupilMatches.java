package dev.parlor.core.rooms;

import com.google.common.collect.Maps;
import dev.parlor.core.play.LiveMatches;
import dev.parlor.core.play.MatchDriver;
import dev.parlor.core.players.Pupil;
import dev.parlor.core.view.Ending;
import dev.parlor.core.view.SeatView;
import dev.parlor.core.view.Turn;
import dev.parlor.wording.Language;
import jakarta.inject.Inject;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;

/** A match as a pupil may see it: from their own seat alone, and under the rules of its room. */
public record PupilMatches(RoomStore rooms, LiveMatches matches, Presence presence) {

    @Inject
    public PupilMatches {}

    /** Returns the pupil's view, or nothing if they are not in the match. */
    public Optional<SeatView> view(Pupil pupil, long match, Language reader) {
        return atSeat(pupil, match, seat -> matches.view(match, seat, reader));
    }

    /** As {@link LiveMatches#play}, or returns nothing if the pupil is not in the match. */
    public Optional<SeatView> play(Pupil pupil, long match, MatchDriver.Command command) {
        return atSeat(pupil, match, seat -> matches.play(match, seat, command));
    }

    /** Returns the room from which a pupil was removed while at a match. */
    public Optional<Room> removedFrom(Pupil pupil, long match) {
        return rooms.removedFrom(pupil, match);
    }

    private Optional<SeatView> atSeat(Pupil pupil, long match, IntFunction<SeatView> play) {
        Optional<SeatView> view = rooms.seatOf(pupil, match)
                .map(seat -> seat.stopped() ? matches.stop(match, seat.number()) : play.apply(seat.number()));
        view.ifPresent(any -> matches.keepFor(pupil, match));
        view.flatMap(seen -> seen.match().rules().room()).ifPresent(room -> presence.see(room, pupil));
        return view.map(seen -> passLead(seen, match)).map(this::holdLastWords);
    }

    /** One who waits for the others may be waiting for a leader who has walked off. */
    private SeatView passLead(SeatView view, long match) {
        if (!view.others().ledByPlayers()) {
            return view;
        }
        Room room = view.match().rules().room().flatMap(rooms::find).orElseThrow();
        Set<Integer> away =
                Set.copyOf(Maps.filterValues(rooms.playersAt(match), player -> presence.isAway(room, player))
                        .keySet());
        return matches.play(match, view.seat(), (driver, seat) -> driver.setAway(away));
    }

    /**
     * A game's last words may list its answers, so they wait while anyone in a teacher's room is still playing. In a
     * players' room they could wait for ever, since nobody closes it.
     */
    private SeatView holdLastWords(SeatView view) {
        Optional<Ending> finished = view.ending().filter(ending -> ending.state() == Ending.State.FINISHED);
        Optional<Long> room = view.match().rules().room();
        if (finished.isEmpty() || room.isEmpty() || !isPlaying(room.get())) {
            return view;
        }
        return new SeatView(
                view.match(),
                view.seat(),
                view.scene().withoutLastWords(),
                new Turn.Over(finished.get().held()),
                view.ranking());
    }

    private boolean isPlaying(long room) {
        return rooms.find(room)
                .filter(found -> found.opener().isEmpty())
                .map(rooms::members)
                .filter(Member::anyPlaying)
                .isPresent();
    }
}
