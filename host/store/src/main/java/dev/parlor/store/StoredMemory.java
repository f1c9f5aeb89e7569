package dev.parlor.store;

import dev.parlor.engine.skill.Grade;
import dev.parlor.engine.skill.Memory;
import java.time.Instant;
import java.util.Optional;

/** Works a player's memory of a skill out again from their attempts at it. Those of 1.0 name no skill, and are lost to it. */
record StoredMemory(Database database, long player, String game, String skill) {
    private static final String ITS_ROW = " WHERE player = ?1 AND game = ?2 AND skill = ?3";

    private record Review(long match, Instant at, Grade grade) {}

    /** Returns the one that an attempt bears on, if it names a skill and its seat a player. */
    static Optional<StoredMemory> of(Database database, long match, int number) {
        return database.first(
                "SELECT player, match_game, skill FROM attempt JOIN seat USING (match, seat) WHERE match = ? AND"
                        + " number = ? AND player IS NOT NULL AND skill IS NOT NULL",
                row -> new StoredMemory(database, row.getLong(1), row.getString(2), row.getString(3)),
                match,
                number);
    }

    void add(long attempts, long rights, long millis) {
        database.update(
                "UPDATE memory SET attempts = attempts + ?4, rights = rights + ?5, millis = millis + ?6" + ITS_ROW,
                player,
                game,
                skill,
                attempts,
                rights,
                millis);
    }

    void rebuild() {
        database.update("DELETE FROM memory" + ITS_ROW + " AND attempts <= 0", player, game, skill);
        Memory memory = null;
        long match = 0;
        long since = 0;
        for (Review review : database.list(
                """
                SELECT match, at, CASE result WHEN 'right' THEN grade ELSE 'AGAIN' END
                FROM seat INDEXED BY seat_by_game CROSS JOIN attempt USING (match, seat)
                WHERE player = ? AND match_game = ? AND skill = ? AND result <> 'hint' ORDER BY at, match, number""",
                row -> new Review(
                        row.getLong(1), Instant.ofEpochMilli(row.getLong(2)), Grade.valueOf(row.getString(3))),
                player,
                game,
                skill)) {
            if (memory == null || memory.level() != Memory.Level.FLUENT) {
                since = review.at().toEpochMilli();
            }
            memory = Memory.after(memory, review.grade(), review.at());
            match = review.match();
        }
        if (memory != null) {
            database.update(
                    "UPDATE memory SET stability = ?4, difficulty = ?5, last_grade = ?6, grade_before = ?7, reviewed ="
                            + " ?8, match = ?9, since = ?10"
                            + ITS_ROW,
                    player,
                    game,
                    skill,
                    memory.state().stability(),
                    memory.state().difficulty(),
                    memory.last(),
                    memory.before(),
                    memory.reviewed().toEpochMilli(),
                    match,
                    since);
        }
    }
}
