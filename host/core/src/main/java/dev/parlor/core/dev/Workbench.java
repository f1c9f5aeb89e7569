package dev.parlor.core.dev;

import dev.parlor.api.InputException;
import dev.parlor.api.Option;
import dev.parlor.api.Text;
import dev.parlor.core.games.GameCatalog;
import dev.parlor.core.play.MatchDriver;
import dev.parlor.core.play.Matches;
import dev.parlor.core.play.Plan;
import dev.parlor.core.play.SaveStore;
import dev.parlor.core.rules.Origin;
import dev.parlor.core.view.SeatView;
import dev.parlor.engine.check.Contract;
import dev.parlor.engine.load.Catalog;
import dev.parlor.engine.load.CompileErrors;
import dev.parlor.engine.load.GameFailure;
import dev.parlor.engine.load.GuardedCall;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.load.ModeInfo;
import dev.parlor.engine.match.Move;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.engine.match.Setup;
import dev.parlor.wording.Language;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** One match of the only game there is. When the game changes, it is started again and given the same replies. */
@Singleton
public final class Workbench {

    /** What the author has chosen to play. */
    public record Trial(String mode, int seats, long seed, SaveStore.Choices choices) {}

    /**
     * What the author sees beside the seats.
     *
     * @param version changes whenever a seat might show something else
     * @param game the latest that loaded
     * @param played how many replies have led to the position
     * @param kept how many more there were before the last change, which are tried again at the next
     * @param together whether the game has a stage to show
     * @param fault why the game does not load or has stopped
     * @param detail the compiler's report, or the lines that the game was at
     */
    public record State(
            String version,
            Optional<InstalledGame> game,
            Trial trial,
            int played,
            int kept,
            boolean together,
            Optional<RuntimeException> fault,
            String detail) {}

    private final GameCatalog games;
    private final Matches matches;
    private @Nullable Catalog seen;
    private @Nullable InstalledGame game;
    private @Nullable MatchDriver driver;
    private @Nullable RuntimeException fault;
    private Trial trial = new Trial("", 1, Setup.freshSeed(), SaveStore.Choices.NONE);
    private List<Move> script = List.of();
    private Language author = Language.ROOT;
    private int starts;

    @Inject
    Workbench(GameCatalog games, Matches matches) {
        this.games = games;
        this.matches = matches;
    }

    /** Looks at the game's file, and reloads it if it has changed. */
    @SuppressWarnings("ReferenceEquality") // a catalog is replaced exactly when a file changes
    public synchronized State state(Language reader) {
        author = reader;
        Catalog catalog = games.all();
        if (catalog != seen) {
            seen = catalog;
            reload(catalog);
        }
        Optional<RuntimeException> shown =
                Optional.ofNullable(fault).or(() -> Optional.ofNullable(driver).flatMap(MatchDriver::failure));
        int played = driver == null ? 0 : driver.moves().size();
        return new State(
                starts + "-" + played,
                Optional.ofNullable(game),
                trial,
                played,
                script.size() - played,
                driver != null && trial.seats() > 1 && driver.isTogether(),
                shown,
                shown.flatMap(CompileErrors::behind)
                        .or(() -> shown.map(this::whereabouts))
                        .orElse(""));
    }

    /** Starts afresh. */
    public synchronized void choose(Trial chosen) {
        trial = chosen;
        script = List.of();
        restart();
    }

    /** Goes back by one reply. */
    public synchronized void back() {
        script = script.subList(
                0, driver == null ? 0 : Math.max(0, driver.moves().size() - 1));
        restart();
    }

    /** Gives a command to the match, and returns a seat's view after it, unless there is no such seat. */
    public synchronized Optional<SeatView> play(int seat, MatchDriver.Command command) {
        MatchDriver match = driver;
        if (match == null || seat >= match.heading().players().size()) {
            return Optional.empty();
        }
        int before = match.moves().size();
        command.run(match, seat);
        SeatView view = match.view(seat);
        script = match.moves().size() > before ? List.copyOf(match.moves()) : script;
        return Optional.of(view);
    }

    /** A game that no longer loads leaves the last position on show. */
    private void reload(Catalog catalog) {
        if (!catalog.games().isEmpty()) {
            game = catalog.games().get(0);
            restart();
        } else if (!catalog.problems().isEmpty()) {
            Catalog.Problem problem = catalog.problems().get(0);
            fault = problem.failure()
                    .in(Text.literal(String.valueOf(problem.file().getFileName())));
        }
    }

    private void restart() {
        InstalledGame latest = game;
        if (latest == null) {
            return;
        }
        if (driver != null) {
            driver.close();
        }
        driver = null;
        fault = null;
        starts++;
        games.switchOn(latest.id());
        ModeInfo mode = latest.findMode(trial.mode()).orElse(latest.menu().get(0));
        int seats =
                Math.max(mode.seats(), Math.min(mode.mostSeats(), trial.mode().isEmpty() ? 2 : trial.seats()));
        trial = new Trial(mode.id(), seats, trial.seed(), trial.choices());
        Map<String, OptionValue> options = new HashMap<>(trial.choices().options());
        options.keySet().removeIf(name -> mode.findOption(name).isEmpty());
        mode.options().stream()
                .filter(option -> option.required() && option.kind() == Option.Kind.FILE)
                .forEach(option -> options.putIfAbsent(option.name(), Contract.SAMPLE));
        try {
            Plan plan = new Plan(
                    games.prepare(latest, mode.id(), options),
                    OptionalLong.of(trial.seed()),
                    trial.choices().scoring(),
                    Origin.Own.FRESH);
            driver = matches.start(plan.withSeats(seats).in(author), List.of());
            for (int i = 0; i < script.size() && driver.repeat(script.get(i).unjudged()); i++) {}
            if (GuardedCall.isDebugged()) {
                // jdb sets a breakpoint in the first class of that name, so older copies must be gone.
                System.gc();
            }
        } catch (InputException | GameFailure e) {
            fault = e;
        }
    }

    /** Returns the game's own frames of a failure, each with its line of source where that is to hand. */
    private String whereabouts(RuntimeException thrown) {
        List<String> source = game == null ? List.of() : game.source();
        List<StackTraceElement> frames = thrown instanceof GameFailure failure ? failure.frames() : List.of();
        StringJoiner lines = new StringJoiner("\n");
        for (StackTraceElement frame : frames) {
            int line = frame.getLineNumber();
            String code =
                    line > 0 && line <= source.size() ? source.get(line - 1).strip() : frame.getMethodName();
            lines.add(frame.getFileName() + ":" + line + "  " + code);
        }
        return lines.toString();
    }
}
