package dev.parlor.launcher.commands;

import static java.util.stream.Collectors.joining;

import dev.parlor.core.Home;
import dev.parlor.engine.check.Contract;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.load.LoadedGame;
import dev.parlor.engine.load.ModeInfo;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.terminal.OptionText;
import dev.parlor.terminal.io.Streams;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code parlor check}. */
@Command(name = "check")
final class CheckCommand implements Callable<Integer> {
    /** What was found in one mode. A mode is not played if it needs options that were not given. */
    record Finding(String game, String mode, List<String> missing, List<String> faults) {}

    @Parameters(paramLabel = "JAR")
    String file = "";

    @Option(names = "--set", paramLabel = "NAME=VALUE", descriptionKey = "flag.set")
    List<String> settings = new ArrayList<>();

    @Option(names = "--json", descriptionKey = "flag.json")
    boolean json;

    private final Streams streams;
    private final Home home;

    @Inject
    CheckCommand(Streams streams, Home home) {
        this.streams = streams;
        this.home = home;
    }

    @Override
    public Integer call() {
        List<Finding> findings = new ArrayList<>();
        List<InstalledGame> games = home.userGames().inspect(OptionText.path(file));
        List<ModeInfo> modes =
                games.stream().flatMap(game -> game.modes().stream()).toList();
        for (InstalledGame game : games) {
            try (LoadedGame loaded = game.load()) {
                Contract contract = Contract.of(loaded, game.code());
                for (ModeInfo mode : game.modes()) {
                    Map<String, OptionValue> given =
                            contract.withSamples(loaded.mode(mode.id()), given(game, mode, modes));
                    List<String> missing = Contract.missing(loaded.mode(mode.id()), given);
                    findings.add(new Finding(
                            game.id(),
                            mode.id(),
                            missing,
                            missing.isEmpty()
                                    ? contract.faults(mode.id(), given).stream()
                                            .map(game.words(streams.reader())::printed)
                                            .toList()
                                    : List.of()));
                }
            }
        }
        if (json) {
            Json.printAll(streams, findings.stream());
        } else {
            findings.forEach(this::print);
        }
        boolean well = findings.stream()
                .allMatch(each -> each.faults().isEmpty() && each.missing().isEmpty());
        return well ? 0 : ExitStatus.FAILURE;
    }

    /** A setting is for the modes that have its option. One that none has goes to each, to be refused. */
    private Map<String, OptionValue> given(InstalledGame game, ModeInfo mode, List<ModeInfo> all) {
        List<String> own = settings.stream()
                .filter(setting -> takes(mode, setting) || all.stream().noneMatch(other -> takes(other, setting)))
                .toList();
        return new GameFlags(game, List.of(), List.of(), List.of()).given(mode, own, streams.reader());
    }

    private static boolean takes(ModeInfo mode, String setting) {
        return mode.options().stream().anyMatch(option -> setting.startsWith(option.name() + "="));
    }

    private void print(Finding finding) {
        String name = finding.game() + " " + finding.mode();
        if (!finding.missing().isEmpty()) {
            streams.print(streams.words(
                    "check.notChecked",
                    name,
                    finding.missing().stream()
                            .map(option -> "--set " + option + "=...")
                            .collect(joining(" "))));
        } else if (finding.faults().isEmpty()) {
            streams.print(streams.words("check.ok", name));
        } else {
            streams.print(streams.words("check.toMend", name));
            finding.faults().forEach(fault -> streams.print("  - " + fault));
        }
    }
}
