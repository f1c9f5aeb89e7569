package dev.parlor.core.view;

import dev.parlor.core.rules.Ranking;
import dev.parlor.engine.match.Event;
import java.util.Optional;

/**
 * All that one seat may see of a match just now.
 *
 * @param ranking what will become of the score, as far as is known
 */
public record SeatView(MatchHeading match, int seat, Scene scene, Turn turn, Ranking.Kind ranking, OtherSeats others) {

    public SeatView(MatchHeading match, int seat, Scene scene, Turn turn, Ranking.Kind ranking) {
        this(match, seat, scene, turn, ranking, OtherSeats.NONE);
    }

    /** Returns the stage's view for a screen that nobody leads from. */
    public SeatView watching() {
        return new SeatView(
                match,
                seat,
                scene,
                turn instanceof Turn.Asked ? new Turn.Waiting(seat, "") : turn,
                ranking,
                others.watching());
    }

    /** Returns the name of whoever sits here. */
    public String player() {
        return seat == Event.STAGE ? "" : match.players().get(seat);
    }

    public Optional<Ending> ending() {
        return turn instanceof Turn.Over over ? Optional.of(over.ending()) : Optional.empty();
    }
}
