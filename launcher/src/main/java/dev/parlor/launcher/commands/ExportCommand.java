package dev.parlor.launcher.commands;

import dev.parlor.core.history.AttemptCsv;
import dev.parlor.core.history.AttemptRecord;
import dev.parlor.core.history.Csv;
import dev.parlor.core.history.History;
import dev.parlor.core.history.SeatRecord;
import dev.parlor.core.players.Players;
import dev.parlor.core.players.Pupil;
import dev.parlor.engine.text.Suggestions;
import dev.parlor.school.staff.Trail;
import dev.parlor.school.staff.Viewer;
import dev.parlor.terminal.io.ProgressLine;
import dev.parlor.terminal.io.Streams;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code parlor export}. */
@Command(name = "export")
final class ExportCommand implements Runnable {
    @Option(names = "--format", paramLabel = "csv|json", descriptionKey = "flag.format")
    @Nullable
    String format;

    @Mixin
    Report report = new Report();

    private final Streams streams;
    private final History history;
    private final Players players;
    private final Trail trail;

    @Inject
    ExportCommand(Streams streams, History history, Players players, Trail trail) {
        this.streams = streams;
        this.history = history;
        this.players = players;
        this.trail = trail;
    }

    @Override
    public void run() {
        String chosen = format != null ? format : report.json ? "json" : "csv";
        Optional<Pupil> player = report.player(players);
        // A store that cannot be read must fail before anything is printed.
        long lastMatch = history.latest(player, 1).stream()
                .mapToLong(SeatRecord::match)
                .findFirst()
                .orElse(0);
        switch (chosen.toLowerCase(Locale.ROOT)) {
            case "json" ->
                Json.printRows(
                        streams,
                        AttemptRecord.NAMES,
                        rows -> export(player, lastMatch, attempt -> rows.accept(attempt.values())));
            case "csv" -> {
                try (Csv csv = new Csv(streams.out())) {
                    export(player, lastMatch, new AttemptCsv(csv));
                }
            }
            default -> throw Suggestions.unknown("format", chosen, List.of("csv", "json"));
        }
        String whose = player.map(one -> ", pupil=" + one.id()).orElse("");
        trail.note(Viewer.OWNER, Trail.Deed.EXPORTED, "export" + whose);
    }

    /** Attempts come in the order of their matches, so a match's id says how far it is without counting them first. */
    private void export(Optional<Pupil> player, long lastMatch, Consumer<AttemptRecord> writer) {
        try (ProgressLine progress = new ProgressLine(
                streams, percent -> streams.words("export.progress", streams.words("count.percent", percent)))) {
            history.attempts(
                    player,
                    player.isEmpty() ? players.namesakes() : Map.of(),
                    writer.andThen(attempt -> progress.show(attempt.match(), lastMatch)));
        }
    }
}
