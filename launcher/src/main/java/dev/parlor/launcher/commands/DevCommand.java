package dev.parlor.launcher.commands;

import dev.parlor.engine.load.Catalog;
import dev.parlor.launcher.assembly.Host;
import dev.parlor.terminal.OptionText;
import dev.parlor.terminal.io.Streams;
import dev.parlor.web.WebServer;
import dev.parlor.web.teacher.Computer;
import dev.parlor.wording.BadInput;
import jakarta.inject.Inject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code parlor dev}. */
@Command(name = "dev")
final class DevCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE")
    String file = "";

    @Option(names = "--port", paramLabel = "N", descriptionKey = "flag.port")
    String port = "8080";

    private final Host host;

    @Inject
    DevCommand(Host host) {
        this.host = host;
    }

    @Override
    public Integer call() throws InterruptedException {
        Streams streams = host.console().streams();
        int number = UsageErrors.port(port, streams.reader());
        Path game = OptionText.path(file);
        if (!Files.isRegularFile(game) || !Catalog.isGameFile(game)) {
            throw new BadInput("jar.missing", game);
        }
        Host trial = host.trial(game);
        try (WebServer server = trial.server(Computer.NONE)) {
            server.startWorkbench(number);
            trial.games().all();
            streams.print(List.of(
                    streams.words("dev.address", game.getFileName(), server.address()), streams.words("serve.stop")));
            Thread.currentThread().join();
        }
        return ExitStatus.FAILURE;
    }
}
