package dev.parlor.core.games;

import dev.parlor.api.InputException;
import dev.parlor.api.Text;
import dev.parlor.core.Home;
import dev.parlor.core.Log;
import dev.parlor.engine.load.Catalog;
import dev.parlor.engine.load.GameFailure;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.load.ModeInfo;
import dev.parlor.engine.load.OptionInfo;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.engine.runtime.GameRuntime;
import dev.parlor.engine.runtime.PreparedMode;
import dev.parlor.engine.text.SafeText;
import dev.parlor.engine.text.Suggestions;
import dev.parlor.wording.BadInput;
import dev.parlor.wording.Language;
import dev.parlor.wording.Wording;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** Finds the installed games as they are now, so a new jar needs no restart. */
@Singleton
public final class GameCatalog {
    private final GameRuntime runtime;
    private final Home home;
    private final Map<String, Boolean> wiredByEdition = new ConcurrentHashMap<>();
    private final List<Consumer<GameFailure>> listeners = new CopyOnWriteArrayList<>();

    private volatile boolean asked;

    @Inject
    public GameCatalog(GameRuntime runtime, Home home) {
        this.runtime = runtime;
        this.home = home;
    }

    /** Returns every game, and each file that is not in use. */
    public Catalog all() {
        asked = true;
        return runtime.catalog();
    }

    /** Returns whether the games have been looked for, so that asking again costs little. */
    public boolean isKnown() {
        return asked;
    }

    /** As {@link GameRuntime#edition}, with nothing for a jar that will not load again. */
    public Optional<InstalledGame> edition(String id, String hash) {
        try {
            return runtime.edition(id, hash);
        } catch (GameFailure failure) {
            if (failure.kind() == GameFailure.Kind.HANG) {
                throw failure;
            }
            Log.warn("The earlier jar " + hash + " of " + id + " cannot be loaded", failure);
            return Optional.empty();
        }
    }

    /** As {@link GameRuntime#keeps}. */
    public boolean keeps(String hash) {
        return runtime.keeps(hash);
    }

    /** As {@link GameRuntime#collect}. */
    public void collect(Set<String> needed) {
        runtime.collect(needed);
    }

    /** Says why a game's own file is switched off, if the seal has refused it. */
    public Optional<Text> forbidden(String id) {
        return all().forbidden(id)
                .map(problem ->
                        Wording.text("jar.unusable", problem.file().getFileName(), problem.reasonWithCommand()));
    }

    /** Tells the listener when a broken jar gives way to another with the same game. */
    public void onPassedOver(Consumer<GameFailure> listener) {
        listeners.add(listener);
    }

    /** Returns the game that would be played under this id. */
    public Optional<InstalledGame> find(String id) {
        List<InstalledGame> rivals = new ArrayList<>();
        for (InstalledGame game : all().all()) {
            if (game.id().equalsIgnoreCase(id)) {
                rivals.add(game);
            }
        }
        // A listing cannot see a missing binding, and a broken jar must not hide a working one.
        while (rivals.size() > 1 && !isWired(rivals.get(0))) {
            rivals.remove(0);
        }
        return rivals.isEmpty() ? Optional.empty() : Optional.of(rivals.get(0));
    }

    /** As {@link #find}, or throws an {@link InputException} that says what to do. */
    public InstalledGame game(String id) {
        return find(id).orElseThrow(
                        () -> forbidden(id).<InputException>map(BadInput::new).orElseGet(() -> unknown(id)));
    }

    /** As {@link GameRuntime#prepare}. */
    public PreparedMode prepare(InstalledGame game, String mode, Map<String, OptionValue> options) {
        return runtime.prepare(game, mode, options);
    }

    /** As {@link #prepare}, for a match that is the same for everyone: an option with a default is not asked for. */
    public PreparedMode prepareShared(InstalledGame game, String mode, Map<String, OptionValue> options) {
        Map<String, OptionValue> all = new HashMap<>(options);
        for (OptionInfo option : game.mode(mode).options()) {
            option.defaultText().ifPresent(text -> all.putIfAbsent(option.name(), OptionValue.text(text)));
        }
        return prepare(game, mode, all);
    }

    /** Says that nothing is installed, and where games go. */
    public Text noGames() {
        return Wording.text("games.none", home.games());
    }

    /** Returns the options that a language gives a mode in a browser. */
    public Map<String, OptionValue> defaults(InstalledGame game, ModeInfo mode, Language language) {
        Map<String, OptionValue> defaults = new HashMap<>();
        game.labels(language).defaults(mode).forEach((name, text) -> defaults.put(name, OptionValue.text(text)));
        return defaults;
    }

    /** As {@link GameRuntime#switchedOff}. */
    public Map<String, Text> switchedOff() {
        return runtime.switchedOff();
    }

    public void switchOn(String id) {
        runtime.switchOn(id);
    }

    private InputException unknown(String id) {
        Catalog catalog = all();
        List<String> ids = catalog.games().stream().map(InstalledGame::id).toList();
        Text unknown = ids.isEmpty()
                ? Wording.joined(" ", Wording.text("unknown.game", SafeText.quote(id)), noGames())
                : Suggestions.unknown("game", id, ids).text();
        return new BadInput(
                Wording.joined(" ", unknown, catalog.problems().isEmpty() ? "" : Wording.text("games.seeList")));
    }

    private boolean isWired(InstalledGame game) {
        return wiredByEdition.computeIfAbsent(game.edition(), edition -> {
            try {
                runtime.checkWiring(game);
                return true;
            } catch (GameFailure cause) {
                GameFailure failure = cause.in(Wording.text(
                        "games.passedOver", String.valueOf(game.file().getFileName())));
                Log.warn(String.valueOf(failure.getMessage()), failure.getCause());
                listeners.forEach(listener -> listener.accept(failure));
                return false;
            }
        });
    }
}
