package dev.parlor.engine.load;

import dev.parlor.api.InputException;
import dev.parlor.engine.text.Nearest;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What some games folders hold.
 *
 * @param games the games that can be played, by id
 * @param problems the files that gave no game, or whose game was passed over for another with its id
 */
public record Catalog(List<InstalledGame> games, List<Problem> problems) {
    /** How long a scan waits for one jar before it also starts the next, so that hanging jars are waited for together. */
    private static final Duration HEAD_START = Duration.ofMillis(200);

    /** A file and why it is not in use, in words that follow its name. */
    public record Problem(
            Path file, String reason, @Nullable Throwable cause) {}

    /**
     * Looks into every jar in the folders; a folder need not exist. Of two games with one id the higher version wins,
     * and then the later folder.
     */
    public static Catalog scan(List<Path> folders) {
        List<Problem> problems = new ArrayList<>();
        List<Path> files = new ArrayList<>();
        for (Path folder : folders) {
            files.addAll(gameFiles(folder, problems));
        }
        return read(files, problems);
    }

    /** Finds a game, or throws an {@link InputException} that suggests the nearest. */
    public InstalledGame game(String id) {
        return find(id).orElseThrow(() -> Nearest.unknown(
                "game", id, games.stream().map(InstalledGame::id).toList()));
    }

    public Optional<InstalledGame> find(String id) {
        for (InstalledGame game : games) {
            if (game.id().equalsIgnoreCase(id)) {
                return Optional.of(game);
            }
        }
        return Optional.empty();
    }

    private record Reading(Path file, GameJar jar, Guarded<List<GameJar.Offer>> offers) {}

    private static Catalog read(List<Path> files, List<Problem> problems) {
        List<Reading> readings = new ArrayList<>();
        for (Path file : files) {
            try {
                GameJar jar = GameJar.open(file);
                Reading reading = new Reading(file, jar, jar.offers());
                readings.add(reading);
                reading.offers().endsWithin(HEAD_START);
            } catch (GameFailure failure) {
                problems.add(problem(file, failure));
            }
        }
        SortedMap<String, InstalledGame> games = new TreeMap<>();
        for (Reading reading : readings) {
            try (GameJar jar = reading.jar()) {
                for (GameJar.Offer offer : reading.offers().result(InstalledGame.PATIENCE)) {
                    add(InstalledGame.of(offer.info(), jar.version(), reading.file(), reading.file()), games, problems);
                }
            } catch (GameFailure failure) {
                problems.add(problem(reading.file(), failure));
            }
        }
        return new Catalog(List.copyOf(games.values()), List.copyOf(problems));
    }

    private static void add(InstalledGame game, Map<String, InstalledGame> games, List<Problem> problems) {
        InstalledGame rival = games.putIfAbsent(game.id(), game);
        if (rival != null) {
            boolean wins = game.version().compareTo(rival.version()) >= 0;
            InstalledGame winner = wins ? game : rival;
            InstalledGame loser = wins ? rival : game;
            games.put(game.id(), winner);
            String reason =
                    "passed over: its " + loser.id() + " " + loser.version().text() + " gives way to "
                            + winner.version().text() + " in " + winner.file();
            problems.add(new Problem(loser.file(), reason, null));
        }
    }

    private static Problem problem(Path file, GameFailure failure) {
        return new Problem(file, String.valueOf(failure.getMessage()), failure.getCause());
    }

    private static List<Path> gameFiles(Path folder, List<Problem> problems) {
        List<Path> files = new ArrayList<>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
            for (Path entry : entries) {
                // Hidden files are copies in progress, or the twins that macOS leaves on other disks.
                String name = entry.getFileName().toString().toLowerCase(Locale.ROOT);
                if (name.endsWith(".jar") && !name.startsWith(".")) {
                    files.add(entry);
                }
            }
        } catch (IOException e) {
            if (Files.exists(folder)) {
                problems.add(new Problem(folder, "the folder cannot be read", e));
            }
        }
        Collections.sort(files);
        return files;
    }
}
