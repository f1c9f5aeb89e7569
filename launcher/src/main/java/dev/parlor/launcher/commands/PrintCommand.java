package dev.parlor.launcher.commands;

import static java.util.Objects.requireNonNull;

import dev.parlor.core.games.GameCatalog;
import dev.parlor.engine.load.ModeInfo;
import dev.parlor.engine.match.ScoringChoice;
import dev.parlor.engine.match.Setup;
import dev.parlor.engine.runtime.PreparedMode;
import dev.parlor.school.paper.Worksheet;
import dev.parlor.school.sets.Activity;
import dev.parlor.terminal.Console;
import dev.parlor.web.PrintedSheet;
import dev.parlor.wording.Language;
import jakarta.inject.Inject;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code parlor print}. */
@Command(name = "print", customSynopsis = "parlor print GAME [MODE] [--seed N] [--OPTION VALUE]...")
final class PrintCommand implements Callable<Integer> {
    private static final String FORM = "parlor print GAME [MODE]";

    /** The game, the mode, and the game's own flags. */
    @Parameters(paramLabel = "GAME", hidden = true)
    List<String> words = new ArrayList<>();

    @Option(names = "--seed", paramLabel = "N", descriptionKey = "flag.seed")
    @Nullable
    String seed;

    @Option(names = "--set", paramLabel = "NAME=VALUE", descriptionKey = "flag.set")
    List<String> settings = new ArrayList<>();

    @Spec
    @Nullable
    CommandSpec spec;

    private final Console console;
    private final GameCatalog games;

    @Inject
    PrintCommand(Console console, GameCatalog games) {
        this.console = console;
        this.games = games;
    }

    @Override
    public Integer call() throws IOException {
        GameFlags flags = GameFlags.of(words, games, UsageErrors.flags(requireNonNull(spec)), FORM);
        ModeInfo mode = flags.mode(FORM);
        Language reader = console.reader();
        PreparedMode prepared = games.prepareShared(flags.game(), mode.id(), flags.given(mode, settings, reader));
        console.warnOf(prepared);
        String title = new Activity(prepared, ScoringChoice.OWN, OptionalLong.empty(), reader).title("");
        long chosen = seed == null ? Setup.freshSeed() : UsageErrors.seed(seed, reader);
        console.streams().print(PrintedSheet.html(Worksheet.of(title, prepared, chosen, reader), reader));
        return 0;
    }
}
