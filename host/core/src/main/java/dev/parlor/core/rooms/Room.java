package dev.parlor.core.rooms;

import dev.parlor.core.players.Pupil;
import dev.parlor.core.rules.Origin;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.load.ModeInfo;
import dev.parlor.engine.match.ScoringChoice;
import dev.parlor.wording.Language;
import java.time.LocalDate;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * People and a code, as they are for one of their games. That is played on one seed.
 *
 * @param first the id under which the room played its first game
 *
 * @param title the game's
 * @param seats the fewest at one match
 * @param sharesDevices whether one device may bring several guests
 * @param opener the player who leads it, unless it is the teacher's
 * @param match the one that they all share, if they do
 * @param next its next game, or the room that its only player went to
 * @param label how the teacher's pages know it
 */
public record Room(
        long id,
        long first,
        String code,
        String game,
        String title,
        String mode,
        int seats,
        int mostSeats,
        ScoringChoice scoring,
        long seed,
        State state,
        boolean locked,
        boolean sharesDevices,
        OptionalLong opener,
        OptionalLong match,
        OptionalLong next,
        Label label) {
    /**
     * What a room is called, and what it was opened on.
     *
     * @param day unknown for a room of 1.0 in which nobody played
     * @param ranked whether everyone gets the same questions, and so has a place
     * @param set the one in the library that its questions came from
     */
    public record Label(String name, Optional<LocalDate> day, boolean ranked, OptionalLong set, Language language) {}

    public enum State {
        /** People gather in the lobby. */
        WAITING,
        /** The game has begun, and latecomers get a seat if it has one. */
        STARTED,
        /** The leader has ended the game, or gone on to the next. The code still works. */
        ENDED,
        /** The room is over, with all its games. */
        CLOSED
    }

    public Origin origin() {
        return new Origin.InRoom(id);
    }

    public String name() {
        return label.name().isEmpty() ? title : label.name();
    }

    /** Returns its name, which without one of its own is its game's in the reader's language. */
    public String name(Optional<InstalledGame> installed, Language reader) {
        return installed
                .filter(any -> label.name().isEmpty())
                .map(game -> game.title(reader))
                .orElse(name());
    }

    public boolean hasEnded() {
        return state == State.ENDED || state == State.CLOSED;
    }

    /** Returns the fewest who get a table without asking. Nobody is put before the computer who came for a friend. */
    public int smallestTable() {
        return mostSeats == 1 || isParty() ? seats : fewest();
    }

    /** Returns whether one who has no partner may play the computer. */
    public boolean offersPlayAlone() {
        return state == State.STARTED && seats == 1 && smallestTable() > 1;
    }

    /** Returns whether its code lets anyone in. */
    public boolean admits() {
        return state != State.CLOSED && !locked;
    }

    /** Returns whether everyone plays in one match, and not at small tables. */
    public boolean isParty() {
        return mostSeats > ModeInfo.LARGEST_TABLE;
    }

    public boolean isRunBy(Pupil pupil) {
        return opener.equals(OptionalLong.of(pupil.id()));
    }

    /** Returns how many must be there before a player's room can start. */
    public int fewest() {
        return Math.max(2, seats);
    }
}
