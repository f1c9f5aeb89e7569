package dev.parlor.core.scores;

import dev.parlor.core.players.Pupil;
import java.util.List;

/**
 * The top of one class's score table, with one pupil's own row.
 *
 * @param rows the first {@link #ROWS} and the viewer's, in order
 * @param players how many of the class have a score
 * @param lowest the lowest of those scores
 */
public record Leaders(Category category, Pupil viewer, List<Row> rows, int players, int lowest) {
    public static final int ROWS = 10;
    private static final int PODIUM = 3;

    /** One pupil's best. Equal scores share a place. */
    public record Row(int place, Pupil player, int score) {}

    /** Returns the rows to show. In a table of more than three, nobody else sees who is last, and in none a score below zero. */
    public List<Row> shown() {
        return rows.stream()
                .filter(row -> row.player().equals(viewer)
                        || (row.score() >= 0 && (players <= PODIUM || row.place() == 1 || row.score() > lowest)))
                .toList();
    }
}
