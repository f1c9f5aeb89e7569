package dev.parlor.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;

/** Fills a home with years of a school of 600 pupils, as {@code year.sql} describes them. */
final class SchoolYears {
    private SchoolYears() {}

    static void fill(Product product, int years) throws IOException, SQLException {
        try (Served server = new Served(product)) {
            enrol(server.teacher());
        }
        try (InputStream script = requireNonNull(SchoolYears.class.getResourceAsStream("year.sql"));
                Connection connection = connect(product);
                Statement sql = connection.createStatement()) {
            sql.executeUpdate(
                    "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -1000000; PRAGMA temp_store = MEMORY");
            // An index is built much faster afterwards than row by row.
            Map<String, String> indexes = new LinkedHashMap<>();
            try (ResultSet rows =
                    sql.executeQuery("SELECT name, sql FROM sqlite_schema WHERE type = 'index' AND sql IS NOT NULL")) {
                while (rows.next()) {
                    indexes.put("DROP INDEX " + rows.getString(1), rows.getString(2));
                }
            }
            sql.executeUpdate(String.join(
                    ";",
                    "BEGIN",
                    String.join(";", indexes.keySet()),
                    "CREATE TEMP TABLE span AS SELECT " + years + " AS years",
                    new String(script.readAllBytes(), UTF_8),
                    String.join(";", indexes.values()),
                    "COMMIT"));
            sql.execute("PRAGMA journal_mode = WAL");
            try (ResultSet count = sql.executeQuery(
                    "SELECT (SELECT count(*) FROM match), (SELECT count(*) FROM attempt), count(*) FROM league WHERE daily = ''")) {
                count.next();
                Timing.report(
                        "%,d matches, %,d attempts, %,d score tables",
                        count.getLong(1), count.getLong(2), count.getLong(3));
            }
        }
    }

    /** Puts every pupil in no class, as a home from 1.0 has them. */
    static void dissolveClasses(Product product) throws SQLException {
        try (Connection connection = connect(product);
                Statement sql = connection.createStatement()) {
            sql.executeUpdate(
                    "PRAGMA cache_size = -1000000; UPDATE player SET name = name || id, folded = folded || id, class = 0 WHERE class <> 0");
        }
    }

    static long count(Product product, String rows) throws SQLException {
        try (Connection connection = connect(product);
                Statement sql = connection.createStatement();
                ResultSet count = sql.executeQuery("SELECT count(*) FROM " + rows)) {
            count.next();
            return count.getLong(1);
        }
    }

    private static Connection connect(Product product) throws SQLException {
        return DriverManager.getConnection("jdbc:sqlite:" + product.home.resolve("parlor.db"));
    }

    private static void enrol(Tablet teacher) throws IOException {
        for (int number = 1; number <= 40; number++) {
            if (number <= 20) {
                teacher.post("/teacher/register", "name=Class" + number + "&pasted=" + lines(30, "Child@"));
            }
            teacher.post("/teacher/list", "name=Week" + number + "&pasted=" + lines(20, "clue" + number + "@%09word@"));
            teacher.get("/teacher/print/word/study?set=" + number);
        }
    }

    /** Puts two letters of its own in place of each line's @. */
    private static String lines(int count, String line) {
        return IntStream.range(0, count)
                .mapToObj(at -> line.replace("@", "" + (char) ('a' + at / 26) + (char) ('a' + at % 26)))
                .collect(joining("%0A"));
    }
}
