package dev.parlor.testing;

import com.google.inject.Module;
import dev.parlor.api.Game;
import dev.parlor.api.GameInfo;
import dev.parlor.api.GamePlugin;
import dev.parlor.api.Mode;
import dev.parlor.engine.load.Catalog;
import dev.parlor.engine.load.GameCode;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.load.LoadedGame;
import dev.parlor.engine.load.Version;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.engine.runtime.GameRuntime;
import dev.parlor.engine.runtime.LocalMode;
import dev.parlor.engine.runtime.PreparedMode;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.UnaryOperator;

/** Games that need no jar. */
public final class TestGames implements GameRuntime {
    private final Map<String, LoadedGame> games = new ConcurrentSkipListMap<>();
    private final Map<String, InstalledGame> listed = new ConcurrentSkipListMap<>();

    /** Installs a game with the one mode {@code main}, in place of any with its id. */
    public void install(String id, Game rules) {
        install(id, mode -> mode, rules);
    }

    /** As {@link #install(String, Game)}, with more said of the mode. */
    public void install(String id, UnaryOperator<Mode> describe, Game rules) {
        install(new GamePlugin() {
            @Override
            public GameInfo info() {
                return GameInfo.of(id, "Test " + id, describe.apply(Mode.of("main", Game.class)));
            }

            @Override
            public Module module() {
                return binder -> binder.bind(Game.class).toInstance(rules);
            }
        });
    }

    public void install(GamePlugin plugin) {
        LoadedGame game = LoadedGame.of(plugin);
        String id = game.info().id();
        Path jar = Path.of(id + ".jar");
        games.put(id, game);
        listed.put(
                id,
                InstalledGame.of(plugin, game.info(), new Version("1"), new GameCode(jar, game.edition(), true, jar)));
    }

    public void uninstall(String id) {
        listed.remove(id);
        games.remove(id);
    }

    @Override
    public Catalog catalog() {
        return new Catalog(List.copyOf(listed.values()), List.of());
    }

    @Override
    public void checkWiring(InstalledGame game) {
        games.get(game.id()).checkWiring();
    }

    @Override
    public PreparedMode prepare(InstalledGame game, String mode, Map<String, OptionValue> options) {
        return LocalMode.of(game, games.get(game.id()), mode, options);
    }
}
