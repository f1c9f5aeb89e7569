package dev.parlor.engine.match;

import dev.parlor.api.Verdict;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One entry of a journal. The last three components are what came of it, and a move that is still to be made lacks them.
 *
 * @param seat whose it is, or {@link #FIRST_ASKED}
 * @param typed the reply, or null for a time-out; for someone who joins, their name
 * @param millis how long the player took
 * @param pick the place of the choice, or of the alternate and then the cell, so that their words may change
 * @param verdicts those that the judge gave until the next move, which a replay uses in place of the judge's own
 * @param points of all seats together after it, by which a replay notices changed rules
 */
public record Move(
        Kind kind,
        int seat,
        @Nullable String typed,
        long millis,
        @Nullable String pick,
        List<Verdict.Kind> verdicts,
        @Nullable Long points) {
    /** The first seat that is being asked, which outside a round is the only one. */
    public static final int FIRST_ASKED = -2;

    public enum Kind {
        /** A reply or a time-out. */
        REPLY,
        /** The leader has stopped waiting, and every open prompt of a round times out. */
        MOVE_ON,
        /** As {@link #MOVE_ON}, but a question does not count for those who have not answered it. It may be for one seat. */
        SKIP,
        /** Adds a seat, to a mode that takes latecomers and has room. */
        JOIN,
        /** Takes a player out. That ends the match, unless the others can go on together. */
        LEAVE,
        /** Lets a player who has left take their seat again. */
        RETURN,
        /** The leader has ended the match. The answers so far count. */
        END
    }

    /** Journals keep milliseconds, and a replay must see the very same time. */
    public Move(Kind kind, int seat, @Nullable String typed, Duration took) {
        this(kind, seat, typed, Math.max(0, took.toMillis()), null, List.of(), null);
    }

    /** Takes the time since the prompt was first shown. A reply past the deadline is a time-out. */
    public static Move reply(int seat, String typed, Duration took) {
        return new Move(Kind.REPLY, seat, typed, took);
    }

    public static Move timeOut(int seat) {
        return new Move(Kind.REPLY, seat, null, Duration.ZERO);
    }

    public static Move moveOn(Duration took) {
        return new Move(Kind.MOVE_ON, Event.STAGE, null, took);
    }

    /** Takes a player's seat, or the stage for everyone. */
    public static Move skip(int seat, Duration took) {
        return new Move(Kind.SKIP, seat, null, took);
    }

    /** Takes the time since the first of the open prompts was shown, as the next does. */
    public static Move join(String name, Duration took) {
        return new Move(Kind.JOIN, 0, name, took);
    }

    public static Move comeBack(int seat, Duration took) {
        return new Move(Kind.RETURN, seat, null, took);
    }

    public static Move end() {
        return new Move(Kind.END, Event.STAGE, null, Duration.ZERO);
    }

    public static Move leave(int seat) {
        return new Move(Kind.LEAVE, seat, null, Duration.ZERO);
    }

    /** Returns a move that joins under another name. */
    public Move named(String name) {
        return new Move(kind, seat, name, millis, pick, verdicts, points);
    }

    /** Returns it to be judged afresh, in a game that may have changed. */
    public Move unjudged() {
        return new Move(kind, seat, typed, millis, pick, List.of(), null);
    }
}
