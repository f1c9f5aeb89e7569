package dev.parlor.store;

import dev.parlor.school.staff.Viewer;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Gives a store that is about to be restored what must not go back in time. */
record Succession(Database copy) {
    private static final Instant FIRST_RELEASE = Instant.parse("2026-01-01T00:00:00Z");
    private static final List<String> NUMBERED =
            List.of("player", "class", "match", "room", "question_set", "question", "assignment", "staff");

    /** Nobody whose session has been ended since gets it back. */
    void endSessions() {
        copy.update("DELETE FROM pass WHERE kind NOT IN ('TABLET', 'BROWSER')");
    }

    /** Takes over from the store that it replaces, and if told to forget, deletes whom that has deleted. */
    void follow(SqlConnection old, boolean forget) {
        List<String> deleted = new ArrayList<>();
        copy.write(() -> {
            old.each(
                    "SELECT name, seq FROM sqlite_sequence",
                    row -> Map.entry(row.getString(1), row.getLong(2)),
                    last -> skipIds(last.getKey(), last.getValue()));
            if (SqlErasures.knowsIdentities(old)) {
                keepStaff(old);
                keepOwner(old);
                keepTrail(old);
                if (forget) {
                    old.each(SqlErasures.DELETED, row -> row.getString(1), deleted::add);
                }
            }
        });
        erase(deleted);
    }

    /** What a lost store has given out is not known, but no school adds a row each second. */
    void followLost(boolean wasMade, Instant now) {
        if (wasMade) {
            copy.write(() -> NUMBERED.forEach(
                    table -> skipIds(table, Duration.between(FIRST_RELEASE, now).toSeconds())));
        }
        erase(List.of());
    }

    private void skipIds(String table, long last) {
        if (copy.update("UPDATE sqlite_sequence SET seq = max(seq, ?) WHERE name = ?", last, table) == 0) {
            copy.update("INSERT INTO sqlite_sequence VALUES (?, ?)", table, last);
        }
    }

    /** Whoever restores can still sign in, and whoever has been removed cannot. The staff of another home come along. */
    private void keepStaff(SqlConnection old) {
        copy.update(
                "UPDATE staff SET password = '' WHERE id <= ? AND id NOT IN (SELECT value FROM json_each(?))",
                old.<Long>row("SELECT max(seq) FROM sqlite_sequence WHERE name = 'staff'", row -> row.getLong(1)),
                old.text("SELECT json_group_array(id) FROM staff"));
        old.each(
                "SELECT name, folded, rank, password FROM staff ORDER BY id",
                Succession::values,
                account -> copy.update("""
                    INSERT INTO staff (name, folded, rank, password) VALUES (?1, ?2, ?3, ?4)
                    ON CONFLICT (folded) DO UPDATE SET rank = ?3, password = ?4""", account));
    }

    private void keepOwner(SqlConnection old) {
        old.each(
                "SELECT * FROM pass WHERE kind = 'SESSION' AND subject = ?",
                Succession::values,
                pass -> copy.update("INSERT INTO pass VALUES (?, ?, ?, ?)", pass),
                Viewer.OWNER.id());
    }

    private void keepTrail(SqlConnection old) {
        Set<List<Object>> known = Set.copyOf(copy.list("SELECT * FROM trail", row -> List.of(values(row))));
        old.each("SELECT * FROM trail ORDER BY rowid", Succession::values, entry -> {
            if (!known.contains(List.of(entry))) {
                copy.update("INSERT INTO trail VALUES (?, ?, ?, ?)", entry);
            }
        });
    }

    private void erase(List<String> deleted) {
        SqlErasures.erase(copy, deleted, copy.list(SqlErasures.HOLDERS, row -> row.getLong(1), JsonArray.of(deleted)));
    }

    private static Object[] values(ResultSet row) throws SQLException {
        return new Object[] {row.getObject(1), row.getObject(2), row.getObject(3), row.getObject(4)};
    }
}
