package dev.parlor.engine.runtime;

import dev.parlor.engine.load.Catalog;
import dev.parlor.engine.load.GameCode;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.load.JarScanner;
import dev.parlor.engine.load.LoadedGame;
import dev.parlor.engine.load.Shelf;
import dev.parlor.engine.match.OptionValue;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/** Runs the games of some folders in this process. Each is loaded once, and again when its jar is replaced. */
public final class LocalRuntime implements GameRuntime {

    private final List<Path> folders;
    private final Shelf shelf;
    private final Map<GameCode, List<InstalledGame>> earlier = new ConcurrentHashMap<>();
    private final Map<String, LoadedGame> loaded = new ConcurrentHashMap<>();
    private final JarScanner.Elsewhere elsewhere;
    private final ModesOnFiles onFiles = new ModesOnFiles();
    private final ReentrantLock scanning = new ReentrantLock();
    private volatile @Nullable Catalog catalog;
    private Set<String> scanned = Set.of();

    /** Of two games with one id and version, the one in the later folder wins. */
    public LocalRuntime(List<Path> folders, Shelf shelf) {
        this(folders, shelf, JarScanner.HERE);
    }

    /** As {@link #LocalRuntime(List, Shelf)}, where some jars are listed without running here. */
    public LocalRuntime(List<Path> folders, Shelf shelf, JarScanner.Elsewhere elsewhere) {
        this.elsewhere = elsewhere;
        this.folders = List.copyOf(folders);
        this.shelf = shelf;
    }

    /** Scans only when a folder has changed. A new jar may take seconds, so others get the old catalog meanwhile. */
    @Override
    public Catalog catalog() {
        Catalog known = catalog;
        if (known == null) {
            scanning.lock();
        } else if (!scanning.tryLock()) {
            return known;
        }
        try {
            return scan();
        } finally {
            scanning.unlock();
        }
    }

    private Catalog scan() {
        Catalog latest = catalog;
        Set<String> files = Catalog.editions(folders, shelf);
        if (latest == null || !files.equals(scanned) || hasLostCopy(latest)) {
            scanned = files;
            catalog = latest = Catalog.scan(folders, shelf, elsewhere);
            unloadAllBut(latest);
        }
        return latest;
    }

    /** Another launcher on this home may have collected it. */
    private static boolean hasLostCopy(Catalog known) {
        for (InstalledGame game : known.all()) {
            if (!game.code().jar().toFile().exists()) {
                return true;
            }
        }
        return false;
    }

    /** A match under way keeps the game that it has, which is unloaded once nothing refers to it. */
    private void unloadAllBut(Catalog latest) {
        Set<String> editions = new HashSet<>();
        for (InstalledGame game : loaded.isEmpty() ? List.<InstalledGame>of() : latest.all()) {
            editions.add(game.edition());
        }
        if (loaded.keySet().retainAll(editions)) {
            onFiles.clear();
        }
    }

    @Override
    public Optional<InstalledGame> edition(String id, String hash) {
        return shelf.find(hash).stream()
                .flatMap(code -> earlier
                        .computeIfAbsent(
                                code, any -> elsewhere.games(code.jar(), code).orElseGet(() -> JarScanner.of(code)))
                        .stream())
                .filter(game -> game.id().equals(id))
                .findFirst();
    }

    @Override
    public boolean keeps(String hash) {
        return shelf.find(hash).isPresent();
    }

    @Override
    public void collect(Set<String> needed) {
        scanning.lock();
        try {
            Catalog latest = scan();
            Set<String> hashes = new HashSet<>(needed);
            latest.all().forEach(game -> hashes.add(game.code().hash()));
            if (earlier.keySet().removeIf(code -> !hashes.contains(code.hash()))) {
                unloadAllBut(latest);
            }
            shelf.keepOnly(hashes);
        } finally {
            scanning.unlock();
        }
    }

    @Override
    public void checkWiring(InstalledGame game) {
        load(game).checkWiring();
    }

    @Override
    public PreparedMode prepare(InstalledGame game, String mode, Map<String, OptionValue> options) {
        return onFiles.get(game, mode, options, () -> LocalMode.of(game, load(game), mode, options));
    }

    private LoadedGame load(InstalledGame game) {
        return loaded.computeIfAbsent(game.edition(), edition -> game.load());
    }
}
