package dev.parlor.launcher.commands;

import dev.parlor.core.Home;
import dev.parlor.core.games.GameCatalog;
import dev.parlor.engine.load.GameFolder;
import dev.parlor.engine.text.SafeText;
import dev.parlor.terminal.io.Streams;
import dev.parlor.wording.BadInput;
import jakarta.inject.Inject;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code parlor uninstall}. */
@Command(name = "uninstall")
final class UninstallCommand implements Callable<Integer> {
    @Parameters(paramLabel = "GAME")
    String id = "";

    private final Streams streams;
    private final Home home;
    private final GameCatalog games;

    @Inject
    UninstallCommand(Streams streams, Home home, GameCatalog games) {
        this.streams = streams;
        this.home = home;
        this.games = games;
    }

    @Override
    public Integer call() {
        try {
            List<GameFolder.Removal> removed = home.userGames().uninstall(id);
            if (removed.isEmpty()) {
                throw new BadInput("uninstall.bundled", id, games.all().game(id).file());
            }
            removed.forEach(this::announce);
            return 0;
        } catch (IOException e) {
            streams.complain(streams.words("uninstall.failed", home.games(), e));
            return ExitStatus.FAILURE;
        }
    }

    private void announce(GameFolder.Removal removal) {
        String done = removal.games().size() > 1
                ? streams.words(
                        "uninstall.several",
                        removal.file(),
                        String.join(" " + streams.words("and") + " ", removal.games()))
                : streams.words("uninstall.done", removal.file());
        streams.print(SafeText.line(done
                + removal.kept()
                        .map(copy -> " " + streams.words("uninstall.source", copy))
                        .orElse("")));
    }
}
