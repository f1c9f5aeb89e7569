package dev.parlor.launcher.commands;

import static java.util.Objects.requireNonNull;

import dev.parlor.core.play.Plan;
import dev.parlor.core.play.ShareCode;
import dev.parlor.core.play.ShareCodes;
import dev.parlor.core.rules.Origin;
import dev.parlor.engine.load.Catalog;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.load.ModeInfo;
import dev.parlor.engine.match.ScoringChoice;
import dev.parlor.launcher.assembly.Host;
import dev.parlor.terminal.OptionText;
import dev.parlor.terminal.TerminalPlay;
import dev.parlor.wording.BadInput;
import dev.parlor.wording.Language;
import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code parlor play}. */
@Command(name = "play", customSynopsis = "parlor play GAME|FILE [MODE] [OPTION]...")
final class PlayCommand implements Runnable {
    private static final String FORM = "parlor play GAME [MODE]";

    /** The game, the mode, and the game's own flags. */
    @Parameters(paramLabel = "GAME", hidden = true)
    List<String> words = new ArrayList<>();

    @Option(names = "--seed", paramLabel = "N", descriptionKey = "flag.seed")
    @Nullable
    String seed;

    @Option(names = "--scoring", paramLabel = "accuracy|speed|streak", descriptionKey = "flag.scoring")
    @Nullable
    String scoring;

    @Option(names = "--code", paramLabel = "CODE", descriptionKey = "flag.code")
    @Nullable
    String code;

    @Option(names = "--set", paramLabel = "NAME=VALUE", descriptionKey = "flag.set")
    List<String> settings = new ArrayList<>();

    @Mixin
    Seats seats = new Seats();

    @Spec
    @Nullable
    CommandSpec spec;

    private Host host;

    @Inject
    PlayCommand(Host host) {
        this.host = host;
    }

    @Override
    public void run() {
        boolean trial = takeFile();
        TerminalPlay play = host.injector().getInstance(TerminalPlay.class);
        seats.take(play);
        if (trial) {
            play.forTrial();
        }
        play.play(code == null ? plan() : plan(ShareCode.parse(code)));
    }

    boolean namesGame() {
        return !words.isEmpty();
    }

    /** Returns the help of the game that is named. */
    List<String> help() {
        takeFile();
        GameFlags flags = flags();
        InstalledGame game = flags.game();
        List<String> operands = flags.operands();
        return GameHelp.lines(
                game,
                operands.size() > 1 ? List.of(game.mode(operands.get(1))) : game.modes(),
                requireNonNull(spec),
                host.console().reader());
    }

    /** Where the game is named by its file, moves to a host that has that game alone, and returns true. */
    private boolean takeFile() {
        if (words.isEmpty() || words.get(0).startsWith("-") || !Catalog.isGameFile(OptionText.anyPath(words.get(0)))) {
            return false;
        }
        Path file = OptionText.path(words.get(0));
        host = host.trial(file);
        words.set(0, host.home().userGames().inspect(file).get(0).id());
        return true;
    }

    private Plan plan() {
        GameFlags flags = flags();
        ModeInfo mode = flags.mode(FORM);
        Language reader = host.console().reader();
        return new Plan(
                host.games().prepare(flags.game(), mode.id(), flags.given(mode, settings, reader)),
                seed == null ? OptionalLong.empty() : OptionalLong.of(UsageErrors.seed(seed, reader)),
                scoring == null ? ScoringChoice.OWN : ScoringChoice.of(scoring),
                seed == null ? Origin.Own.FRESH : Origin.Own.CHOSEN);
    }

    private Plan plan(ShareCode shared) {
        ShareCodes codes = host.injector().getInstance(ShareCodes.class);
        InstalledGame game = codes.game(shared);
        ModeInfo mode = shared.modeOf(game);
        GameFlags flags = new GameFlags(game, List.of(mode), words, hostFlags());
        if (!flags.operands().isEmpty()) {
            throw UsageErrors.unexpected(flags.operands().get(0), "parlor play --code CODE");
        }
        if (seed != null || scoring != null) {
            throw new BadInput("code.settlesBoth");
        }
        return codes.plan(shared, flags.given(mode, settings, host.console().reader()));
    }

    private GameFlags flags() {
        return GameFlags.of(words, host.games(), hostFlags(), FORM);
    }

    private List<String> hostFlags() {
        return UsageErrors.flags(requireNonNull(spec));
    }
}
