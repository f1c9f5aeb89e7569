package dev.parlor.engine.load;

import static java.util.Objects.requireNonNull;

import dev.parlor.api.InputException;
import dev.parlor.api.Text;
import dev.parlor.wording.BadInput;
import dev.parlor.wording.Wording;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** A folder that games are installed in and removed from. */
public record GameFolder(Path folder, Path cache) {
    /**
     * A file that has left the folder.
     *
     * @param games the ids of all the games that went with it
     * @param kept where a source file is now
     */
    public record Removal(Path file, List<String> games, Optional<Path> kept) {}

    /**
     * Checks a jar or a source file and copies it in, in place of any file with the same games in no higher version. A
     * source file that has data is installed as a jar that holds both.
     *
     * @param data files or folders for a source file, beyond those that it names itself
     * @throws InputException if it would not play
     */
    public List<InstalledGame> install(Path file, List<Path> data) throws IOException {
        List<InstalledGame> offered = inspect(file, data);
        for (InstalledGame game : offered) {
            try (LoadedGame loaded = game.load()) {
                loaded.checkWiring();
            } catch (GameFailure failure) {
                throw refusal(file, failure);
            }
        }
        if (data.isEmpty()
                && Files.exists(folder)
                && Files.isSameFile(folder, requireNonNull(file.toAbsolutePath().getParent()))) {
            return offered;
        }
        Set<Path> replaced = outdatedBy(offered);
        Path copied = dataOf(file, data).isEmpty() ? file : offered.get(0).jar();
        String extension = Catalog.isSource(copied) ? ".java" : ".jar";
        Path target = folder.resolve(offered.get(0).id() + extension);
        for (int n = 2; Files.exists(target) && !replaced.contains(target); n++) {
            target = folder.resolve(offered.get(0).id() + "-" + n + extension);
        }
        for (Path older : replaced) {
            keepIfSource(older);
        }
        try (InputStream content = Files.newInputStream(copied)) {
            AtomicFile.write(target, content);
        }
        replaced.remove(target);
        for (Path older : replaced) {
            Files.deleteIfExists(older);
        }
        return offered;
    }

    /** Returns the games in a file, or throws an {@link InputException} that says why it has none. */
    public List<InstalledGame> inspect(Path file) {
        return inspect(file, List.of());
    }

    /** Returns the names of the files that are installed with a source file. */
    public static Set<String> dataOf(Path file, List<Path> data) throws IOException {
        return Catalog.isSource(file) ? SourceData.of(file, data).files().keySet() : Set.of();
    }

    private List<InstalledGame> inspect(Path file, List<Path> data) {
        if (!Files.isRegularFile(file)) {
            throw new BadInput("jar.missing", file);
        }
        for (Path each : data) {
            if (!Catalog.isSource(file)) {
                throw new BadInput("install.dataForJar");
            }
            if (!Files.exists(each)) {
                throw new BadInput("file.missing", "'" + each + "'");
            }
        }
        try {
            Catalog catalog = Catalog.of(data.isEmpty() ? file : SourceCache.jarFor(file, data, cache), cache);
            if (!catalog.problems().isEmpty()) {
                throw catalog.problems().get(0).failure();
            }
            return catalog.games();
        } catch (GameFailure failure) {
            throw refusal(file, failure);
        }
    }

    /** Deletes the files that hold a game, or the broken file with this name. */
    public List<Removal> uninstall(String idOrFileName) throws IOException {
        Catalog catalog = Catalog.scan(List.of(folder), cache);
        Set<Path> files = new TreeSet<>();
        for (InstalledGame game : catalog.all()) {
            if (game.id().equalsIgnoreCase(idOrFileName)) {
                files.add(game.file());
            }
        }
        for (Catalog.Problem problem : catalog.problems()) {
            if (problem.file().endsWith(idOrFileName) && Files.isRegularFile(problem.file())) {
                files.add(problem.file());
            }
        }
        List<Removal> removals = new ArrayList<>();
        for (Path file : files) {
            List<String> games = catalog.all().stream()
                    .filter(game -> game.file().equals(file))
                    .map(InstalledGame::id)
                    .toList();
            removals.add(new Removal(file, games, keepIfSource(file)));
            Files.delete(file);
        }
        return removals;
    }

    /** A source file may have been written here, and so have no other copy. */
    private Optional<Path> keepIfSource(Path file) throws IOException {
        if (!Catalog.isSource(file)) {
            return Optional.empty();
        }
        Path copy = folder.resolveSibling("removed").resolve(file.getFileName());
        String stem = String.valueOf(file.getFileName()).replaceFirst("\\.\\w+$", "");
        for (int n = 2; Files.exists(copy) && Files.mismatch(copy, file) >= 0; n++) {
            copy = copy.resolveSibling(stem + "-" + n + ".java");
        }
        try (InputStream content = Files.newInputStream(file)) {
            AtomicFile.write(copy, content);
        }
        return Optional.of(copy);
    }

    private Set<Path> outdatedBy(List<InstalledGame> offered) {
        List<InstalledGame> games = Catalog.scan(List.of(folder), cache).all();
        Set<Path> files = new HashSet<>();
        games.forEach(game -> files.add(game.file()));
        games.stream()
                .filter(game -> offered.stream()
                        .noneMatch(other ->
                                other.id().equals(game.id()) && other.version().compareTo(game.version()) >= 0))
                .forEach(game -> files.remove(game.file()));
        return files;
    }

    private static InputException refusal(Path file, GameFailure failure) {
        Text reason = CompileErrors.behind(failure).isPresent() ? Wording.text("source.seeErrors") : failure.text();
        InputException refusal = new BadInput("jar.unusable", file.getFileName(), reason);
        refusal.initCause(failure);
        return refusal;
    }
}
