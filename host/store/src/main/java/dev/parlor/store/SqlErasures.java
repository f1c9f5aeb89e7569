package dev.parlor.store;

import dev.parlor.core.backup.ErasureStore;
import dev.parlor.core.players.Pupil;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

record SqlErasures(Database database) implements ErasureStore {

    private static final long SMALL = 8_000_000;

    private record Named(long player, long schoolClass, String folded) {}

    static boolean knowsIdentities(SqlConnection store) {
        return !store.text("SELECT count(*) FROM sqlite_schema WHERE name = 'identity'")
                .equals("0");
    }

    /** Deletes players in a copy, which from then on knows the same identities as deleted. */
    static void erase(Database copy, Identities known, List<Long> players) {
        Set<Long> all = new HashSet<>(players);
        all.addAll(copy.list("SELECT player FROM erasure", row -> row.getLong(1)));
        // The note lets a cleaning that is cut short be found and taken up again.
        copy.write(() -> all.forEach(player -> {
            copy.update("INSERT OR IGNORE INTO erasure VALUES (?, 0, NULL)", player);
            // A child who is one with them only in this copy, by a merge that was undone, must not count as deleted
            // too.
            copy.update(
                    "DELETE FROM identity WHERE player = ? AND token IN (SELECT value FROM json_each(?))",
                    player,
                    known.living());
            new PlayerErasure(copy, player).run();
        }));
        copy.update("INSERT OR IGNORE INTO identity SELECT value, NULL FROM json_each(?)", known.deleted());
        if (!all.isEmpty()) {
            copy.update("UPDATE erasure SET folded = NULL");
            new StoredFiles(copy).dropUnused();
            copy.vacuum();
            copy.update("DELETE FROM erasure");
        }
    }

    /**
     * Notes the deletion of those whom a restored copy has deleted and the store that it replaces still has, so that they
     * are cleaned from what is kept of that. Their ids may be another's in the copy, so the note has ones that nobody has.
     */
    static void takeUp(Database copy, SqlConnection old) {
        old.each(
                "SELECT id, class, folded FROM player WHERE id IN (" + Identities.HOLDERS + ")",
                row -> new Named(-row.getLong(1), row.getLong(2), row.getString(3)),
                child -> copy.update(
                        "INSERT OR IGNORE INTO erasure VALUES (?, ?, ?)",
                        child.player(),
                        child.schoolClass(),
                        child.folded()),
                new SqlErasures(copy).identities().deleted());
    }

    @Override
    public void begin(List<Pupil> players) {
        database.write(() -> players.forEach(player -> {
            database.update(
                    "INSERT OR IGNORE INTO erasure SELECT id, class, folded FROM player WHERE id = ?", player.id());
            database.update("DELETE FROM device WHERE player = ?", player.id());
        }));
    }

    @Override
    public boolean isUnderWay() {
        return database.number("SELECT 1 FROM erasure").isPresent();
    }

    @Override
    public List<Long> removeRows() {
        List<Long> present = database.list("SELECT id FROM erasure JOIN player ON id = player", row -> row.getLong(1));
        present.forEach(player -> new PlayerErasure(database, player).run());
        return named().stream().map(Named::player).toList();
    }

    @Override
    public boolean holdsDeleted(Path copy) {
        return !playersIn(copy).isEmpty();
    }

    @Override
    public void clean(Path file) {
        List<Long> players = playersIn(file);
        try (Database copy = Database.ofCopy(file)) {
            erase(copy, identities(), players);
        }
    }

    @Override
    public void copiesAreClean(List<Long> players) {
        new StoredFiles(database).dropUnused();
        database.write(() -> players.forEach(player -> database.update(
                "UPDATE erasure SET folded = NULL WHERE player = ? AND player NOT IN (SELECT id FROM player)",
                player)));
    }

    @Override
    public boolean emptyLog() {
        return database.emptyLog();
    }

    @Override
    public boolean isSmall() {
        return database.file().size() < SMALL;
    }

    @Override
    public void compact() {
        List<Long> ready = database.list("SELECT player FROM erasure WHERE folded IS NULL", row -> row.getLong(1));
        database.vacuum();
        if (database.emptyLog()) {
            database.write(
                    () -> ready.forEach(player -> database.update("DELETE FROM erasure WHERE player = ?", player)));
        }
    }

    private Identities identities() {
        return Identities.read(sql -> database.text(sql).orElseThrow());
    }

    private List<Named> named() {
        return database.list(
                "SELECT player, class, folded FROM erasure WHERE folded IS NOT NULL",
                row -> new Named(row.getLong(1), row.getLong(2), row.getString(3)));
    }

    /**
     * A copy may have the child under an identity that this store never knew, if it is from before a restore or from an
     * earlier release. There they are found by their name, and in the latter also by their id.
     */
    private List<Long> playersIn(Path file) {
        List<Long> found = new ArrayList<>();
        try (SqlConnection copy = StoreFile.ofCopy(file).connect()) {
            if (!knowsIdentities(copy)) {
                named().forEach(child -> copy.each(
                        "SELECT id FROM player WHERE id = ? OR folded = ?",
                        row -> row.getLong(1),
                        found::add,
                        child.player(),
                        child.folded()));
                return found.stream()
                        .filter(id -> database.number("SELECT 1 FROM player WHERE id = ?", id)
                                        .isEmpty()
                                || isAnother(copy, id))
                        .toList();
            }
            copy.each(
                    Identities.HOLDERS + " UNION SELECT player FROM erasure",
                    row -> row.getLong(1),
                    found::add,
                    identities().deleted());
            for (Named child : named()) {
                copy.each(
                        "SELECT id, token FROM player JOIN identity ON player = id WHERE folded = ? AND class = ?",
                        row -> Map.entry(row.getLong(1), row.getString(2)),
                        namesake -> found.addAll(
                                database.number("SELECT 1 FROM identity WHERE token = ?", namesake.getValue())
                                                .isEmpty()
                                        ? List.of(namesake.getKey())
                                        : List.of()),
                        child.folded(),
                        child.schoolClass());
            }
        }
        return found;
    }

    /** Returns whether a player of a copy is not the one who has that id here. */
    private boolean isAnother(SqlConnection copy, long id) {
        List<String> names = new ArrayList<>();
        copy.each("SELECT folded FROM player WHERE id = ?", row -> row.getString(1), names::add, id);
        return !database.texts("SELECT folded FROM player WHERE id = ?", id).equals(names);
    }
}
