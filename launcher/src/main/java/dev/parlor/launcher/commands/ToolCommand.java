package dev.parlor.launcher.commands;

import dev.parlor.core.games.GameCatalog;
import dev.parlor.engine.load.GameFailure;
import dev.parlor.engine.load.GuardedCall;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.load.LoadedGame;
import dev.parlor.engine.runtime.ToolRun;
import dev.parlor.engine.text.Suggestions;
import dev.parlor.terminal.io.Streams;
import dev.parlor.wording.BadInput;
import dev.parlor.wording.Wording;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.spi.ToolProvider;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code parlor tool}. */
@Command(name = "tool")
final class ToolCommand implements Callable<Integer> {
    @Parameters(index = "0", paramLabel = "GAME")
    String id = "";

    @Parameters(index = "1", paramLabel = "NAME", arity = "0..1")
    @Nullable
    String name;

    @Parameters(index = "2..*", paramLabel = "ARG")
    List<String> words = new ArrayList<>();

    private final Streams streams;
    private final GameCatalog games;

    @Inject
    ToolCommand(Streams streams, GameCatalog games) {
        this.streams = streams;
        this.games = games;
    }

    @Override
    public Integer call() {
        InstalledGame game = games.game(id);
        String offer = game.tools().isEmpty()
                ? streams.words("tool.none", game.id())
                : streams.words("tool.offer", game.id(), String.join(", ", game.tools()));
        if (name == null) {
            throw new BadInput("tool.missing", offer);
        }
        if (name.equals("--help")) {
            streams.print(offer);
            return 0;
        }
        if (!game.tools().contains(name)) {
            throw Suggestions.unknownIn(game.id(), "tool", name, game.tools());
        }
        try (LoadedGame loaded = game.load()) {
            return run(loaded, loaded.info().tools().get(game.tools().indexOf(name)));
        }
    }

    private int run(LoadedGame game, ToolProvider tool) {
        streams.handBack();
        Callable<Integer> call = () -> new ToolRun(
                        words,
                        streams.in(),
                        streams.out(),
                        streams.err(),
                        stream -> Streams.isTerminal(stream.equals(streams.out()) ? 1 : 2))
                .run(tool);
        try {
            return new GuardedCall<>(game.loader(), call).result(Duration.ofDays(365));
        } catch (GameFailure failure) {
            throw failure.in(Wording.text("tool.stopped", tool.name()));
        } finally {
            streams.err().flush();
        }
    }
}
