package dev.parlor.launcher.commands;

import dev.parlor.core.games.GameCatalog;
import dev.parlor.core.players.Players;
import dev.parlor.core.scores.Category;
import dev.parlor.core.scores.ScoreTable;
import dev.parlor.core.scores.Scores;
import dev.parlor.terminal.io.Streams;
import dev.parlor.terminal.report.ScoresText;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code parlor scores}. */
@Command(name = "scores")
final class ScoresCommand implements Runnable {
    record TableJson(
            String game,
            int revision,
            String mode,
            String scoring,
            String options,
            @Nullable String daily,
            List<BestJson> scores) {}

    record BestJson(String player, int score, long match, String date) {
        static BestJson of(ScoreTable.Best best, Map<Long, String> namesakes) {
            return new BestJson(
                    best.name(namesakes),
                    best.score(),
                    best.match(),
                    best.date().toString());
        }
    }

    @Parameters(paramLabel = "GAME", arity = "0..1")
    @Nullable
    String game;

    @Mixin
    Report report = new Report();

    private final Streams streams;
    private final GameCatalog games;
    private final Scores scores;
    private final Players players;

    @Inject
    ScoresCommand(Streams streams, GameCatalog games, Scores scores, Players players) {
        this.streams = streams;
        this.games = games;
        this.scores = scores;
        this.players = players;
    }

    @Override
    public void run() {
        List<ScoreTable> tables = Report.ofGame(
                game,
                scores.tables(report.player(players)),
                table -> table.category().game(),
                games);
        Map<Long, String> namesakes = players.namesakes();
        if (report.json) {
            Json.printAll(streams, tables.stream().map(table -> json(table, namesakes)));
        } else {
            streams.print(ScoresText.lines(tables, namesakes, streams.reader()));
        }
    }

    private static TableJson json(ScoreTable table, Map<Long, String> namesakes) {
        Category category = table.category();
        return new TableJson(
                category.game(),
                category.revision(),
                category.mode(),
                category.scoring().id(),
                category.label(),
                category.daily().isEmpty() ? null : category.daily(),
                table.bests().stream().map(best -> BestJson.of(best, namesakes)).toList());
    }
}
