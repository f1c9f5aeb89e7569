package dev.parlor.launcher.web;

import static java.util.Objects.requireNonNullElse;

import dev.parlor.engine.load.Catalog;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.load.LoadedGame;
import dev.parlor.launcher.home.Home;
import dev.parlor.launcher.home.Log;
import java.io.File;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The installed games, each loaded once for all its matches, and again when its jar is replaced. */
final class Shelf {
    private final Home home;
    private final Map<String, LoadedGame> loaded = new HashMap<>();
    private List<String> files = List.of("not looked at yet");
    private Catalog catalog = new Catalog(List.of(), List.of());

    Shelf(Home home) {
        this.home = home;
    }

    /** Scans only when a folder has changed, since each scan waits for any jar that hangs. */
    synchronized Catalog catalog() {
        List<String> now = home.gameFolders().stream()
                .flatMap(folder -> Stream.of(requireNonNullElse(folder.toFile().listFiles(), new File[0])))
                .map(file -> file + ":" + file.lastModified() + ":" + file.length())
                .toList();
        if (!now.equals(files)) {
            files = now;
            catalog = Catalog.scan(home.gameFolders(), home.cache());
            // A match under way keeps the game that it has, which is unloaded once nothing refers to it.
            loaded.keySet()
                    .retainAll(
                            catalog.games().stream().map(InstalledGame::edition).toList());
        }
        return catalog;
    }

    synchronized LoadedGame game(String id) {
        InstalledGame game = catalog().find(id).orElseThrow(() -> new Refusal(404, "That game is not installed."));
        return loaded.computeIfAbsent(
                game.edition(),
                edition -> catalog.load(
                        game, failure -> Log.warn(String.valueOf(failure.getMessage()), failure.getCause())));
    }
}
