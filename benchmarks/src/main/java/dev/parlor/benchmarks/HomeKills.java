package dev.parlor.benchmarks;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.toSet;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** Kills the commands that change several files of a home, and looks at what the next launcher makes of it. */
record HomeKills(Product product, Random random) {
    private static final String ANSWERS =
            "SELECT name || ' ' || count(*) FROM attempt JOIN seat USING (match, seat) WHERE player IS NOT NULL GROUP BY name";

    /** Restores the homes of two releases over each other. Each time, the home must be wholly one of them. */
    void restore(int kills) throws IOException, InterruptedException, SQLException {
        List<String> backups = new ArrayList<>();
        List<Set<String>> wholes = new ArrayList<>();
        try (Product elsewhere = new Product()) {
            for (String release : List.of("1.0", "1.1")) {
                reset(release);
                backups.add(elsewhere.home.resolve(release + ".zip").toString());
                run("backup", backups.get(wholes.size()));
                wholes.add(contents());
            }
            double millis = run("restore", backups.get(0));
            int now = 0;
            int done = 0;
            int mixed = 0;
            for (int kill = 0; kill < kills; kill++) {
                kill(millis, "restore", backups.get(1 - now));
                int after = wholes.indexOf(contents());
                mixed += after < 0 ? 1 : 0;
                done += after == 1 - now ? 1 : 0;
                now = Math.max(0, after);
            }
            Timing.report(
                    "restore: %d kills, %d of them after it was decided; %d homes were not whole", kills, done, mixed);
        }
    }

    /** Deletes a pupil. She must then be all there or in no file, and everyone else must keep their answers. */
    void delete(int kills) throws IOException, InterruptedException, SQLException {
        reset("1.1");
        Set<String> before = contents();
        Set<String> without =
                before.stream().filter(each -> !each.startsWith("Ana ")).collect(toSet());
        double millis = run("players", "delete", "Ana");
        int done = 0;
        int mixed = 0;
        for (int kill = 0; kill < kills; kill++) {
            reset("1.1");
            kill(millis, "players", "delete", "Ana");
            Set<String> after = contents();
            boolean gone = after.equals(without) && !anyFileHolds("Ana");
            done += gone ? 1 : 0;
            mixed += gone || after.equals(before) ? 0 : 1;
        }
        Timing.report(
                "deletion: %d kills, %d of them after it was decided; %d were left half done", kills, done, mixed);
    }

    private void reset(String release) throws IOException, InterruptedException {
        FileUtils.cleanDirectory(product.home.toFile());
        FileUtils.copyDirectory(
                Product.ROOT.resolve("releases/" + release + "/home").toFile(), product.home.toFile());
        run("players");
    }

    /** Returns who has how many answers, and the games, once another launcher has run. */
    private Set<String> contents() throws IOException, InterruptedException, SQLException {
        run("players");
        Set<String> contents = Kills.column(product.home.resolve("parlor.db"), ANSWERS);
        try (Stream<Path> games = Files.list(product.home.resolve("games"))) {
            games.forEach(game ->
                    contents.add(game.getFileName() + " " + game.toFile().length()));
        }
        return contents;
    }

    private boolean anyFileHolds(String name) throws IOException {
        for (File file : FileUtils.listFiles(product.home.toFile(), null, true)) {
            if (!file.getName().endsWith(".jar")
                    && !file.getName().startsWith("sqlite-")
                    && Files.readString(file.toPath(), ISO_8859_1).contains(name)) {
                return true;
            }
        }
        return false;
    }

    /** The first half of a command's time goes on starting. */
    private void kill(double wholeMillis, String... words) throws IOException, InterruptedException {
        Process process = start(words);
        Thread.sleep((long) (wholeMillis * random.nextDouble(0.5, 1)));
        process.destroyForcibly().waitFor();
    }

    /** Returns how many milliseconds it took. */
    private double run(String... words) throws IOException, InterruptedException {
        long start = System.nanoTime();
        if (start(words).waitFor() != 0) {
            throw new IOException(List.of(words) + " failed");
        }
        return (System.nanoTime() - start) / 1e6;
    }

    private Process start(String... words) throws IOException {
        return product.command(Product.SCRIPT, words)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
    }
}
