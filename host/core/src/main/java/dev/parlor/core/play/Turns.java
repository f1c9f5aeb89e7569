package dev.parlor.core.play;

import com.google.common.collect.Maps;
import dev.parlor.core.view.Ending;
import dev.parlor.core.view.Turn;
import dev.parlor.engine.match.Event;
import dev.parlor.engine.match.Move;
import dev.parlor.engine.match.OpenPrompt;
import dev.parlor.engine.match.RunningMatch;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;

/** Says whose turn it is in a match, and runs the clocks of its open prompts accordingly. */
record Turns(RunningMatch game, Seating seats, PromptClocks clocks, PlayClock time, Leadership lead) {

    /** Returns a seat's turn, and starts the clock of a pause or a prompt that it has not seen yet. */
    Turn of(int seat, IntFunction<Ending> endings) {
        Duration now = time.now();
        Optional<Turn> held = seats.feed(seat).holds.turn(now);
        OpenPrompt first = game.step().question();
        if (first != null && seats.hasLeft(seat)) {
            return new Turn.Over(Ending.early(Ending.State.RESIGNED));
        }
        if (first != null && time.stands()) {
            return new Turn.Standstill(time.count());
        }
        if (held.isPresent() || first == null) {
            return held.orElseGet(() -> new Turn.Over(endings.apply(seat)));
        }
        OpenPrompt own = lead.promptFor(seat).orElse(null);
        if (own == null) {
            return new Turn.Waiting(
                    first.seat(),
                    first.seat() == Event.STAGE ? "" : seats.players().get(first.seat()));
        }
        clocks.start(own, now);
        seats.see(own);
        return new Turn.Asked(own, clocks.left(own, now));
    }

    /** Returns how long the first of the open prompts has been open. */
    Duration waited() {
        OpenPrompt first = game.step().question();
        return first == null ? Duration.ZERO : clocks.passed(first, time.now());
    }

    /** Returns the move that ends a prompt whose time has run out, if there is one. */
    Optional<Move> lapse(Duration now) {
        return clocks.late(now)
                .map(prompt -> lead.isMissedUnseen(prompt)
                        ? Move.skip(prompt.seat(), prompt.timeLeft().orElseThrow())
                        : Move.timeOut(prompt.seat()));
    }

    /** Follows a step. On their own devices, players' clocks start whether they look or not. */
    void startClocks(Duration at) {
        clocks.keep(game.step().open());
        for (OpenPrompt prompt : lead.onOwnDevices() ? game.step().open() : List.<OpenPrompt>of()) {
            clocks.start(prompt, at.plus(seats.feed(prompt.seat()).holds.pauses()));
        }
    }

    /** Returns how long each prompt has been open whose time counts. That is negative if it has yet to start. */
    Map<OpenPrompt, Duration> running(boolean timed) {
        Duration now = time.now().minus(time.count().orElse(Duration.ZERO));
        return Maps.transformValues(
                Maps.filterKeys(
                        clocks.starts(),
                        prompt -> timed
                                || lead.onOwnDevices()
                                || prompt.timeLeft().isPresent()),
                now::minus);
    }

    /** Takes what {@link #running} gave before the match was put away, by the prompts' numbers. */
    void resume(Map<Integer, Duration> passed) {
        // It may have been put away during a count.
        Duration early = passed.values().stream()
                .max(Comparator.naturalOrder())
                .filter(Duration::isNegative)
                .orElse(Duration.ZERO);
        time.countIn(early.negated());
        for (OpenPrompt prompt : game.step().open()) {
            // The store does not say who has looked, and most will have.
            seats.see(prompt);
            Optional.ofNullable(passed.get(prompt.number())).ifPresent(open -> {
                seats.feed(prompt.seat()).holds.clear();
                clocks.start(prompt, time.now().minus(open.minus(early)));
            });
        }
        startClocks(time.now());
    }
}
