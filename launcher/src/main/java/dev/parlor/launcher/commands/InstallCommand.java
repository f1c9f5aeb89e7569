package dev.parlor.launcher.commands;

import static java.util.stream.Collectors.joining;

import dev.parlor.core.Home;
import dev.parlor.core.games.GameCatalog;
import dev.parlor.engine.load.GameFolder;
import dev.parlor.engine.load.InstalledGame;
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
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code parlor install}. */
@Command(name = "install")
final class InstallCommand implements Callable<Integer> {
    @Parameters(index = "0", paramLabel = "JAR", descriptionKey = "operand.game")
    String file = "";

    @Parameters(index = "1..*", paramLabel = "DATA", descriptionKey = "operand.data")
    List<String> data = new ArrayList<>();

    private final Streams streams;
    private final Home home;
    private final GameCatalog games;

    @Inject
    InstallCommand(Streams streams, Home home, GameCatalog games) {
        this.streams = streams;
        this.home = home;
        this.games = games;
    }

    @Override
    public Integer call() {
        try {
            Path game = Files.isRegularFile(OptionText.path(file)) || !file.matches("[\\w-]+")
                    ? OptionText.path(file)
                    : example();
            List<Path> given = data.stream().map(OptionText::path).toList();
            home.userGames().install(game, given).forEach(this::announce);
            Set<String> brought = GameFolder.dataOf(game, given);
            if (!brought.isEmpty()) {
                streams.print(streams.words("install.data", SafeText.cut(String.join(", ", brought), 200)));
            }
            return 0;
        } catch (IOException e) {
            streams.complain(streams.words("install.failed", home.games(), e));
            return ExitStatus.FAILURE;
        }
    }

    private Path example() {
        List<InstalledGame> examples = home.examples();
        return examples.stream()
                .filter(example -> example.id().equalsIgnoreCase(file))
                .findFirst()
                .orElseThrow(() -> new BadInput(Wording.joined(
                        " ",
                        Wording.text("jar.missing", file),
                        examples.isEmpty()
                                ? ""
                                : Wording.text(
                                        "install.examples",
                                        examples.stream().map(InstalledGame::id).collect(joining(", "))))))
                .file();
    }

    private void announce(InstalledGame game) {
        InstalledGame inUse = games.all().game(game.id());
        streams.print(SafeText.line(
                inUse.version().compareTo(game.version()) == 0
                        ? streams.words("install.done", game.title(streams.reader()), game.id())
                        : streams.words(
                                "install.passedOver",
                                game.title(streams.reader()),
                                inUse.version().text(),
                                inUse.file())));
    }
}
