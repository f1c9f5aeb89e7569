package dev.parlor.engine.load;

import static java.util.Objects.requireNonNullElse;

import dev.parlor.api.InputException;
import dev.parlor.api.Text;
import dev.parlor.engine.text.SafeText;
import dev.parlor.engine.text.Suggestions;
import dev.parlor.wording.Wording;
import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/**
 * What some games folders hold.
 *
 * @param all every game that was found, by id, with the preferred first where several share one
 * @param problems the files that gave no game, or whose game was passed over for another with its id
 */
public record Catalog(List<InstalledGame> all, List<Problem> problems) {

    /** A file and why it is not in use, in words that follow its name. */
    public record Problem(Path file, GameFailure failure) {
        /** Returns whether only trust would let it run. */
        public boolean isForbidden() {
            return failure.kind() == GameFailure.Kind.FORBIDDEN;
        }

        public Text reason() {
            return failure.text();
        }

        /** Returns the reason for a terminal, with the command that is the way out. */
        public Text reasonWithCommand() {
            return isForbidden()
                    ? Wording.text("install.say.TRUST", reason(), SafeText.argument(file.toString()))
                    : reason();
        }
    }

    /**
     * Looks into every jar and source file in the folders; a folder need not exist, and may be one game's file instead. Of two games with one id the higher
     * version wins, and then the later folder.
     * @param shelf where a copy of each is kept, to run from
     */
    public static Catalog scan(List<Path> folders, Shelf shelf) {
        return scan(folders, shelf, JarScanner.HERE);
    }

    /** As {@link #scan(List, Shelf)}, without running some jars in this process. */
    public static Catalog scan(List<Path> folders, Shelf shelf, JarScanner.Elsewhere elsewhere) {
        List<Problem> problems = new ArrayList<>();
        Set<Path> files = new LinkedHashSet<>();
        for (Path folder : folders) {
            files.addAll(
                    isGameFile(folder) && !Files.isDirectory(folder) ? List.of(folder) : gameFiles(folder, problems));
        }
        ListingCache listings = new ListingCache(shelf);
        JarScanner scanner = new JarScanner(elsewhere);
        Map<Path, Supplier<List<InstalledGame>>> asked = new LinkedHashMap<>();
        for (Path file : files) {
            try {
                asked.put(
                        file,
                        listings.ask(
                                file,
                                isSource(file) ? SourceCache.jarFor(file, List.of(), shelf.cache()) : file,
                                scanner));
            } catch (GameFailure failure) {
                problems.add(new Problem(file, failure));
            }
        }
        List<InstalledGame> found = new ArrayList<>();
        for (Map.Entry<Path, Supplier<List<InstalledGame>>> file : asked.entrySet()) {
            try {
                found.addAll(0, from(file.getKey(), file.getValue().get()));
            } catch (GameFailure failure) {
                problems.add(new Problem(file.getKey(), failure));
            }
        }
        listings.save();
        return rank(found, problems);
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
            throw Suggestions.unknown(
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

    /** Finds the file that the seal has refused, if it has the name that installing gives to this game. */
    public Optional<Problem> forbidden(String id) {
        for (Problem problem : problems) {
            if (problem.isForbidden()
                    && String.valueOf(problem.file().getFileName())
                            .replaceFirst("(-[\\d.]+)?\\.\\w+$", "")
                            .equalsIgnoreCase(id)) {
                return Optional.of(problem);
            }
        }
        return Optional.empty();
    }

    /** Returns whether a file is named as a game's is. */
    public static boolean isGameFile(Path file) {
        return isSource(file) || file.toString().toLowerCase(Locale.ROOT).endsWith(".jar");
    }

    /** Returns texts that change whenever a scan of these folders might find something else. */
    public static Set<String> editions(List<Path> folders, Shelf shelf) {
        Set<String> editions = new HashSet<>(Set.of(InstalledGame.edition(shelf.trustFile())));
        for (Path folder : folders) {
            for (File file : requireNonNullElse(folder.toFile().listFiles(), new File[] {folder.toFile()})) {
                editions.add(InstalledGame.edition(file.toPath()));
            }
            try {
                if (isSource(folder)) {
                    editions.add(SourceData.of(folder, List.of()).edition());
                }
            } catch (IOException | GameFailure e) {
                editions.add(e.toString());
            }
        }
        return editions;
    }

    public static boolean isSource(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".java");
    }

    private static List<InstalledGame> from(Path file, List<InstalledGame> games) {
        List<InstalledGame> made = new ArrayList<>();
        for (InstalledGame game : games) {
            made.add(game.from(file));
        }
        return made;
    }

    private static Catalog rank(List<InstalledGame> found, List<Problem> problems) {
        // The sort is stable, so of equal versions the one that was found last stays first.
        Collections.sort(found);
        Map<String, InstalledGame> winners = new HashMap<>();
        for (InstalledGame game : found) {
            InstalledGame winner = winners.putIfAbsent(game.id(), game);
            if (winner != null) {
                Text reason = Wording.text(
                        "jar.passedOver",
                        game.id(),
                        game.version().text(),
                        winner.version().text(),
                        winner.file());
                problems.add(new Problem(game.file(), new GameFailure(reason)));
            }
        }
        return new Catalog(List.copyOf(found), List.copyOf(problems));
    }

    private static List<Path> gameFiles(Path folder, List<Problem> problems) {
        List<Path> files = new ArrayList<>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
            for (Path entry : entries) {
                // Hidden files are copies in progress, or the twins that macOS leaves on other disks.
                if (isGameFile(entry) && !entry.getFileName().toString().startsWith(".")) {
                    files.add(entry);
                }
            }
        } catch (IOException e) {
            if (Files.exists(folder)) {
                problems.add(new Problem(folder, new GameFailure(Wording.text("jar.folderUnreadable"), e)));
            }
        }
        Collections.sort(files);
        return files;
    }
}
