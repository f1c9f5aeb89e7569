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
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What some games folders hold.
 *
 * @param all every game that was found, by id, with the preferred first where several share one
 * @param problems the files that gave no game, or whose game was passed over for another with its id
 */
public record Catalog(List<InstalledGame> all, List<Problem> problems) {
    /** How long a scan waits for one jar before it also starts the next, so that hanging jars are waited for together. */
    private static final Duration HEAD_START = Duration.ofMillis(200);

    /** A file and why it is not in use, in words that follow its name. */
    public record Problem(
            Path file, String reason, @Nullable Throwable cause) {}

    private record Reading(Path file, Path jar, GameJar opened, Guarded<List<GameJar.Offer>> offers) {}

    /**
     * Looks into every jar and source file in the folders; a folder need not exist. Of two games with one id the higher
     * version wins, and then the later folder.
     *
     * @param cache where compiled source files are kept
     */
    public static Catalog scan(List<Path> folders, Path cache) {
        List<Problem> problems = new ArrayList<>();
        List<Path> files = new ArrayList<>();
        for (Path folder : folders) {
            files.addAll(gameFiles(folder, problems));
        }
        return read(files, cache, problems);
    }

    /** Looks into one jar. */
    public static Catalog of(Path jar) {
        return read(List.of(jar), jar, new ArrayList<>());
    }

    /** Returns the games that can be played, by id. */
    public List<InstalledGame> games() {
        Map<String, InstalledGame> preferred = new LinkedHashMap<>();
        for (InstalledGame game : all) {
            preferred.putIfAbsent(game.id(), game);
        }
        return List.copyOf(preferred.values());
    }

    /** Finds a game, or throws an {@link InputException} that suggests the nearest. */
    public InstalledGame game(String id) {
        Optional<InstalledGame> game = find(id);
        if (game.isEmpty()) {
            throw Nearest.unknown(
                    "game", id, games().stream().map(InstalledGame::id).toList());
        }
        return game.get();
    }

    public Optional<InstalledGame> find(String id) {
        for (InstalledGame game : all) {
            if (game.id().equalsIgnoreCase(id)) {
                return Optional.of(game);
            }
        }
        return Optional.empty();
    }

    /**
     * Loads a game. A listing cannot see a missing binding, so where the preferred jar has a rival its wiring is tried
     * first: a broken jar must not hide a working one.
     */
    public LoadedGame load(InstalledGame game, Consumer<GameFailure> passedOver) {
        int next = all.indexOf(game) + 1;
        LoadedGame loaded = game.load();
        if (next == all.size() || !all.get(next).id().equals(game.id())) {
            return loaded;
        }
        try {
            loaded.checkWiring();
            return loaded;
        } catch (GameFailure failure) {
            loaded.close();
            passedOver.accept(failure.in(game.file().getFileName() + " is passed over"));
            return load(all.get(next), passedOver);
        }
    }

    static boolean isSource(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".java");
    }

    static Catalog read(List<Path> files, Path cache, List<Problem> problems) {
        List<Reading> readings = new ArrayList<>();
        for (Path file : files) {
            try {
                Path jar = isSource(file) ? SourceCache.jarFor(file, cache) : file;
                GameJar opened = GameJar.open(jar);
                Reading reading = new Reading(file, jar, opened, opened.offers());
                readings.add(reading);
                reading.offers().endsWithin(HEAD_START);
            } catch (GameFailure failure) {
                problems.add(problem(file, failure));
            }
        }
        List<InstalledGame> found = new ArrayList<>();
        for (Reading reading : readings) {
            try (GameJar opened = reading.opened()) {
                for (GameJar.Offer offer : reading.offers().result(InstalledGame.PATIENCE)) {
                    found.add(0, InstalledGame.of(offer.info(), opened.version(), reading.file(), reading.jar()));
                }
            } catch (GameFailure failure) {
                problems.add(problem(reading.file(), failure));
            }
        }
        // The sort is stable, so of equal versions the one that was found last stays first.
        Collections.sort(found);
        problems.addAll(passedOver(found));
        return new Catalog(List.copyOf(found), List.copyOf(problems));
    }

    private static List<Problem> passedOver(List<InstalledGame> sorted) {
        List<Problem> problems = new ArrayList<>();
        Map<String, InstalledGame> winners = new HashMap<>();
        for (InstalledGame game : sorted) {
            InstalledGame winner = winners.putIfAbsent(game.id(), game);
            if (winner != null) {
                String reason =
                        "passed over: its " + game.id() + " " + game.version().text() + " gives way to "
                                + winner.version().text() + " in " + winner.file();
                problems.add(new Problem(game.file(), reason, null));
            }
        }
        return problems;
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
                if ((name.endsWith(".jar") || isSource(entry)) && !name.startsWith(".")) {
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
