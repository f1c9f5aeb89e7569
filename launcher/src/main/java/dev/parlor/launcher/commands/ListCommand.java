package dev.parlor.launcher.commands;

import dev.parlor.core.Log;
import dev.parlor.core.games.GameCatalog;
import dev.parlor.engine.load.Catalog;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.text.SafeText;
import dev.parlor.engine.text.TextColumns;
import dev.parlor.launcher.assembly.LogSetup;
import dev.parlor.terminal.io.Streams;
import dev.parlor.wording.Language;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code parlor list}. */
@Command(name = "list")
public final class ListCommand implements Runnable {
    record Listing(List<GameJson> games, List<ProblemJson> problems) {}

    record GameJson(
            String id,
            String title,
            String version,
            List<String> modes,
            String jar,
            String author,
            String website,
            String licence,
            boolean trusted) {}

    record ProblemJson(String jar, String reason) {}

    @Option(names = "--json", descriptionKey = "flag.json")
    boolean json;

    private final Streams streams;
    private final GameCatalog games;

    @Inject
    public ListCommand(Streams streams, GameCatalog games) {
        this.streams = streams;
        this.games = games;
    }

    @Override
    public void run() {
        print(json);
    }

    public void print(boolean asJson) {
        Catalog catalog = games.all();
        for (Catalog.Problem problem : catalog.problems()) {
            if (problem.failure().getCause() != null && Boolean.getBoolean(LogSetup.VERBOSE)) {
                Log.warn(
                        problem.file() + ": " + Language.ROOT.words(problem.reason()),
                        problem.failure().getCause());
            }
        }
        if (asJson) {
            Json.print(streams, listing(catalog));
        } else {
            streams.print(
                    catalog.games().isEmpty() ? List.of(streams.reader().words(games.noGames())) : table(catalog));
            for (InstalledGame game : catalog.games()) {
                if (game.code().trusted()) {
                    streams.print(streams.words("list.trusted", game.id()));
                }
            }
            streams.print(problems(catalog));
        }
    }

    private List<String> table(Catalog catalog) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of(streams.words("list.columns").split(",")));
        for (InstalledGame game : catalog.games()) {
            rows.add(List.of(
                    game.id(),
                    game.title(streams.reader()),
                    game.version().text(),
                    game.maker().author(),
                    String.join(", ", game.modeIds())));
        }
        return TextColumns.align(rows);
    }

    private List<String> problems(Catalog catalog) {
        List<String> lines =
                new ArrayList<>(catalog.problems().isEmpty() ? List.of() : List.of("", streams.words("list.notInUse")));
        for (Catalog.Problem problem : catalog.problems()) {
            lines.add(SafeText.line("  " + problem.file().getFileName() + ": "
                    + streams.reader().words(problem.reasonWithCommand())));
        }
        return lines;
    }

    private Listing listing(Catalog catalog) {
        return new Listing(
                catalog.games().stream()
                        .map(game -> new GameJson(
                                game.id(),
                                game.title(streams.reader()),
                                game.version().text(),
                                game.modeIds(),
                                game.file().toString(),
                                game.maker().author(),
                                game.maker().website(),
                                game.maker().licence(),
                                game.code().trusted()))
                        .toList(),
                catalog.problems().stream()
                        .map(problem -> new ProblemJson(
                                problem.file().toString(), streams.reader().words(problem.reasonWithCommand())))
                        .toList());
    }
}
