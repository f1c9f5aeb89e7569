package dev.parlor.store;

import dev.parlor.engine.match.OptionValue;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Map;

/** The options of a match, a room or an assignment, in a table with a column for their owner. */
record StoredOptions(Database database, String table, String owner) {

    void put(long id, Map<String, OptionValue> options) {
        options.forEach((name, given) -> database.update(
                "INSERT INTO " + table + " VALUES (?, ?, ?, ?, ?)",
                id,
                name,
                given.text(),
                given.isFile() ? keep(given) : null,
                given.asRead().map(this::keep).orElse(null)));
    }

    void replace(long id, Map<String, OptionValue> options) {
        database.write(() -> {
            database.update("DELETE FROM " + table + " WHERE " + owner + " = ?", id);
            put(id, options);
        });
    }

    Map<String, OptionValue> get(long id) {
        return database.map(
                "SELECT name, text, file, as_read FROM " + table + " WHERE " + owner + " = ?",
                row -> Map.entry(row.getString(1), given(row)),
                id);
    }

    /** Most uses of a file need only its hash. */
    static OptionValue file(Database database, String name, String hash) {
        return OptionValue.lazy(name, hash, () -> new StoredFiles(database).content(hash));
    }

    private OptionValue given(ResultSet row) throws SQLException {
        String text = row.getString("text");
        OptionValue given =
                row.getString("file") == null ? OptionValue.text(text) : file(database, text, row.getString("file"));
        return row.getString("as_read") == null
                ? given
                : given.withAsRead(file(database, text, row.getString("as_read")));
    }

    private String keep(OptionValue file) {
        return new StoredFiles(database).keep(file.hash(), file::bytes);
    }
}
