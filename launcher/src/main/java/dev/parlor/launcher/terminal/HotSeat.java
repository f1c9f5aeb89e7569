package dev.parlor.launcher.terminal;

import dev.parlor.engine.match.Event;
import java.util.ArrayList;
import java.util.List;

/** Shares one display among the seats of a match: each sees its own output, and only after a hand-over. */
final class HotSeat {
    private final Display display;
    private final List<String> players;
    private final List<Event> held = new ArrayList<>();
    private int inFront = -1;

    HotSeat(Display display, List<String> players) {
        this.display = display;
        this.players = players;
    }

    /** Shows the events of the seat in front, and holds the rest for their turn. */
    void show(List<Event> events) {
        for (Event event : events) {
            if (players.size() == 1 || event.seat() == inFront) {
                display.show(event);
            } else {
                held.add(event);
            }
        }
    }

    /** Brings a seat to the front, and returns false if the input ends meanwhile. */
    boolean turnTo(int seat) {
        if (players.size() == 1 || seat == inFront) {
            return true;
        }
        if (inFront >= 0 && !display.handOver(players.get(seat))) {
            return false;
        }
        bringForward(seat);
        return true;
    }

    /** Shows each seat what is still held for it. The match is over, so there is nothing left to hide. */
    void finish() {
        while (!held.isEmpty()) {
            bringForward(held.get(0).seat());
        }
    }

    private void bringForward(int seat) {
        inFront = seat;
        display.introduce(players.get(seat));
        List<Event> waiting = List.copyOf(held);
        held.clear();
        show(waiting);
    }
}
