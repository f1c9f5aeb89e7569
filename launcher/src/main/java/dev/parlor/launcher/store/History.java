package dev.parlor.launcher.store;

import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads what was played. It is all stored as facts, so none of it needs the game's jar. */
public final class History {
    /** The columns of an exported attempt. */
    public static final List<String> ATTEMPT_COLUMNS = List.of(
            "match",
            "time",
            "player",
            "game",
            "mode",
            "question",
            "reply",
            "expected",
            "result",
            "hints",
            "seconds",
            "points");

    private static final String SEATS = """
            SELECT match.*, seat, coalesce(player.name, seat.name) AS name, score, outcome,
              EXISTS (SELECT 1 FROM ranking WHERE ranking.match = match.id) AS ranked
            FROM seat JOIN match ON seat.match = match.id LEFT JOIN player ON player = player.id
            """;

    private static final String ANSWERS = """
            FROM player CROSS JOIN seat ON player = player.id CROSS JOIN match ON match.id = seat.match
              CROSS JOIN attempt ON attempt.match = seat.match AND attempt.seat = seat.seat
            WHERE folded = ? AND result <> 'hint'
            """;

    /** One seat at one match. */
    public record Entry(
            long id,
            int seat,
            String game,
            String title,
            String mode,
            String player,
            int score,
            String outcome,
            String state,
            boolean ranked,
            Instant started,
            ZoneOffset zone,
            Origin origin,
            @Nullable String code) {

        public boolean finished() {
            return state.equals("FINISHED");
        }

        public boolean open() {
            return state.equals("OPEN");
        }

        /** Returns when it started, by the clock on the wall then. */
        public String when() {
            return started.atOffset(zone)
                    .toLocalDateTime()
                    .toString()
                    .substring(0, 16)
                    .replace('T', ' ');
        }
    }

    /** How many answers a player has given in a game, and how many were right. */
    public record Totals(String game, long answers, long right) {}

    public record Answer(boolean right, long millis) {}

    private final Database database;

    History(Database database) {
        this.database = database;
    }

    /** Returns the latest entries, newest first, of one player or of all. */
    public List<Entry> latest(Optional<String> player, long limit) {
        return player.isEmpty()
                ? database.list(SEATS + "ORDER BY seat.match DESC, seat LIMIT ?", History::entry, limit)
                : database.list(
                        SEATS
                                + "WHERE player = (SELECT id FROM player WHERE folded = ?) ORDER BY seat.match DESC LIMIT ?",
                        History::entry,
                        Players.fold(player.get()),
                        limit);
    }

    /** Returns a match's seats, which are none if there is no such match. */
    public List<Entry> seats(long id) {
        return database.list(SEATS + "WHERE match.id = ? ORDER BY seat", History::entry, id);
    }

    /** Returns a player's matches of a game on one seed, oldest first. */
    public List<Entry> onSeed(String player, String game, long seed) {
        return database.list(
                SEATS + "WHERE game = ? AND seed_played = ? AND +folded = ? ORDER BY match.id",
                History::entry,
                game,
                seed,
                Players.fold(player));
    }

    /** Returns a player's daily matches of a game, by date and then oldest first. */
    public List<Entry> dailies(String player, String game) {
        return database.list(
                SEATS
                        + "WHERE origin = 'DAILY' AND occasion <> '' AND +game = ? AND +folded = ? ORDER BY occasion, match.id",
                History::entry,
                game,
                Players.fold(player));
    }

    public List<Totals> totals(String player) {
        return database.list(
                "SELECT game, count(*), sum(result = 'right') " + ANSWERS + "GROUP BY game ORDER BY game",
                row -> new Totals(row.getString(1), row.getLong(2), row.getLong(3)),
                Players.fold(player));
    }

    /** Returns a player's latest answers in a game, newest first. */
    public List<Answer> latestAnswers(String player, String game, int limit) {
        return database.list(
                "SELECT result = 'right', millis " + ANSWERS
                        + "AND game = ? ORDER BY seat.match DESC, number DESC LIMIT ?",
                row -> new Answer(row.getBoolean(1), row.getLong(2)),
                Players.fold(player),
                game,
                limit);
    }

    public String transcript(long id, int seat) {
        return String.join(
                "",
                database.list(
                        "SELECT text FROM transcript WHERE match = ? AND seat = ? ORDER BY step",
                        row -> row.getString(1),
                        id,
                        seat));
    }

    /** Returns {@code right}, {@code wrong} or {@code hint} for each attempt of a match. */
    public List<String> results(long id) {
        return database.list("SELECT result FROM attempt WHERE match = ? ORDER BY number", row -> row.getString(1), id);
    }

    /** Hands over every attempt of one player or of all, oldest first, as values for {@link #ATTEMPT_COLUMNS}. */
    public void attempts(Optional<String> player, Consumer<List<Object>> consumer) {
        attempts("?1 IS NULL OR folded = ?1", player.map(Players::fold).orElse(null), consumer);
    }

    /** As {@link #attempts(Optional, Consumer)}, for the matches of a room. */
    public void attempts(Room room, Consumer<List<Object>> consumer) {
        attempts(
                "origin = 'ROOM' AND occasion <> '' AND occasion = ?",
                room.origin().occasion(),
                consumer);
    }

    private void attempts(String condition, @Nullable String value, Consumer<List<Object>> consumer) {
        database.each(
                """
                SELECT match.id, at, coalesce(player.name, seat.name), game, mode, question, reply, expected, result, hints, millis, points
                FROM match CROSS JOIN attempt ON attempt.match = match.id
                  JOIN seat ON seat.match = match.id AND seat.seat = attempt.seat LEFT JOIN player ON player = player.id
                WHERE\s""" + condition + " ORDER BY match.id, number",
                row -> List.<Object>of(
                        row.getLong(1),
                        Instant.ofEpochSecond(row.getLong(2) / 1000).toString(),
                        row.getString(3),
                        row.getString(4),
                        row.getString(5),
                        row.getString(6),
                        row.getString(7),
                        row.getString(8),
                        row.getString(9),
                        row.getInt(10),
                        BigDecimal.valueOf(row.getLong(11), 3),
                        row.getInt(12)),
                consumer,
                value);
    }

    private static Entry entry(ResultSet row) throws SQLException {
        return new Entry(
                row.getLong("id"),
                row.getInt("seat"),
                row.getString("game"),
                row.getString("title"),
                row.getString("mode"),
                row.getString("name"),
                row.getInt("score"),
                row.getString("outcome"),
                row.getString("state"),
                row.getBoolean("ranked"),
                Instant.ofEpochMilli(row.getLong("started")),
                ZoneOffset.ofTotalSeconds(row.getInt("zone_seconds")),
                new Origin(Origin.Kind.valueOf(row.getString("origin")), row.getString("occasion")),
                row.getString("code"));
    }
}
