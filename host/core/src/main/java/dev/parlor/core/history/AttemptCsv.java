package dev.parlor.core.history;

import dev.parlor.core.rules.Origin;
import java.util.List;
import java.util.Map;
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

    /** Writes the attempts of a room or an assignment, and a row for each player's other points, so that the sums are the scores. A player goes by the name that is given for their id, if any is. */
    public static void write(Csv csv, History history, Origin origin, Map<Long, String> names) {
        history.attempts(origin, names, new AttemptCsv(csv));
        history.bonuses(
                origin,
                (seat, points) -> csv.write(List.of(
                        seat.match(),
                        "",
                        names.getOrDefault(seat.playerId(), seat.player()),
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
