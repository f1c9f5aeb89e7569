package dev.parlor.launcher.commands;

import dev.parlor.core.HostClock;
import dev.parlor.core.games.GameCatalog;
import dev.parlor.core.players.Players;
import dev.parlor.core.players.Pupil;
import dev.parlor.core.progress.Memories;
import dev.parlor.core.progress.Progress;
import dev.parlor.core.progress.SkillRecord;
import dev.parlor.engine.skill.Memory;
import dev.parlor.terminal.io.Streams;
import dev.parlor.terminal.report.ProgressText;
import jakarta.inject.Inject;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code parlor progress}. */
@Command(name = "progress")
final class ProgressCommand implements Runnable {
    record PlayerJson(String player, List<GameJson> games) {}

    record GameJson(
            String game,
            long answers,
            long right,
            double accuracy,
            double seconds,
            String trend,
            List<String> weakest,
            List<SkillJson> skills,
            List<List<String>> grid) {}

    record SkillJson(String key, String label, String level, int attempts, int right, double seconds, boolean due) {}

    @Parameters(paramLabel = "GAME", arity = "0..1")
    @Nullable
    String game;

    @Mixin
    Report report = new Report();

    private final Streams streams;
    private final GameCatalog games;
    private final Memories memories;
    private final Players players;
    private final HostClock clock;

    @Inject
    ProgressCommand(Streams streams, GameCatalog games, Memories memories, Players players, HostClock clock) {
        this.streams = streams;
        this.games = games;
        this.memories = memories;
        this.players = players;
        this.clock = clock;
    }

    @Override
    public void run() {
        Pupil player =
                report.player(players).orElseGet(() -> players.seat(List.of()).get(0));
        List<Progress> progress = Report.ofGame(game, memories.progress(player), Progress::game, games);
        if (report.json) {
            List<GameJson> played = progress.stream().map(this::json).toList();
            Json.print(streams, new PlayerJson(player.name(), played));
        } else {
            streams.print(new ProgressText(streams.reader()).lines(player.name(), progress));
        }
    }

    private GameJson json(Progress progress) {
        return new GameJson(
                progress.game(),
                progress.answers(),
                progress.right(),
                progress.accuracy(),
                progress.recent().seconds(),
                progress.trend().id(),
                progress.weakest().stream().map(entry -> entry.skill().label()).toList(),
                progress.skills().stream().map(this::json).toList(),
                progress.grid().stream()
                        .map(row -> row.stream().map(Memory.Level::word).toList())
                        .toList());
    }

    private SkillJson json(SkillRecord entry) {
        return new SkillJson(
                entry.skill().key(),
                entry.skill().label(),
                entry.memory().level().word(),
                entry.attempts(),
                entry.right(),
                entry.meanSeconds(),
                entry.memory().isDue(clock.now().toInstant()));
    }
}
