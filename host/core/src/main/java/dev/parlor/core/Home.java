package dev.parlor.core;

import dev.parlor.engine.check.Contract;
import dev.parlor.engine.load.GameFolder;
import dev.parlor.engine.load.Shelf;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;

/** The folder with the user's games, saves and log. Nothing in it exists until it is needed. */
public record Home(Path folder) {
    /** Returns {@code PARLOR_HOME}, or else the platform's folder for a user's data. */
    public static Home locate() {
        String folder = System.getenv("PARLOR_HOME");
        Path chosen = folder == null || folder.isEmpty() ? usualFolder() : Path.of(folder);
        return new Home(chosen.toAbsolutePath().normalize());
    }

    public Path games() {
        return folder.resolve("games");
    }

    public GameFolder userGames() {
        return new GameFolder(games(), gameFolders(), shelf(), Contract::begin);
    }

    public Shelf shelf() {
        return new Shelf(folder);
    }

    /** Returns the folder for what can be made again. */
    public Path cache() {
        return shelf().cache();
    }

    public Path store() {
        return folder.resolve("parlor.db");
    }

    /** Returns the folder of the snapshots. */
    public Path backups() {
        return folder.resolve("backups");
    }

    public Path log() {
        return folder.resolve("logs").resolve("parlor.log");
    }

    /** Returns the folders that games come from: the one beside the launcher's jar, and then the user's. */
    public List<Path> gameFolders() {
        Path bundled = besideLauncher("games");
        return bundled.equals(games()) ? List.of(bundled) : List.of(bundled, games());
    }

    /** Returns the folder of the catalog that comes with Parlor. */
    public Path examples() {
        return besideLauncher("examples");
    }

    private static Path usualFolder() {
        List<Path> startedIn = List.of(Path.of(""), besideLauncher("."), besideLauncher("bin"));
        return HomeFolder.find(
                System.getProperty("os.name"), System.getenv(), Path.of(System.getProperty("user.home")), startedIn);
    }

    private static Path besideLauncher(String name) {
        try {
            return Path.of(Home.class
                            .getProtectionDomain()
                            .getCodeSource()
                            .getLocation()
                            .toURI())
                    .resolveSibling(name);
        } catch (URISyntaxException e) {
            throw new IllegalStateException("The launcher cannot tell where its jar is", e);
        }
    }
}
