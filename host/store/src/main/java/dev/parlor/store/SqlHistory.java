package dev.parlor.store;

import dev.parlor.core.history.AttemptKind;
import dev.parlor.core.history.AttemptRecord;
import dev.parlor.core.history.History;
import dev.parlor.core.history.MatchState;
import dev.parlor.core.history.SeatRecord;
import dev.parlor.core.players.Pupil;
import dev.parlor.core.rules.MatchRules;
import dev.parlor.core.rules.Origin;
import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;

record SqlHistory(Database database) implements History {
    /** Letting the clock run out with no reply is not playing. */
    static final String PLAYED =
            "(answers > 0 OR origin = 'TEST' OR coalesce((SELECT max(typed IS NOT NULL) FROM move WHERE move.match = seat.match), 1))";

    private static final String SEATS = """
        SELECT match.*, seat, player, coalesce(player.name, seat.name) AS name, score, outcome,
          EXISTS (SELECT 1 FROM ranking WHERE ranking.match = match.id) AS ranked
        FROM seat JOIN match ON seat.match = match.id LEFT JOIN player ON player = player.id
        """;

    private static final String ATTEMPTS = """
        SELECT match.id, at,
          coalesce(player.name, (SELECT name FROM sitting JOIN player ON id = player WHERE sitting.match = match.id), seat.name),
          game, mode, question, reply, expected, result, hints, millis, points, retry, seat.player
        FROM match CROSS JOIN attempt ON attempt.match = match.id
          JOIN seat ON seat.match = match.id AND seat.seat = attempt.seat LEFT JOIN player ON player = player.id
        """;

    static final String ALL_ATTEMPTS = ATTEMPTS + "ORDER BY match.id, number";

    static final String OWN_ATTEMPTS = ATTEMPTS
            + "WHERE match.id IN (SELECT match FROM seat WHERE player = ?1) AND +player = ?1 ORDER BY match.id, number";

    private static final String UNFINISHED = """
        WHERE seat = 0 AND match.id IN (
          SELECT id FROM seat INDEXED BY seat_ongoing CROSS JOIN match ON id = match
          WHERE player = ? AND ongoing AND origin NOT IN ('ROOM', 'ASSIGNMENT', 'TEST') ORDER BY match DESC LIMIT ?)
        ORDER BY match.id DESC""";

    @Override
    public List<SeatRecord> latest(Optional<Pupil> player, long limit) {
        return player.isEmpty()
                ? seats("WHERE +origin <> 'TEST' OR +player IS NOT NULL ORDER BY seat.match DESC, seat LIMIT ?", limit)
                : seats(
                        "WHERE player = ? ORDER BY seat.match DESC LIMIT ?",
                        player.get().id(),
                        limit);
    }

    @Override
    public List<SeatRecord> seats(long match) {
        return seats("WHERE match.id = ? ORDER BY seat", match);
    }

    @Override
    public List<SeatRecord> unfinished(long player, int limit) {
        return seats(UNFINISHED, player, limit);
    }

    @Override
    public List<SeatRecord> finishedBetween(Pupil player, Instant from, Instant to) {
        return seats(
                "WHERE player = ?1 AND match_day >= ?2 / 86400000 - 31 AND ended BETWEEN ?2 AND ?3 AND state = 'FINISHED' AND "
                        + PLAYED,
                player.id(),
                from.toEpochMilli(),
                to.toEpochMilli());
    }

    @Override
    public List<Long> open(Pupil player) {
        return database.list("SELECT match FROM seat WHERE player = ? AND ongoing", row -> row.getLong(1), player.id());
    }

    @Override
    public List<SeatRecord> onSeed(long player, String game, long seed) {
        return seats("WHERE game = ? AND seed_played = ? AND +player = ? ORDER BY match.id", game, seed, player);
    }

    @Override
    public List<SeatRecord> dailies(long player, String game, LocalDate from) {
        // Midnight may have passed between choosing a daily and starting it, so only the occasion says which it is.
        return seats(
                "WHERE player = ? AND match_day >= ? AND +origin = 'DAILY' AND +game = ? AND +occasion >= ? ORDER BY"
                        + " occasion, match.id",
                player,
                from.toEpochDay() - 1,
                game,
                from.toString());
    }

    @Override
    public List<String> transcript(long match, int seat) {
        return database.texts("SELECT text FROM transcript WHERE match = ? AND seat = ? ORDER BY step", match, seat);
    }

    @Override
    public List<AttemptKind> marks(long match) {
        return database.list(
                "SELECT result FROM attempt WHERE match = ? ORDER BY number", row -> mark(row.getString(1)), match);
    }

    @Override
    public List<String> share(long match) {
        Optional<String> share = database.text("SELECT share FROM seat WHERE match = ? AND seat = 0", match);
        return share.orElse("").lines().toList();
    }

    @Override
    public void attempts(Optional<Pupil> player, Map<Long, String> names, Consumer<AttemptRecord> consumer) {
        player.ifPresentOrElse(
                one -> database.each(OWN_ATTEMPTS, row -> attempt(row, names), consumer, one.id()),
                () -> database.each(ALL_ATTEMPTS, row -> attempt(row, names), consumer));
    }

    @Override
    public void attempts(Origin origin, Map<Long, String> names, Consumer<AttemptRecord> consumer) {
        database.each(
                ATTEMPTS + "WHERE origin = ? AND occasion <> '' AND occasion = ? ORDER BY match.id, number",
                row -> attempt(row, names),
                consumer,
                origin.stored().kind(),
                origin.stored().occasion());
    }

    @Override
    public void bonuses(Origin origin, ObjIntConsumer<SeatRecord> consumer) {
        database.each(
                "SELECT *, score - (SELECT total(points) FROM attempt WHERE attempt.match = played.id AND attempt.seat"
                        + " = played.seat) AS bonus FROM ("
                        + SEATS
                        + "WHERE origin = ? AND occasion <> '' AND occasion = ?) AS played WHERE bonus <> 0 ORDER BY"
                        + " id, seat",
                row -> Map.entry(seat(row), row.getInt("bonus")),
                each -> consumer.accept(each.getKey(), each.getValue()),
                origin.stored().kind(),
                origin.stored().occasion());
    }

    static Origin origin(ResultSet row) throws SQLException {
        return new Origin.Stored(row.getString("origin"), row.getString("occasion")).origin();
    }

    private List<SeatRecord> seats(String condition, Object... values) {
        return database.list(SEATS + condition, SqlHistory::seat, values);
    }

    private static SeatRecord seat(ResultSet row) throws SQLException {
        return new SeatRecord(
                row.getLong("id"),
                row.getInt("seat"),
                row.getString("game"),
                row.getString("title"),
                row.getString("mode"),
                row.getLong("player"),
                row.getString("name"),
                row.getInt("score"),
                row.getString("outcome"),
                MatchState.valueOf(row.getString("state")),
                row.getBoolean("ranked"),
                Instant.ofEpochMilli(row.getLong("started"))
                        .atOffset(ZoneOffset.ofTotalSeconds(row.getInt("zone_seconds"))),
                MatchRules.of(origin(row)),
                row.getString("code"));
    }

    private static AttemptRecord attempt(ResultSet row, Map<Long, String> names) throws SQLException {
        return new AttemptRecord(
                row.getLong(1),
                Instant.ofEpochSecond(row.getLong(2) / 1000),
                names.getOrDefault(row.getLong(14), row.getString(3)),
                row.getString(4),
                row.getString(5),
                row.getString(6),
                row.getString(7),
                row.getString(8),
                mark(row.getString(9)),
                row.getInt(10),
                BigDecimal.valueOf(row.getLong(11), 3),
                row.getInt(12),
                row.getBoolean(13));
    }

    private static AttemptKind mark(String id) {
        return AttemptKind.valueOf(id.toUpperCase(Locale.ROOT));
    }
}
