package dev.parlor.store;

import dev.parlor.core.backup.Backups;
import dev.parlor.school.staff.Viewer;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Gives a store that is about to be restored what must not go back in time. */
record Succession(Database copy) {
    private static final Instant FIRST_RELEASE = Instant.parse("2026-01-01T00:00:00Z");
    private static final String CLASSES = "SELECT json_group_array(id) FROM class";
    private static final String LINEAGE = "SELECT lineage FROM teacher";
    private static final String KEY_CHANGES = "SELECT key_changes FROM teacher";
    private static final List<String> NUMBERED =
            List.of("player", "class", "match", "room", "question_set", "question", "assignment", "staff");

    /** Nobody whose session has been ended since gets it back. */
    void endSessions() {
        copy.update("DELETE FROM pass WHERE kind NOT IN ('TABLET', 'BROWSER')");
    }

    /** Returns whether another store has the same beginning as this one. */
    static boolean areKin(Database store, SqlConnection other) {
        return !other.text("SELECT count(*) FROM pragma_table_info('teacher') WHERE name = 'key_changes'")
                        .equals("0")
                && store.text(LINEAGE).orElseThrow().equals(other.text(LINEAGE));
    }

    /** Takes over from the store that it replaces. */
    void follow(SqlConnection old, Backups.Kind kind, long restorer) {
        boolean kin = areKin(copy, old);
        long ours = copy.number(KEY_CHANGES).orElseThrow();
        long theirs = kin ? Long.parseLong(old.text(KEY_CHANGES)) : -1;
        boolean later = theirs >= ours;
        copy.write(() -> {
            old.each(
                    "SELECT name, seq FROM sqlite_sequence",
                    row -> Map.entry(row.getString(1), row.getLong(2)),
                    last -> skipIds(last.getKey(), last.getValue()));
            if (SqlErasures.knowsIdentities(old)) {
                keepStaff(old, kin, later, restorer);
                keepOwner(old);
                keepTrail(old);
            }
            if (later) {
                keepKeys(old);
                keepDevices(old);
                keepTeachers(old);
            }
        });
        erase(
                kind == Backups.Kind.SNAPSHOT && SqlErasures.knowsIdentities(old)
                        ? Identities.read(old::text)
                        : Identities.NONE);
        copy.update("UPDATE teacher SET key_changes = ?", Math.max(ours, theirs));
        if (kind == Backups.Kind.REPLACED && SqlErasures.knowsIdentities(old)) {
            SqlErasures.takeUp(copy, old);
        }
    }

    /** What a lost store has given out is not known, but no school adds a row each second. */
    void followLost(boolean wasMade, Instant now) {
        if (wasMade) {
            copy.write(() -> NUMBERED.forEach(
                    table -> skipIds(table, Duration.between(FIRST_RELEASE, now).toSeconds())));
        }
        erase(Identities.NONE);
    }

    private void skipIds(String table, long last) {
        if (copy.update("UPDATE sqlite_sequence SET seq = max(seq, ?) WHERE name = ?", last, table) == 0) {
            copy.update("INSERT INTO sqlite_sequence VALUES (?, ?)", table, last);
        }
    }

    /**
     * Whoever restores can still sign in, and whoever has been removed cannot. The staff of a new home come along. Those
     * of an earlier copy, or of what seems another school, do so without a password, and take over no account.
     */
    private void keepStaff(SqlConnection old, boolean kin, boolean later, long restorer) {
        if (later) {
            copy.update(
                    "UPDATE staff SET password = '' WHERE id <= ? AND id NOT IN (SELECT value FROM json_each(?))",
                    old.<Long>row("SELECT max(seq) FROM sqlite_sequence WHERE name = 'staff'", row -> row.getLong(1)),
                    old.text("SELECT json_group_array(id) FROM staff"));
        }
        old.each("""
                SELECT name, folded, rank, password, ? OR id = ? OR (NOT ? AND password <> '' AND NOT EXISTS (SELECT 1 FROM player))
                FROM staff ORDER BY id""", Succession::values, account -> copy.update("""
                    INSERT INTO staff (name, folded, rank, password) VALUES (?1, ?2, ?3, iif(?5, ?4, ''))
                    ON CONFLICT (folded) DO UPDATE SET rank = ?3, password = ?4 WHERE ?5""", account), later ? 1 : 0, restorer, kin ? 1 : 0);
    }

    /** A card, a password or a code that has been replaced stays dead. */
    private void keepKeys(SqlConnection old) {
        old.each(
                "SELECT token, card, password, id FROM identity JOIN player ON id = player",
                Succession::values,
                keys -> copy.update("""
                        UPDATE OR IGNORE player SET card = coalesce(?2, card), password = ?3
                        WHERE id = ?4 AND id = (SELECT player FROM identity WHERE token = ?1)""", keys));
        old.each(
                "SELECT code, id FROM class WHERE code IS NOT NULL",
                Succession::values,
                code -> copy.update("UPDATE OR IGNORE class SET code = ? WHERE id = ?", code));
    }

    /** A device that was shut out stays out, and one that was let in stays in. */
    private void keepDevices(SqlConnection old) {
        copy.update(
                "DELETE FROM device WHERE token NOT IN (SELECT value FROM json_each(?)) AND player IN (%s)"
                        .formatted(Identities.HOLDERS),
                old.text("SELECT json_group_array(token) FROM device"),
                old.text("SELECT json_group_array(token) FROM identity"));
        copy.update("""
                DELETE FROM pass WHERE kind = 'TABLET' AND hash NOT IN (SELECT value FROM json_each(?))
                  AND subject IN (SELECT value FROM json_each(?))""", old.text("SELECT json_group_array(hash) FROM pass"), old.text(CLASSES));
        old.each(
                "SELECT device.token, player, identity.token FROM device JOIN identity USING (player)",
                Succession::values,
                device -> copy.update(
                        "INSERT OR IGNORE INTO device SELECT ?, player FROM identity WHERE player = ? AND token = ?",
                        device));
        old.each(
                "SELECT hash, expires, subject FROM pass WHERE kind = 'TABLET'",
                Succession::values,
                tablet -> copy.update("REPLACE INTO pass SELECT ?, 'TABLET', id, ? FROM class WHERE id = ?", tablet));
    }

    /** Each of the staff has the classes that they have now, and still any that only the copy knows. */
    private void keepTeachers(SqlConnection old) {
        String classes = old.text(CLASSES);
        old.each(
                "SELECT folded, (SELECT json_group_array(id) FROM holding WHERE staff = staff.id AND kind = 'CLASS') FROM staff",
                Succession::values,
                taught -> {
                    copy.update("""
                            DELETE FROM holding WHERE kind = 'CLASS' AND staff = (SELECT id FROM staff WHERE folded = ?)
                              AND id IN (SELECT value FROM json_each(?))""", taught[0], classes);
                    copy.update("""
                            INSERT INTO holding SELECT staff.id, 'CLASS', class.id FROM staff, class
                            WHERE folded = ? AND class.id IN (SELECT value FROM json_each(?))""", taught);
                });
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

    private void erase(Identities known) {
        SqlErasures.erase(copy, known, copy.list(Identities.HOLDERS, row -> row.getLong(1), known.deleted()));
    }

    private static Object[] values(ResultSet row) throws SQLException {
        Object[] values = new Object[row.getMetaData().getColumnCount()];
        for (int column = 0; column < values.length; column++) {
            values[column] = row.getObject(column + 1);
        }
        return values;
    }
}
