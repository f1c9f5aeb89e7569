package dev.parlor.launcher.store;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The score tables. */
public final class Leagues {
    /** A player's best score in a league. */
    public record Best(String player, int score, long match, LocalDate date) {}

    /** A league with each player's best, highest first. */
    public record Standings(League league, List<Best> bests) {}

    private final Database database;

    Leagues(Database database) {
        this.database = database;
    }

    /** Ranks the first seat of a finished match, in a transaction, and returns that player's best before it. */
    public Optional<Long> rank(League league, long match) {
        long id = database.number(
                        "INSERT INTO league VALUES (NULL, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET label = excluded.label RETURNING id",
                        league.game(),
                        league.revision(),
                        league.mode(),
                        league.scoring(),
                        league.options(),
                        league.daily(),
                        league.label())
                .orElseThrow();
        Optional<Long> before = database.number(
                "SELECT score FROM ranking WHERE league = ? AND player = (SELECT player FROM seat WHERE match = ? AND seat = 0) ORDER BY score DESC LIMIT 1",
                id,
                match);
        database.update(
                "INSERT INTO ranking SELECT ?, player, score, match FROM seat WHERE match = ? AND seat = 0", id, match);
        return before;
    }

    /** Returns every table, except those of dailies before a date. Of equal scores the earlier stands higher. */
    public List<Standings> tables(LocalDate dailiesFrom) {
        Map<League, List<Best>> tables = new LinkedHashMap<>();
        // Each best is one seek in the ranking's key, however many matches there are.
        database.each(
                """
                SELECT league.*, player.name, score, match.id AS match, date(started / 1000 + zone_seconds, 'unixepoch') AS date
                FROM league CROSS JOIN player
                  CROSS JOIN match ON match.id =
                    (SELECT match FROM ranking WHERE league = league.id AND player = player.id ORDER BY score DESC, match LIMIT 1)
                  JOIN seat ON seat.match = match.id AND seat = 0
                WHERE daily = '' OR daily >= ?
                ORDER BY league.game, league.mode, daily, league.id, score DESC, match.id""",
                row -> Map.entry(
                        new League(
                                row.getString("game"),
                                row.getInt("revision"),
                                row.getString("mode"),
                                row.getString("scoring"),
                                row.getString("options"),
                                row.getString("daily"),
                                row.getString("label")),
                        new Best(
                                row.getString("name"),
                                row.getInt("score"),
                                row.getLong("match"),
                                LocalDate.parse(row.getString("date")))),
                entry -> tables.computeIfAbsent(entry.getKey(), league -> new ArrayList<>())
                        .add(entry.getValue()),
                dailiesFrom.toString());
        return tables.entrySet().stream()
                .map(table -> new Standings(table.getKey(), table.getValue()))
                .toList();
    }
}
