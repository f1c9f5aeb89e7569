package dev.parlor.benchmarks;

import dev.parlor.store.Database;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Kills Parlor at random moments, and counts what it had acknowledged and the store then lacks. The arguments name the
 * parts to run: terminal, migration, server, worker, restore and deletion. Without any, all run.
 */
public final class Kills {

    private static final int KILLS = Integer.getInteger("kills", 200);
    private static final Pattern ACKNOWLEDGED = Pattern.compile("The word (W\\d+X\\d+) is");
    private static final String COUNTS =
            "SELECT (SELECT integrity_check FROM pragma_integrity_check) || (SELECT count(*) FROM attempt) || ' ' || (SELECT count(*) FROM move) || ' ' || (SELECT group_concat(name) FROM (SELECT name FROM player ORDER BY id))";

    private Kills() {}

    public static void main(String[] args) throws IOException, InterruptedException, SQLException {
        for (String part : args.length > 0
                ? List.of(args)
                : List.of("terminal", "migration", "server", "worker", "restore", "deletion")) {
            try (Product product = new Product()) {
                // The script's first start makes its archive, which a kill would leave to be made again and again.
                Timing.once(new Timing.Timed(product.command(Product.SCRIPT, "list"), "word"));
                Random random = new Random(1);
                switch (part) {
                    case "terminal" -> terminal(product, random);
                    case "migration" -> migration(product, random);
                    case "server" -> new BusyServer(product, random).killServer(KILLS);
                    case "worker" -> new BusyServer(product, random).killWorker(KILLS);
                    case "restore" -> new HomeKills(product, random).restore(KILLS);
                    case "deletion" -> new HomeKills(product, random).delete(KILLS);
                    default -> throw new IllegalArgumentException("There is no part " + part);
                }
            }
        }
    }

    /** Returns the first column of a query on a store that nothing has open. */
    static Set<String> column(Path store, String query) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + store);
                Statement sql = connection.createStatement();
                ResultSet rows = sql.executeQuery(query)) {
            Set<String> values = new HashSet<>();
            while (rows.next()) {
                values.add(rows.getString(1));
            }
            return values;
        }
    }

    private static void terminal(Product product, Random random)
            throws IOException, InterruptedException, SQLException {
        Set<String> acknowledged = new HashSet<>();
        for (int kill = 0; kill < KILLS; kill++) {
            ProcessBuilder command = kill % 4 == 3
                    ? product.command(Product.SCRIPT, "resume")
                    : product.command(Product.SCRIPT, "play", "boggle", "--seed", "1");
            String start = "W" + kill + "X";
            Path input = Files.write(
                    product.home.resolve("input"),
                    IntStream.range(0, 20_000).mapToObj(i -> start + i).toList());
            Path output = product.home.resolve("output");
            Process process = command.redirectInput(input.toFile())
                    .redirectOutput(output.toFile())
                    .start();
            // The moments cover the start and the opening of the store as well as play.
            Thread.sleep(100 + random.nextInt(1100));
            process.destroyForcibly().waitFor();
            ACKNOWLEDGED.matcher(Files.readString(output)).results().forEach(word -> acknowledged.add(word.group(1)));
        }
        int total = acknowledged.size();
        acknowledged.removeAll(column(product.home.resolve("parlor.db"), "SELECT reply FROM attempt"));
        Timing.report("terminal: %d kills, %,d replies acknowledged, %d lost", KILLS, total, acknowledged.size());
    }

    private static void migration(Product product, Random random)
            throws IOException, InterruptedException, SQLException {
        Path old = Files.copy(Product.ROOT.resolve("releases/1.0/home/parlor.db"), product.home.resolve("old.db"));
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + old);
                Statement sql = connection.createStatement()) {
            // With these the migration takes long enough to be hit.
            sql.execute("""
                    WITH RECURSIVE n(i) AS (SELECT 1000 UNION ALL SELECT i + 1 FROM n WHERE i < 100000)
                    INSERT INTO attempt SELECT 1, i, 0, i * 1000, 'q', 'r', 'e', 'right', 1, 0, 1, 1 FROM n""");
        }
        Set<String> whole = column(old, COUNTS);
        Path store = product.home.resolve("parlor.db");
        int caught = 0;
        int damaged = 0;
        for (int kill = 0; kill < KILLS; kill++) {
            Files.copy(old, store, StandardCopyOption.REPLACE_EXISTING);
            Process process = product.command(Product.SCRIPT, "players")
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
            while (process.isAlive() && !Files.exists(product.home.resolve("parlor.db-shm"))) {
                Thread.sleep(1);
            }
            Thread.sleep(random.nextInt(250));
            process.destroyForcibly().waitFor();
            caught += column(store, "PRAGMA user_version").contains("3") ? 1 : 0;
            try (Database again = Database.at(store)) {
                again.run(() -> true);
            }
            damaged += column(store, COUNTS).equals(whole) ? 0 : 1;
        }
        Timing.report(
                "migration: %d kills, %d of them before it was committed; %d stores were not whole",
                KILLS, caught, damaged);
    }
}
