package dev.parlor.launcher.cli;

import dev.parlor.api.InputException;
import dev.parlor.engine.load.Catalog;
import dev.parlor.engine.load.GameFailure;
import dev.parlor.engine.load.GameFolder;
import dev.parlor.engine.load.LoadedGame;
import dev.parlor.engine.text.Harmless;
import dev.parlor.launcher.home.Home;
import dev.parlor.launcher.home.Log;
import dev.parlor.launcher.terminal.LineDisplay;
import dev.parlor.launcher.terminal.Streams;
import org.jspecify.annotations.Nullable;

/** What the commands share. Each part is made when a command first needs it. */
public final class Host {
    private final Home home;
    private final Streams streams;
    private @Nullable LineDisplay display;

    public Host(Home home, Streams streams) {
        this.home = home;
        this.streams = streams;
    }

    Home home() {
        return home;
    }

    Streams streams() {
        return streams;
    }

    LineDisplay display() {
        if (display == null) {
            display = new LineDisplay(streams);
        }
        return display;
    }

    /** Looks into the games folders as they are now. */
    Catalog catalog() {
        return Catalog.scan(home.gameFolders(), home.cache());
    }

    GameFolder userGames() {
        return new GameFolder(home.games(), home.cache());
    }

    /** Loads an installed game, or throws an {@link InputException} that says what to do. */
    LoadedGame load(String id) {
        Catalog catalog = catalog();
        try {
            return catalog.load(catalog.game(id), this::report);
        } catch (InputException unknown) {
            String message = catalog.games().isEmpty()
                    ? "Unknown game " + Harmless.quote(id) + ". " + noGames()
                    : String.valueOf(unknown.getMessage());
            throw new InputException(message
                    + (catalog.problems().isEmpty() ? "" : " 'parlor list' shows the jars that are not in use."));
        }
    }

    String noGames() {
        return "No games are installed. Put a game's jar in " + home.games();
    }

    /** Tells the player of a game's failure in one line, and the log in full. */
    void report(GameFailure failure) {
        String message = String.valueOf(failure.getMessage());
        Log.warn(message, failure.getCause());
        streams.complain(message + " (details are in " + home.log() + ")");
    }
}
