package dev.parlor.engine.match;

import dev.parlor.api.Tone;
import dev.parlor.api.data.Panel;
import java.util.ArrayList;
import java.util.List;

/** Taking a reply back. It is a move like any other, so a journal only ever grows. */
final class Undo {
    private Undo() {}

    /** With several seats it would take back someone else's reply too. */
    static boolean isOffered(Settings settings, Setup setup) {
        return settings.mode().hasUndo()
                && setup.players().size() == 1
                && !settings.mode().takesLatecomers();
    }

    /** Returns the moves that have not been taken back. */
    static List<Move> standing(List<Move> moves) {
        List<Move> standing = new ArrayList<>();
        for (Move move : moves) {
            if (OpenPrompt.UNDO.equals(move.typed()) && !standing.isEmpty()) {
                standing.remove(standing.size() - 1);
            } else {
                standing.add(move);
            }
        }
        return standing;
    }

    /** Returns the step that shows an earlier position again, given all the events that led to it and its own step. */
    static Step stepBack(OpenPrompt asked, List<Event> replayed, Step earlier) {
        Event score = new Event.Awarded(0, 0);
        Event panel = new Event.Drew(0, Panel.EMPTY);
        List<Event> progress = List.of();
        List<Event> question = List.of();
        List<Event> bookmark = List.of();
        for (Event event : replayed) {
            if (event instanceof Event.Scored scored) {
                score = new Event.Awarded(0, scored.total());
            }
            score = event instanceof Event.Awarded ? event : score;
            panel = event instanceof Event.Drew ? event : panel;
            progress = event instanceof Event.Progressed ? List.of(event) : progress;
            bookmark = event instanceof Event.Bookmarked ? List.of(event) : bookmark;
            question = event instanceof Event.Posed
                    ? List.of(event)
                    : event instanceof Event.Judged ? List.of() : question;
        }
        List<Event> events = new ArrayList<>(List.of(new Event.Answered(0, asked, OpenPrompt.UNDO), score));
        events.addAll(progress);
        events.addAll(bookmark);
        earlier.events().stream()
                .filter(event ->
                        event instanceof Event.Keyed || (event instanceof Event.Said said && said.tone() == Tone.PLAIN))
                .forEach(events::add);
        events.addAll(question);
        events.add(panel);
        return earlier.with(events, earlier.failure());
    }
}
