package dev.parlor.store;

import dev.parlor.core.players.Pupil;
import dev.parlor.core.scores.Category;
import dev.parlor.core.scores.Leaders;
import dev.parlor.core.scores.ScoreStore;
import dev.parlor.core.scores.ScoreTable;
import dev.parlor.engine.match.ScoringChoice;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The {@code league} table holds the categories. Triggers keep {@code best} and {@code class_league} from {@code ranking}. */
record SqlScores(Database database) implements ScoreStore {
    private static final String STILL_HELD = """
        SELECT league.*, latest FROM class_league CROSS JOIN league ON id = league
        WHERE class = ?1 AND game IN (SELECT value FROM json_each(?2))
          AND EXISTS (SELECT 1 FROM best WHERE league = id AND class = ?1)
        """;

    static final String CLASS_LEAGUES = """
        SELECT * FROM (
          SELECT * FROM (%1$s AND class_league.daily = '' ORDER BY latest DESC LIMIT ?5 + ?6)
          UNION ALL %1$s AND class_league.daily >= ?3)
        ORDER BY daily = ?4 DESC, latest DESC LIMIT ?6 OFFSET ?5""".formatted(STILL_HELD);

    static final String LEADERS = """
        SELECT id, name, player.class, score,
          1 + (SELECT count(*) FROM best WHERE league = ?1 AND class = ?2 AND score > shown.score)
        FROM (
          SELECT * FROM (SELECT player, score, match FROM best WHERE league = ?1 AND class = ?2 ORDER BY score DESC, match LIMIT ?3)
          UNION SELECT player, score, match FROM best WHERE player = ?4 AND daily = ?5 AND league = ?1) AS shown
          CROSS JOIN player ON id = player
        ORDER BY score DESC, match""";

    private record League(long id, Category category) {}

    @Override
    public Optional<Integer> rank(Category category, long match) {
        long id = database.insert(
                "INSERT INTO league VALUES (NULL, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET label ="
                        + " excluded.label RETURNING id",
                category.game(),
                category.revision(),
                category.mode(),
                category.scoring().id(),
                category.options(),
                category.daily(),
                category.label());
        Optional<Integer> before = database.first(
                "SELECT score FROM ranking WHERE league = ? AND player = (SELECT player FROM seat WHERE match = ? AND"
                        + " seat = 0) ORDER BY score DESC LIMIT 1",
                row -> row.getInt(1),
                id,
                match);
        database.update(
                "INSERT INTO ranking SELECT ?, player, score, match FROM seat WHERE match = ? AND seat = 0", id, match);
        return before;
    }

    @Override
    public List<ScoreTable> tables(LocalDate dailiesFrom, Optional<Pupil> player) {
        return database
                .list(
                        """
                        SELECT * FROM league
                        WHERE (daily = '' OR daily >= ?1)
                          AND (?2 IS NULL OR EXISTS (SELECT 1 FROM best WHERE player = ?2 AND daily = league.daily AND league = id))
                        ORDER BY game, mode, daily, id""",
                        SqlScores::league,
                        dailiesFrom.toString(),
                        player.map(Pupil::id).orElse(null))
                .stream()
                .map(this::table)
                .filter(table -> !table.bests().isEmpty())
                .toList();
    }

    @Override
    public List<Leaders> leaders(
            Pupil viewer, List<String> games, LocalDate dailiesFrom, LocalDate today, long skip, int limit) {
        return database
                .list(
                        CLASS_LEAGUES,
                        SqlScores::league,
                        viewer.schoolClass(),
                        JsonArray.of(games),
                        dailiesFrom.toString(),
                        today.toString(),
                        skip,
                        limit)
                .stream()
                .map(league -> leaders(league, viewer))
                .toList();
    }

    @Override
    public Optional<Integer> dailyPlace(Pupil player, String game, LocalDate date) {
        return database.first("""
            SELECT 1 + (SELECT count(*) FROM best WHERE league = own.league AND class = own.class AND score > own.score)
            FROM best AS own CROSS JOIN league ON id = league WHERE player = ? AND own.daily = ? AND game = ?""", row -> row.getInt(1), player.id(), date.toString(), game);
    }

    @Override
    public Map<Category, Integer> bests(Pupil player) {
        return database.map(
                "SELECT league.*, score FROM best CROSS JOIN league ON id = league WHERE player = ? AND best.daily ="
                        + " '' ORDER BY match DESC",
                row -> Map.entry(league(row).category(), row.getInt("score")),
                player.id());
    }

    private ScoreTable table(League league) {
        return new ScoreTable(
                league.category(),
                database.list(
                        "SELECT id, name, player.class, score, match, day FROM best CROSS JOIN player ON id = player"
                                + " WHERE league = ? ORDER BY score DESC, match",
                        row -> new ScoreTable.Best(
                                SqlPlayers.pupil(row),
                                row.getInt(4),
                                row.getLong(5),
                                LocalDate.ofEpochDay(row.getLong(6))),
                        league.id()));
    }

    private Leaders leaders(League league, Pupil viewer) {
        List<Leaders.Row> rows = database.list(
                LEADERS,
                row -> new Leaders.Row(row.getInt(5), SqlPlayers.pupil(row), row.getInt(4)),
                league.id(),
                viewer.schoolClass(),
                Leaders.ROWS,
                viewer.id(),
                league.category().daily());
        return database.first(
                        "SELECT count(*), min(score) FROM best WHERE league = ? AND class = ?",
                        row -> new Leaders(league.category(), viewer, rows, row.getInt(1), row.getInt(2)),
                        league.id(),
                        viewer.schoolClass())
                .orElseThrow();
    }

    /** Reads a row that starts with a league's columns. */
    private static League league(ResultSet row) throws SQLException {
        return new League(
                row.getLong(1),
                new Category(
                        row.getString(2),
                        row.getInt(3),
                        row.getString(4),
                        ScoringChoice.of(row.getString(5)),
                        row.getString(6),
                        row.getString(7),
                        row.getString(8)));
    }
}
