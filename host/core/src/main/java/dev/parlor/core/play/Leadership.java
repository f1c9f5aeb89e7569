package dev.parlor.core.play;

import dev.parlor.core.view.OtherSeats;
import dev.parlor.engine.match.Event;
import dev.parlor.engine.match.OpenPrompt;
import dev.parlor.engine.match.RunningMatch;
import dev.parlor.engine.match.Step;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Says who leads a shared match just now, and what each seat may do about the others.
 *
 * @param ledFromStage whether the stage has a screen of its own, so that no player leads
 */
record Leadership(
        RunningMatch game,
        Seating seats,
        PromptClocks clocks,
        PlayClock time,
        boolean onOwnDevices,
        boolean ledFromStage) {
    /** How long a game waits for its leader before any player may lead. */
    private static final Duration LEADER_AWAY = Duration.ofMinutes(1);

    /** How long it waits for a turn without a deadline before the others may go on without that player. */
    private static final Duration PLAYER_AWAY = Duration.ofMinutes(3);

    /** Returns a seat's own prompt, or else that of the stage if it leads. */
    Optional<OpenPrompt> promptFor(int seat) {
        return game.step()
                .promptOf(seat)
                .or(() -> game.step().promptOf(Event.STAGE).filter(any -> leads(seat)));
    }

    private boolean leads(int seat) {
        return seat == Event.STAGE
                || (!ledFromStage
                        && !seats.hasLeft(seat)
                        && (seat == seats.first()
                                || untilAway(LEADER_AWAY)
                                        .filter(Duration::isZero)
                                        .isPresent()));
    }

    /** Returns how long until the game has waited so long, unless a deadline will end the wait anyway. */
    private Optional<Duration> untilAway(Duration patience) {
        return Optional.ofNullable(game.step().question())
                .filter(first -> onOwnDevices && first.timeLeft().isEmpty())
                .map(first -> patience.minus(clocks.passed(first, time.now())))
                .map(left -> left.isNegative() ? Duration.ZERO : left);
    }

    /** Returns whether a round has asked a question of someone who was not there, which must not count against them. */
    boolean isMissedUnseen(OpenPrompt prompt) {
        return onOwnDevices && game.step().round().isPresent() && prompt.judged() && !seats.hasSeen(prompt);
    }

    /** Returns whether a round is waiting only for players who have walked off. */
    boolean waitsInVain() {
        return game.step().round().isPresent()
                && !time.stands()
                && game.step().open().stream().allMatch(prompt -> seats.isAway(prompt.seat()));
    }

    boolean mayResign(int seat) {
        return onOwnDevices
                && seat != Event.STAGE
                && !seats.hasLeft(seat)
                && !game.step().open().isEmpty();
    }

    OtherSeats others(int seat) {
        Step step = game.step();
        OpenPrompt first = step.question();
        if (first == null || time.stands() || promptFor(seat).isPresent()) {
            return new OtherSeats(
                    step.together(),
                    0,
                    0,
                    Optional.empty(),
                    OptionalInt.empty(),
                    mayResign(seat),
                    Optional.empty(),
                    false);
        }
        Optional<Step.RoundState> round = step.round();
        boolean oneTurn = round.isEmpty() && first.seat() != Event.STAGE;
        Optional<Duration> until = untilAway(oneTurn ? PLAYER_AWAY : LEADER_AWAY);
        boolean mayMoveOn = oneTurn
                ? until.filter(Duration::isZero).isPresent() || seats.isAway(first.seat())
                : round.isPresent() && leads(seat);
        int asked = round.filter(state -> !state.repeats() && leads(seat))
                .map(Step.RoundState::seats)
                .orElse(0);
        return new OtherSeats(
                step.together(),
                asked == 0 ? 0 : asked - step.open().size(),
                asked,
                round.flatMap(any -> clocks.left(first, time.now())),
                mayMoveOn
                        ? OptionalInt.of(round.map(Step.RoundState::number).orElse(first.number()))
                        : OptionalInt.empty(),
                mayResign(seat),
                until.filter(left -> !left.isZero()),
                onOwnDevices && !ledFromStage);
    }
}
