package dev.parlor.launcher.commands;

import static java.util.stream.Collectors.joining;

import dev.parlor.api.Text;
import dev.parlor.core.catalogs.Catalogs;
import dev.parlor.core.catalogs.Offer;
import dev.parlor.core.games.GameCatalog;
import dev.parlor.engine.load.GameFolder;
import dev.parlor.engine.load.NeedsConsent;
import dev.parlor.engine.text.SafeText;
import dev.parlor.terminal.OptionText;
import dev.parlor.terminal.io.Streams;
import dev.parlor.wording.BadInput;
import dev.parlor.wording.Wording;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code parlor install}. */
@Command(name = "install")
final class InstallCommand implements Callable<Integer> {
    @Parameters(index = "0", paramLabel = "FILE|ID", descriptionKey = "operand.game")
    String file = "";

    @Parameters(index = "1..*", paramLabel = "DATA", descriptionKey = "operand.data")
    List<String> data = new ArrayList<>();

    @Option(names = "--trust", descriptionKey = "flag.trust")
    boolean trust;

    @Option(names = "--replace", descriptionKey = "flag.replace")
    boolean replace;

    /** The Games page has boxes in place of flags. */
    @Option(names = "--for-page", hidden = true)
    boolean forPage;

    private final Streams streams;
    private final Catalogs catalogs;
    private final GameCatalog games;
    private final Installer installer;

    @Inject
    InstallCommand(Streams streams, Catalogs catalogs, GameCatalog games, Installer installer) {
        this.streams = streams;
        this.catalogs = catalogs;
        this.games = games;
        this.installer = installer;
    }

    @Override
    public Integer call() throws IOException {
        Set<NeedsConsent.To> consent = EnumSet.noneOf(NeedsConsent.To.class);
        if (trust) {
            consent.add(NeedsConsent.To.TRUST);
        }
        if (replace) {
            consent.add(NeedsConsent.To.REPLACE);
        }
        boolean mayBeId = file.matches("[\\w-]+") && data.isEmpty();
        Path game = mayBeId ? OptionText.anyPath(file) : OptionText.path(file);
        List<Path> given = data.stream().map(OptionText::path).toList();
        boolean isFile = Files.isRegularFile(game) || !mayBeId;
        if (!installer.run(
                isFile ? (into, agreed) -> into.install(game, given, agreed, any -> {}) : offer()::install,
                consent,
                this::wayOut)) {
            return ExitStatus.FAILURE;
        }
        Set<String> brought = isFile ? GameFolder.dataOf(game, given) : Set.of();
        if (!brought.isEmpty()) {
            streams.print(streams.words("install.data", SafeText.cut(String.join(", ", brought), 200)));
        }
        return 0;
    }

    /** A sum names one file for good, and an example needs no network. */
    private Offer offer() {
        if (catalogs.find(file, games.all())
                .filter(known ->
                        catalogs.isBuiltIn(known) || known.entry().sha256().equals(file))
                .isEmpty()) {
            Installer.refresh(catalogs, streams);
        }
        return catalogs.find(file, games.all())
                .orElseThrow(() -> new BadInput("install.unknown", SafeText.quote(file)));
    }

    private Text wayOut(NeedsConsent refusal) {
        String operands = Stream.concat(Stream.of(file), data.stream())
                .map(SafeText::argument)
                .collect(joining(" "));
        return forPage
                ? Wording.text("web.games.say." + refusal.what(), refusal.text())
                : Installer.withCommand(refusal, operands + (trust ? " --trust" : "") + (replace ? " --replace" : ""));
    }
}
