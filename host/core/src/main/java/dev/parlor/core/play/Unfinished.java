package dev.parlor.core.play;

import dev.parlor.core.HostClock;
import dev.parlor.core.history.History;
import dev.parlor.core.history.SeatRecord;
import dev.parlor.core.players.Pupil;
import dev.parlor.core.rules.Origin;
import dev.parlor.core.storage.StoreFailure;
import dev.parlor.wording.BadInput;
import jakarta.inject.Inject;
import java.util.List;

/** The matches of a player's own that can be gone on with, or given up. */
public record Unfinished(History history, SaveStore saves, HostClock clock) {

    private static final int MOST = 200;

    @Inject
    public Unfinished {}

    /** Returns the first seat of each, the latest first. */
    public List<SeatRecord> of(Pupil player) {
        return StoreFailure.orElse(() -> history.unfinished(player.id(), MOST), List.of());
    }

    /** Returns those with one seat. The others were begun round one keyboard, and can go on only there. */
    public List<SeatRecord> alone(Pupil player) {
        return of(player).stream()
                .filter(seat -> history.seats(seat.match()).size() == 1)
                .toList();
    }

    /** Returns those that Play has started in one mode, which starting again discards. None is another player's too. */
    public List<SeatRecord> of(Pupil player, String game, String mode) {
        return of(player).stream()
                .filter(seat -> seat.game().equals(game)
                        && seat.mode().equals(mode)
                        && seat.rules().origin() == Origin.Own.FRESH)
                .filter(seat -> history.seats(seat.match()).stream()
                        .allMatch(each -> each.playerId() == player.id() || each.playerId() == 0))
                .toList();
    }

    /** Refuses the match of a room or an assignment, which goes on and ends only by their rules. */
    public void requireOwn(long match) {
        if (history.seats(match).stream()
                .anyMatch(seat -> seat.open()
                        && (seat.rules().room().isPresent()
                                || seat.rules().assignment().isPresent()))) {
            throw new BadInput("resume.notOwn", "" + match);
        }
    }

    /** Ends a match for good, and keeps its answers. */
    public void discard(long match) {
        requireOwn(match);
        if (history.seats(match).stream().noneMatch(SeatRecord::open)
                || !saves.discard(match, clock.now().toInstant())) {
            throw new BadInput("resume.unknown", "" + match);
        }
    }
}
