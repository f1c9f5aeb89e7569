package dev.parlor.engine.match;

import static java.util.Objects.requireNonNull;

import dev.parlor.api.Player;
import dev.parlor.api.Prompt;
import dev.parlor.api.Reply;
import dev.parlor.api.Round;
import dev.parlor.api.Screen;
import dev.parlor.api.data.Ask;
import dev.parlor.api.data.Data;
import dev.parlor.api.data.Panel;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The prompts that are open, and what comes of each move. It lives on the game's thread. */
final class Desk {
    /** A prompt, and what makes of its answer the reply that the game gets. */
    record Offer(Ask ask, boolean judged, UnaryOperator<TakenReply> take) {}

    private record Waiting(OpenPrompt prompt, Offer offer) {}

    private record Due(Waiting asked, TakenReply reply) {}

    private final Table table;
    private final Handover handover;
    private final int firstNumber;
    private final SortedMap<Integer, Waiting> open = new TreeMap<>();
    private final Queue<Due> due = new ArrayDeque<>();
    private final Set<Integer> skipped = new HashSet<>();
    private @Nullable OpenRound round;
    private Duration latest = Duration.ZERO;
    private int prompts;
    private Move.Kind latestMove = Move.Kind.REPLY;

    Desk(Table table, Handover handover, int firstNumber) {
        this.table = table;
        this.handover = handover;
        this.firstNumber = firstNumber;
    }

    boolean hasAsked() {
        return prompts > 0;
    }

    boolean wasSkipped(int seat) {
        return skipped.contains(seat);
    }

    /** Asks one seat alone, and does not move the clock. */
    TakenReply ask(int seat, Offer offer) {
        closeRound();
        if (table.hasLeft(seat) && offer.ask().deadline().isEmpty()) {
            throw table.resignation();
        }
        open(seat, offer);
        return await().reply();
    }

    Round openRound() {
        closeRound();
        round = new OpenRound(firstNumber + prompts);
        return round;
    }

    /** Drops what a round has left open, and sets the clock to its latest reply. */
    void closeRound() {
        if (round != null) {
            round = null;
            open.clear();
            due.clear();
            table.advanceTo(latest);
        }
    }

    private void open(int seat, Offer offer) {
        Duration now = table.time();
        Ask root = offer.ask().worded(table.wording()::root);
        Waiting asked =
                new Waiting(new OpenPrompt(firstNumber + prompts, seat, root, offer.ask(), offer.judged(), now), offer);
        handover.spend(root.words().key().length());
        open.remove(seat);
        skipped.remove(seat);
        boolean late = root.deadline().isPresent() && root.deadline().get().compareTo(now) <= 0;
        if (table.hasLeft(seat) || late) {
            table.missedTurn(seat);
            due.add(new Due(asked, TakenReply.timeOut(Duration.ZERO)));
        } else {
            prompts++;
            open.put(seat, asked);
        }
    }

    private Due await() {
        while (due.isEmpty()) {
            if (latestMove == Move.Kind.END) {
                throw table.ending();
            }
            Optional<Step.RoundState> state = round == null ? Optional.empty() : Optional.of(round.state());
            Handover.Arrival move = handover.ask(
                    open.values().stream().map(Waiting::prompt).toList(), state, table.isTogether(), table.seats());
            latestMove = move.kind();
            switch (move.kind()) {
                case REPLY -> close(move.seat(), move.reply());
                case MOVE_ON, SKIP -> cutShort(move);
                case JOIN -> welcome(table.join(move.typed()), move.reply().time());
                case RETURN -> welcome(table.readmit(move.seat()), move.reply().time());
                case END -> throw table.ending();
                case LEAVE -> leave(move.seat(), move.reply());
            }
        }
        return due.remove();
    }

    private void cutShort(Handover.Arrival move) {
        for (int seat : move.seat() == Event.STAGE ? List.copyOf(open.keySet()) : List.of(move.seat())) {
            if (move.kind() == Move.Kind.SKIP) {
                skipped.add(seat);
            }
            close(seat, move.reply());
        }
    }

    /** The clock moves to their arrival, so that they get the same deadline as the others. */
    private void welcome(Seat seat, Duration waited) {
        OpenRound joined = round;
        if (joined != null && joined.welcome != null) {
            table.advanceTo(
                    requireNonNull(open.get(open.firstKey())).prompt().now().plus(waited));
            joined.welcome.accept(seat);
            if (!joined.equals(round)) {
                throw new IllegalStateException("A latecomer can be asked only through the round");
            }
        }
    }

    /** A game that takes turns cannot go on without a player, unless it allows for a time-out. */
    private void leave(int seat, TakenReply timeOut) {
        Waiting asked = open.get(seat);
        if (!table.leave(seat)
                || (asked != null && round == null && asked.prompt().timeLeft().isEmpty())) {
            throw table.resignation();
        }
        if (asked != null) {
            // They may be let back in before the round is judged.
            skipped.add(seat);
            close(seat, timeOut);
        }
    }

    private void close(int seat, TakenReply reply) {
        due.add(new Due(requireNonNull(open.remove(seat)), reply));
    }

    private final class OpenRound implements Round {
        private final int number;
        private final Set<Integer> seats = new HashSet<>();
        private boolean repeats;
        private @Nullable Consumer<Player> welcome;

        OpenRound(int number) {
            this.number = number;
        }

        @Override
        public void ask(Player player, Prompt prompt) {
            table.checkThread();
            if (!equals(round) || !(player instanceof Seat seat) || seat.index() == Event.STAGE) {
                throw new IllegalStateException("Only a player can be asked in a round, and only while it is open");
            }
            if (!player.hasLeft()) {

                repeats |= !seats.add(seat.index());
                open(seat.index(), seat.offer(prompt));
            }
        }

        @Override
        public void onJoin(Consumer<Player> then) {
            welcome = requireNonNull(then);
        }

        @Override
        public void show(Screen screen) {
            Panel panel = Data.of(screen);
            table.emit(new Event.Shared(Event.STAGE, number, panel), panel);
        }

        @Override
        public Iterator<Reply> iterator() {
            return new Iterator<>() {
                @Override
                public boolean hasNext() {
                    return isOpen();
                }

                @Override
                public Reply next() {
                    return nextReply();
                }
            };
        }

        private boolean isOpen() {
            if (equals(round) && open.isEmpty() && due.isEmpty()) {
                closeRound();
            }
            return equals(round);
        }

        private Reply nextReply() {
            table.checkThread();
            if (!isOpen()) {
                throw new NoSuchElementException("The round is over");
            }
            Due next = await();
            table.setTime(next.asked().prompt().now().plus(next.reply().time()));
            latest = table.time().compareTo(latest) > 0 ? table.time() : latest;
            return next.asked().offer().take().apply(next.reply());
        }

        Step.RoundState state() {
            return new Step.RoundState(number, seats.size(), repeats);
        }
    }
}
