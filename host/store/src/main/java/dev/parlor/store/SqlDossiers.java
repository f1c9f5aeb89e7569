package dev.parlor.store;

import static java.util.Objects.requireNonNullElse;

import dev.parlor.core.players.Pupil;
import dev.parlor.school.classes.Dossiers;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Goes by the schema, so that a new table about players or seats is exported without being listed here. */
record SqlDossiers(Database database) implements Dossiers.Store {
    private static final List<String> SECRETS = List.of("password", "card", "token");
    private static final String SEATS =
            "SELECT match, seat FROM seat WHERE player = ?1 UNION SELECT match, 0 FROM sitting WHERE player = ?1";

    @Override
    public Map<String, List<List<Object>>> tables(Pupil pupil) {
        Map<String, List<List<Object>>> tables = new LinkedHashMap<>();
        for (String table : database.texts("SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name")) {
            List<String> columns = database.texts("SELECT name FROM pragma_table_info(?)", table).stream()
                    .filter(column -> !SECRETS.contains(column))
                    .toList();
            List<List<Object>> rows = new ArrayList<>(List.of(List.copyOf(columns)));
            theirs(table, columns)
                    .ifPresent(condition -> database.each(
                            "SELECT \"%s\" FROM %s WHERE %s"
                                    .formatted(String.join("\", \"", columns), table, condition),
                            row -> cells(row, columns.size()),
                            rows::add,
                            pupil.id()));
            if (rows.size() > 1) {
                tables.put(table, rows);
            }
        }
        return tables;
    }

    private static Optional<String> theirs(String table, List<String> columns) {
        String matches = "(SELECT match FROM (" + SEATS + "))";
        return Optional.ofNullable(
                switch (table) {
                    case "player" -> "id = ?1";
                    case "class" -> "id = (SELECT class FROM player WHERE id = ?1)";
                    case "match" -> "id IN " + matches;
                    case "assignment" ->
                        "id IN (SELECT assignment FROM assignee WHERE player = ?1 UNION SELECT CAST(occasion AS INTEGER) FROM match WHERE origin IN ('ASSIGNMENT', 'TEST') AND id IN "
                                + matches + ")";
                    case "trail" ->
                        "EXISTS (SELECT 1 FROM json_each('[\"pupil=\", \"pupils/\", \"into=\"]') WHERE what || ' ' GLOB '*' || value || ?1 || '[^0-9]*')";
                    case "setting" -> "match IN " + matches;
                    // A move of 1.0 names no seat, and is theirs for certain only where they played alone.
                    case "move" ->
                        "match IN " + matches + " AND ((match, seat) IN (" + SEATS
                                + ") OR (SELECT count(*) FROM seat AS any WHERE any.match = move.match) = 1)";
                    default ->
                        columns.containsAll(List.of("match", "seat"))
                                ? "(match, seat) IN (" + SEATS + ")"
                                : columns.contains("player") ? "player = ?1" : null;
                });
    }

    private static List<Object> cells(ResultSet row, int count) throws SQLException {
        List<Object> cells = new ArrayList<>();
        for (int column = 1; column <= count; column++) {
            cells.add(requireNonNullElse(row.getObject(column), ""));
        }
        return cells;
    }
}
