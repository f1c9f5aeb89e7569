package dev.parlor.testkit;

import com.google.inject.Module;
import com.google.inject.util.Modules;
import dev.parlor.api.GameInfo;
import dev.parlor.api.GamePlugin;
import dev.parlor.api.InputException;
import dev.parlor.api.Mode;
import dev.parlor.api.Player;
import dev.parlor.engine.check.Contract;
import dev.parlor.engine.load.LoadedGame;
import dev.parlor.engine.load.ModeInfo;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.engine.match.ScoringChoice;
import dev.parlor.engine.match.Session;
import dev.parlor.engine.match.Settings;
import dev.parlor.engine.match.Setup;
import dev.parlor.engine.skill.Recall;
import dev.parlor.wording.GameWords;
import dev.parlor.wording.Language;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Assertions;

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
    private final GamePlugin plugin;
    private final LoadedGame game;
    private Mode mode;
    private boolean modeChosen;
    private Map<String, OptionValue> options = Map.of();
    private @Nullable Long seed;
    private List<String> players = List.of();
    private Recall recall = Recall.NONE;

    private GameTester(GamePlugin plugin, LoadedGame game) {
        this.plugin = plugin;
        this.game = game;
        this.mode = game.info().modes().get(0);
    }

    /** Tests the game's default mode, with default options, on seed 0. */
    public static GameTester of(GamePlugin plugin) {
        return new GameTester(plugin, LoadedGame.of(plugin));
    }

    /** Tests the game with some of its Guice bindings replaced, such as a question source with a fixed one. */
    public static GameTester of(GamePlugin plugin, Module overrides) {
        GamePlugin overridden = new GamePlugin() {
            @Override
            public GameInfo info() {
                return plugin.info();
            }

            @Override
            public Module module() {
                return Modules.override(plugin.module()).with(overrides);
            }
        };
        return new GameTester(plugin, LoadedGame.of(plugin, overridden));
    }

    /** Chooses the mode. */
    public GameTester mode(String id) {
        GameTester copy = copy();
        copy.mode = game.mode(id);
        copy.modeChosen = true;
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
        return with(name, OptionValue.text(text));
    }

    /** Gives a file option a file with this name and content. */
    public GameTester file(String name, String fileName, byte[] content) {
        return with(name, OptionValue.file(fileName, content.clone()));
    }

    /** Names the players, in seat order. Without names they are {@code Player 1} and so on. */
    public GameTester players(String... names) {
        GameTester copy = copy();
        copy.players = List.of(names);
        return copy;
    }

    /** Sets what {@link Player#dueSkills} and {@link Player#knownSkills} return for the first seat. The known ones are fluent. */
    public GameTester skills(List<String> due, List<String> known) {
        GameTester copy = copy();
        copy.recall = new Recall(due, known, Set.copyOf(known), recall.bookmark(), recall.age());
        return copy;
    }

    /** Sets what {@link Player#bookmark} returns for the first seat. */
    public GameTester bookmark(String place) {
        GameTester copy = copy();
        copy.recall = recall.at(place);
        return copy;
    }

    /** Sets what {@link Player#age} returns for the first seat. */
    public GameTester age(int years) {
        GameTester copy = copy();
        copy.recall = recall.aged(years);
        return copy;
    }

    /**
     * Starts a match and runs it to its first prompt.
     *
     * @throws InputException if an option is refused
     */
    public TestMatch start() {
        Setup setup = new Setup(
                seed == null ? 0 : seed,
                seed != null,
                Setup.seat(ModeInfo.of(game.info(), mode), players, Language.ROOT),
                ScoringChoice.OWN,
                List.of(recall));
        return new TestMatch(Session.start(Settings.of(game, mode, options), setup));
    }

    /**
     * Fails the test unless the game keeps its contract: random play survives, a replay gives the same output, also in
     * another JVM and locale, and output reaches the right seat. It checks every mode that needs no option but questions, or once a
     * mode or an option was chosen, that mode alone. Replaced bindings are not used.
     */
    public void assertContract() {
        Contract contract = Contract.of(plugin);
        List<Mode> modes = modeChosen || !options.isEmpty()
                ? List.of(mode)
                : game.info().modes().stream()
                        .filter(each -> Contract.missing(each, contract.withSamples(each, options))
                                .isEmpty())
                        .toList();
        Assertions.assertFalse(modes.isEmpty(), "Every mode needs an option; give it with option or file");
        for (Mode each : modes) {
            List<String> faults = contract.faults(each.id(), contract.withSamples(each, options)).stream()
                    .map(new GameWords(game.wording(), Language.ROOT)::printed)
                    .toList();
            if (!faults.isEmpty()) {
                Assertions.fail("The mode " + each.id() + " breaks the contract:\n- " + String.join("\n- ", faults));
            }
        }
    }

    private GameTester with(String name, OptionValue given) {
        GameTester copy = copy();
        copy.options = new HashMap<>(options);
        copy.options.put(name, given);
        return copy;
    }

    private GameTester copy() {
        GameTester copy = new GameTester(plugin, game);
        copy.mode = mode;
        copy.modeChosen = modeChosen;
        copy.options = options;
        copy.seed = seed;
        copy.players = players;
        copy.recall = recall;
        return copy;
    }
}
