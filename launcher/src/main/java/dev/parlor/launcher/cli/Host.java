package dev.parlor.launcher.cli;

import dev.parlor.api.InputException;
import dev.parlor.engine.load.Catalog;
import dev.parlor.engine.load.GameFailure;
import dev.parlor.engine.load.GameFolder;
import dev.parlor.engine.load.LoadedGame;
import dev.parlor.engine.text.Harmless;
import dev.parlor.launcher.home.Home;
import dev.parlor.launcher.home.Log;
import dev.parlor.launcher.play.Keeper;
import dev.parlor.launcher.store.Store;
import dev.parlor.launcher.terminal.LineDisplay;
import dev.parlor.launcher.terminal.Streams;
import java.time.LocalDate;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** What the commands share. Each part is made when a command first needs it. */
public final class Host {
    private final Home home;
    private final Streams streams;
    private @Nullable LineDisplay display;
    private @Nullable Keeper keeper;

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

    /** The first call starts opening the store, so a command that will need it calls this early. */
    Keeper keeper() {
        if (keeper == null) {
            keeper = new Keeper(() -> Store.open(home.store(), home.cache()), streams::complain);
        }
        return keeper;
    }

    /** Returns the store, for a command that cannot do without it. */
    Store store() {
        return keeper().store();
    }

    void close() {
        streams.out().flush();
        if (keeper != null) {
            keeper.close();
        }
    }

    static LocalDate today() {
        return LocalDate.now(ZoneId.systemDefault());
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

    /** Loads a game that a save or a code names, or throws an {@link InputException} with this message. */
    LoadedGame load(String id, String whenMissing) {
        Catalog catalog = catalog();
        return catalog.load(catalog.find(id).orElseThrow(() -> new InputException(whenMissing)), this::report);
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
