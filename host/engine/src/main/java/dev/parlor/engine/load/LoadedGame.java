package dev.parlor.engine.load;

import dev.parlor.api.GameInfo;
import dev.parlor.api.GamePlugin;
import dev.parlor.api.InputException;
import dev.parlor.api.Mode;
import dev.parlor.engine.text.Suggestions;
import dev.parlor.wording.GameWording;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** A game that is ready to play. Its injector is built for the first match, and serves every later one. */
public final class LoadedGame implements AutoCloseable {
    private final GamePlugin plugin;
    private final GameInfo info;
    private final String edition;
    private final @Nullable GameJar jar;
    private final GameResources resources;
    private GamePlugin bindings;
    private @Nullable GameInjector wiring;

    LoadedGame(GamePlugin plugin, GameInfo info, String edition, @Nullable GameJar jar) {
        this.plugin = plugin;
        this.bindings = plugin;
        this.info = info;
        this.edition = edition;
        this.jar = jar;
        this.resources = new GameResources(plugin.getClass());
    }

    /** Takes a plugin that is already on the class path, as in a test. */
    public static LoadedGame of(GamePlugin plugin) {
        return new LoadedGame(plugin, plugin.info(), UUID.randomUUID().toString(), null);
    }

    /** As {@link #of(GamePlugin)}, with the module of another plugin. Its resources are still found beside the first. */
    public static LoadedGame of(GamePlugin plugin, GamePlugin bindings) {
        LoadedGame game = of(plugin);
        game.bindings = bindings;
        return game;
    }

    public GamePlugin plugin() {
        return plugin;
    }

    public GameWording wording() {
        return resources.wording();
    }

    public GameResources resources() {
        return resources;
    }

    public GameInfo info() {
        return info;
    }

    /** Finds a mode, or throws an {@link InputException} that suggests the nearest. */
    public Mode mode(String id) {
        Optional<Mode> mode = info.mode(id.toLowerCase(Locale.ROOT));
        if (mode.isEmpty()) {
            throw Suggestions.unknownIn(
                    info.id(), "mode", id, info.modes().stream().map(Mode::id).toList());
        }
        return mode.get();
    }

    /** Returns the loader to set as a thread's context around any call into the game. */
    public ClassLoader loader() {
        return plugin.getClass().getClassLoader();
    }

    /** Has Guice build one of the game's classes. This runs the game's code, so call it on the game's thread. */
    public <T> T build(Class<T> type) {
        return wiring().build(type);
    }

    /** Has Guice build every mode's classes, and throws a {@link GameFailure} if it cannot. */
    public void checkWiring() {
        Callable<Boolean> buildAll = () -> {
            for (Mode mode : info.modes()) {
                build(mode.game());
                mode.scoring().ifPresent(this::build);
            }
            return true;
        };
        new GuardedCall<>(loader(), buildAll).result(GuardedCall.PATIENCE);
    }

    /** Names the game in this state of its jar. */
    public String edition() {
        return edition;
    }

    private synchronized GameInjector wiring() {
        if (wiring == null) {
            wiring = new GameInjector(bindings);
        }
        return wiring;
    }

    @Override
    public void close() {
        if (jar != null) {
            jar.close();
        }
    }
}
