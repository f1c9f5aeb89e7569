package dev.parlor.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** How much slower the launcher is with 1,000,000 attempts stored than with none. */
public final class BigStore {
    private static final int MATCHES = 166_667;
    private static final int PLAYERS = 30;

    private BigStore() {}

    public static void main(String[] args) throws IOException, InterruptedException, SQLException {
        try (Product empty = new Product();
                Product full = new Product()) {
            Path replies = Files.writeString(full.home.resolve("replies"), "1\n".repeat(8));
            full.command("play", "math")
                    .redirectInput(replies.toFile())
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start()
                    .waitFor();
            Timing.report("Attempts stored: %d", multiply(full.home.resolve("parlor.db")));
            compare(empty, full, "\n", "scores");
            compare(empty, full, "\n", "history", "--limit", "20");
            compare(empty, full, "]", "history", "--json", "--limit", "1000");
            compare(empty, full, "limit: ", "play", "math");
        }
    }

    private static void compare(Product empty, Product full, String until, String... command)
            throws IOException, InterruptedException {
        double[] millis = Timing.medians(
                new Timing.Timed(empty.command(command), until), new Timing.Timed(full.command(command), until));
        Timing.report(
                "%s: %.0f ms empty, %.0f ms full: %.2f times",
                String.join(" ", command), millis[0], millis[1], millis[1] / millis[0]);
    }

    /** Copies the one real match, with all its rows, among a class of players. Returns the number of attempts. */
    private static long multiply(Path file) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + file);
                Statement sql = connection.createStatement()) {
            connection.setAutoCommit(false);
            sql.execute(
                    "CREATE TEMP TABLE n AS WITH RECURSIVE c(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM c WHERE i < "
                            + MATCHES + ") SELECT i FROM c");
            sql.execute(
                    "INSERT INTO player (id, name, folded) SELECT i, 'p' || i, 'p' || i FROM n WHERE i <= " + PLAYERS);
            Map<String, String> varied = Map.of(
                    "id", "i", "match", "i", "seed_played", "i", "player", "1 + i % " + PLAYERS, "score", "i % 7");
            for (String table : List.of("match", "seat", "setting", "move", "transcript", "attempt", "ranking")) {
                StringJoiner columns = new StringJoiner(", ");
                try (ResultSet names = sql.executeQuery("SELECT name FROM pragma_table_info('" + table + "')")) {
                    while (names.next()) {
                        columns.add(varied.getOrDefault(names.getString(1), names.getString(1)));
                    }
                }
                sql.execute("INSERT INTO " + table + " SELECT " + columns + " FROM n CROSS JOIN " + table);
            }
            connection.commit();
            try (ResultSet count = sql.executeQuery("SELECT count(*) FROM attempt")) {
                count.next();
                return count.getLong(1);
            }
        }
    }
}
