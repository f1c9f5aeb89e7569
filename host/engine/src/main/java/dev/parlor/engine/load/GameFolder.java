package dev.parlor.engine.load;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.parlor.api.InputException;
import dev.parlor.api.Text;
import dev.parlor.engine.text.SafeText;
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
import java.util.function.Consumer;

/**
 * A folder that games are installed in and removed from.
 *
 * @param all every folder that games come from, with this one
 * @param trial throws a {@link GameFailure} for a game that would not start
 */
public record GameFolder(Path folder, List<Path> all, Shelf shelf, Consumer<LoadedGame> trial) {
    /**
     * A file that has left the folder.
     *
     * @param games the ids of all the games that went with it
     * @param kept where a source file is now
     */
    public record Removal(Path file, List<String> games, Optional<Path> kept) {}

    /**
     * Checks a jar or a source file and copies it in, in place of any file with the same games. A source file that has data
     * is installed as a jar that holds both.
     *
     * @param data files or folders for a source file, beyond those that it names itself
     * @param promised sees the games that the file holds, and may throw to refuse them
     * @throws InputException if it would not play, or a {@link NeedsConsent}
     */
    public List<InstalledGame> install(
            Path file, List<Path> data, Set<NeedsConsent.To> consent, Consumer<List<InstalledGame>> promised)
            throws IOException {
        List<InstalledGame> offered = inspect(file, data, consent.contains(NeedsConsent.To.TRUST));
        promised.accept(offered);
        offered.forEach(this::tryOut);
        boolean inPlace = data.isEmpty()
                && Files.exists(folder)
                && Files.isSameFile(folder, requireNonNull(file.toAbsolutePath().getParent()));
        Set<Path> replaced = inPlace ? Set.of() : replacedBy(offered, consent.contains(NeedsConsent.To.REPLACE));
        GameCode code = offered.get(0).code();
        Path installed = inPlace
                ? file
                : copyIn(
                        dataOf(file, data).isEmpty() ? file : code.jar(),
                        offered.get(0).id(),
                        replaced);
        if (code.trusted()) {
            // A match knows only the jar that a source was compiled to.
            shelf.trust(List.of(Shelf.hash(installed), Shelf.hash(jarOf(installed, List.of()))), true);
        }
        return offered;
    }

    /** Returns the games in a file, or throws an {@link InputException} that says why it has none. */
    public List<InstalledGame> inspect(Path file) {
        return inspect(file, List.of(), false);
    }

    /** Throws an {@link InputException} for a game that would not start. */
    public void tryOut(InstalledGame game) {
        try (LoadedGame loaded = game.load()) {
            trial.accept(loaded);
        } catch (GameFailure failure) {
            throw refusal(game.file(), failure);
        }
    }

    /** Returns the names of the files that are installed with a source file. */
    public static Set<String> dataOf(Path file, List<Path> data) throws IOException {
        return Catalog.isSource(file) ? SourceData.of(file, data).files().keySet() : Set.of();
    }

    /** Deletes the files that hold a game, or the broken file with this name, and any trust in them. */
    public List<Removal> uninstall(String idOrFileName) throws IOException {
        Catalog catalog = Catalog.scan(all, shelf);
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
        files.removeIf(file -> !holds(file));
        List<Removal> removals = new ArrayList<>();
        for (Path file : files) {
            List<InstalledGame> games = catalog.all().stream()
                    .filter(game -> game.file().equals(file))
                    .toList();
            removals.add(new Removal(file, games.stream().map(InstalledGame::id).toList(), keepIfSource(file)));
            if (!games.isEmpty()) {
                shelf.trust(List.of(Shelf.hash(file), games.get(0).code().hash()), false);
            }
            Files.delete(file);
            for (InstalledGame game :
                    games.stream().filter(catalog.games()::contains).toList()) {
                AtomicFile.write(signatureOf(game), game.signature().getBytes(UTF_8));
            }
        }
        return removals;
    }

    /** Returns whether a file lies in this folder, and so did not come with the launcher. */
    public boolean holds(Path file) {
        return folder.equals(file.getParent());
    }

    private List<InstalledGame> inspect(Path file, List<Path> data, boolean trust) {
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
            GameCode code = shelf.look(file, jarOf(file, data));
            return JarScanner.of(new GameCode(code.jar(), code.hash(), trust || code.trusted(), code.cache())).stream()
                    .map(game -> game.from(file))
                    .toList();
        } catch (GameFailure failure) {
            throw refusal(file, failure);
        }
    }

    private Path jarOf(Path file, List<Path> data) {
        return Catalog.isSource(file) ? SourceCache.jarFor(file, data, shelf.cache()) : file;
    }

    private Path copyIn(Path file, String id, Set<Path> replaced) throws IOException {
        String extension = Catalog.isSource(file) ? ".java" : ".jar";
        Path target = folder.resolve(id + extension);
        for (int n = 2; Files.exists(target) && !replaced.contains(target); n++) {
            target = folder.resolve(id + "-" + n + extension);
        }
        for (Path older : replaced) {
            keepIfSource(older);
        }
        try (InputStream content = Files.newInputStream(file)) {
            AtomicFile.write(target, content);
        }
        for (Path older : replaced) {
            if (!older.equals(target)) {
                Files.deleteIfExists(older);
            }
        }
        return target;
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

    /** Returns the files that hold none but these games. A higher version that has to stay would hide the new one. */
    private Set<Path> replacedBy(List<InstalledGame> offered, boolean insists) throws IOException {
        Catalog installed = Catalog.scan(all, shelf);
        Set<Path> files = new HashSet<>();
        installed.all().stream().map(InstalledGame::file).filter(this::holds).forEach(files::add);
        installed.all().stream()
                .filter(game -> offered.stream().noneMatch(other -> other.id().equals(game.id())))
                .forEach(game -> files.remove(game.file()));
        for (InstalledGame game : offered) {
            if (!insists
                    && installed.find(game.id()).isEmpty()
                    && Files.exists(signatureOf(game))
                    && !game.continues(Files.readString(signatureOf(game)))) {
                throw new NeedsConsent(NeedsConsent.To.REPLACE, Wording.text("install.wouldInherit", described(game)));
            }
            for (InstalledGame old : installed.all().stream()
                    .filter(other -> other.id().equals(game.id()))
                    .toList()) {
                boolean lower = game.version().compareTo(old.version()) < 0;
                if (lower && !files.contains(old.file())) {
                    throw new BadInput(
                            "install.hidden", game.id(), old.version().text(), old.file());
                }
                // One that is passed over already has had its say.
                if (!insists
                        && old.file().equals(installed.game(game.id()).file())
                        && (lower || !game.continues(old.signature()))) {
                    throw new NeedsConsent(
                            NeedsConsent.To.REPLACE,
                            Wording.text("install.wouldReplace", described(game), described(old)));
                }
            }
        }
        return files;
    }

    /** The records of a game that was removed stay under its id, so this file says whose they are. */
    private Path signatureOf(InstalledGame game) {
        return folder.resolveSibling("removed").resolve(game.id() + ".author");
    }

    private static Text described(InstalledGame game) {
        String author = game.maker().author();
        return Wording.text(
                "install.described",
                SafeText.quote(game.rootTitle()),
                game.version().text(),
                author.isEmpty() ? Wording.text("install.nobody") : author);
    }

    private static InputException refusal(Path file, GameFailure failure) {
        Text reason = Wording.text(
                "jar.unusable",
                file.getFileName(),
                CompileErrors.behind(failure).isPresent() ? Wording.text("source.seeErrors") : failure.text());
        InputException refusal = failure.kind() == GameFailure.Kind.FORBIDDEN
                ? new NeedsConsent(NeedsConsent.To.TRUST, reason)
                : new BadInput(reason);
        refusal.initCause(failure);
        return refusal;
    }
}
