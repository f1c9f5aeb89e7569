package dev.parlor.core.history;

import dev.parlor.core.rules.Origin;
import java.util.List;
import java.util.function.Consumer;

/** Writes attempts as rows. */
public final class AttemptCsv implements Consumer<AttemptRecord> {
    private final Csv csv;

    /** Starts with the header. */
    public AttemptCsv(Csv csv) {
        this.csv = csv;
        csv.write(AttemptRecord.NAMES);
    }

    @Override
    public void accept(AttemptRecord attempt) {
        csv.write(attempt.values());
    }

    /** Writes the attempts of a room or an assignment, and a row for each player's other points, so that the sums are the scores. */
    public static void write(Csv csv, History history, Origin origin) {
        history.attempts(origin, new AttemptCsv(csv));
        history.bonuses(
                origin,
                (seat, points) -> csv.write(List.of(
                        seat.match(),
                        "",
                        seat.player(),
                        seat.game(),
                        seat.mode(),
                        "",
                        "",
                        "",
                        "bonus",
                        "",
                        "",
                        points,
                        "")));
    }
}
