package dev.parlor.testkit;

import com.google.inject.Module;
import com.google.inject.util.Modules;
import dev.parlor.api.GameInfo;
import dev.parlor.api.GamePlugin;
import dev.parlor.api.InputException;
import dev.parlor.api.Mode;
import dev.parlor.engine.load.LoadedGame;
import dev.parlor.engine.match.Given;
import dev.parlor.engine.match.Session;
import dev.parlor.engine.match.Settings;
import dev.parlor.engine.match.Setup;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Sets up matches of one game for a test. It is immutable, so one can be kept in a constant and varied in each test.
 *
 * <pre>{@code
 * TestMatch match = GameTester.of(new MyPlugin()).seed(7).start();
 * match.type("42");
 * assertEquals(1, match.score());
 * }</pre>
 */
public final class GameTester {
    private final LoadedGame game;
    private Mode mode;
    private Map<String, Given> options = Map.of();
    private @Nullable Long seed;
    private List<String> players = List.of();

    private GameTester(LoadedGame game, Mode mode) {
        this.game = game;
        this.mode = mode;
    }

    /** Tests the game's default mode, with default options, on seed 0. */
    public static GameTester of(GamePlugin plugin) {
        LoadedGame game = LoadedGame.of(plugin);
        return new GameTester(game, game.info().modes().get(0));
    }

    /** Tests the game with some of its Guice bindings replaced, such as a question source with a fixed one. */
    public static GameTester of(GamePlugin plugin, Module overrides) {
        return of(new GamePlugin() {
            @Override
            public GameInfo info() {
                return plugin.info();
            }

            @Override
            public Module module() {
                return Modules.override(plugin.module()).with(overrides);
            }
        });
    }

    /** Chooses the mode. */
    public GameTester mode(String id) {
        GameTester copy = copy();
        copy.mode = game.mode(id);
        return copy;
    }

    /** Gives the seed, as {@code --seed} does. */
    public GameTester seed(long value) {
        GameTester copy = copy();
        copy.seed = value;
        return copy;
    }

    /** Gives an option, as {@code --name text} does. A flag takes {@code "true"}. */
    public GameTester option(String name, String text) {
        return with(name, Given.text(text));
    }

    /** Gives a file option a file with this name and content. */
    public GameTester file(String name, String fileName, byte[] content) {
        return with(name, Given.file(fileName, content.clone()));
    }

    /** Names the players, in seat order. Without names they are {@code Player 1} and so on. */
    public GameTester players(String... names) {
        GameTester copy = copy();
        copy.players = List.of(names);
        return copy;
    }

    /**
     * Starts a match and runs it to its first prompt.
     *
     * @throws InputException if an option is refused
     */
    public TestMatch start() {
        Setup setup = new Setup(seed == null ? 0 : seed, seed != null, Setup.seat(mode, players));
        return new TestMatch(Session.start(Settings.of(game, mode, options), setup));
    }

    private GameTester with(String name, Given given) {
        GameTester copy = copy();
        copy.options = new HashMap<>(options);
        copy.options.put(name, given);
        return copy;
    }

    private GameTester copy() {
        GameTester copy = new GameTester(game, mode);
        copy.options = options;
        copy.seed = seed;
        copy.players = players;
        return copy;
    }
}
