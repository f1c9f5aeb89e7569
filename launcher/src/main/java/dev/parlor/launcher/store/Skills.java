package dev.parlor.launcher.store;

import dev.parlor.api.Attempt;
import dev.parlor.api.Skill;
import dev.parlor.engine.skill.Fsrs;
import dev.parlor.engine.skill.Grade;
import dev.parlor.engine.skill.Memory;
import dev.parlor.engine.skill.Recall;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Each player's memory of each skill. */
public final class Skills {
    /** A skill that a player has met, with the totals of their attempts at it. */
    public record Entry(Skill skill, Memory memory, int attempts, int right, long millis) {
        public double meanSeconds() {
            return Math.round((double) millis / attempts) / 1000.0;
        }
    }

    private final Database database;

    Skills(Database database) {
        this.database = database;
    }

    public List<Entry> of(String player, String game) {
        return database.list(
                "SELECT memory.* FROM memory JOIN player ON player = id WHERE folded = ? AND game = ? ORDER BY skill",
                row -> new Entry(
                        skill(row), memory(row), row.getInt("attempts"), row.getInt("rights"), row.getLong("millis")),
                Players.fold(player),
                game);
    }

    public Recall recall(String player, String game, Instant now) {
        Map<String, Memory> memories = new HashMap<>();
        for (Entry entry : of(player, game)) {
            memories.put(entry.skill().key(), entry.memory());
        }
        return Recall.of(memories, now);
    }

    /** Adds to a match's journal the skills that each seat was given. */
    public void journal(long match, List<Recall> seats) {
        for (int seat = 0; seat < seats.size(); seat++) {
            for (boolean due : List.of(true, false)) {
                List<String> keys =
                        due ? seats.get(seat).due() : seats.get(seat).known();
                for (int place = 0; place < keys.size(); place++) {
                    database.update(
                            "INSERT INTO recall VALUES (?, ?, ?, ?, ?)", match, seat, due, place, keys.get(place));
                }
            }
        }
    }

    List<Recall> journalled(long match, int seats) {
        String sql = "SELECT skill FROM recall WHERE match = ? AND seat = ? AND due = ? ORDER BY place";
        return IntStream.range(0, seats)
                .mapToObj(seat -> new Recall(
                        database.list(sql, row -> row.getString(1), match, seat, true),
                        database.list(sql, row -> row.getString(1), match, seat, false)))
                .toList();
    }

    /** Updates the memory of whoever sits in a seat. A guest has none. */
    void review(long match, int seat, Attempt attempt, Instant at) {
        Skill skill = attempt.skill().orElseThrow();
        String owner =
                "SELECT player, game FROM seat JOIN match ON match = id WHERE match = ?1 AND seat = ?2 AND player IS NOT NULL";
        Optional<Memory> earlier = database.first(
                "SELECT * FROM memory WHERE (player, game) = (" + owner + ") AND skill = ?3",
                Skills::memory,
                match,
                seat,
                skill.key());
        Memory memory = Memory.after(earlier.orElse(null), Grade.of(attempt, skill), at);
        database.update(
                "INSERT INTO memory SELECT player, game, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, 1, ?14, ?15 FROM ("
                        + owner + ") WHERE true\n"
                        + """
                        ON CONFLICT DO UPDATE SET label = ?4, grid_row = ?5, grid_column = ?6, grid_rows = ?7, grid_columns = ?8,
                          stability = ?9, difficulty = ?10, reviewed = ?11, last_grade = ?12, grade_before = ?13,
                          attempts = attempts + 1, rights = rights + ?14, millis = millis + ?15""",
                match,
                seat,
                skill.key(),
                skill.label(),
                skill.row(),
                skill.column(),
                skill.rows(),
                skill.columns(),
                memory.state().stability(),
                memory.state().difficulty(),
                at.toEpochMilli(),
                memory.last(),
                memory.before(),
                attempt.isRight(),
                attempt.time().toMillis());
    }

    private static Skill skill(ResultSet row) throws SQLException {
        Skill skill = Skill.of(row.getString("skill"), row.getString("label"));
        return row.getInt("grid_row") == 0
                ? skill
                : skill.inGrid(
                        row.getInt("grid_row"),
                        row.getInt("grid_column"),
                        row.getInt("grid_rows"),
                        row.getInt("grid_columns"));
    }

    private static Memory memory(ResultSet row) throws SQLException {
        return new Memory(
                new Fsrs(row.getDouble("stability"), row.getDouble("difficulty")),
                Instant.ofEpochMilli(row.getLong("reviewed")),
                Grade.valueOf(row.getString("last_grade")),
                Grade.valueOf(row.getString("grade_before")));
    }
}
