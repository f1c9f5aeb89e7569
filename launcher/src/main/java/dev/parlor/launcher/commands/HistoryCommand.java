package dev.parlor.launcher.commands;

import dev.parlor.core.history.History;
import dev.parlor.core.history.SeatRecord;
import dev.parlor.core.players.Players;
import dev.parlor.core.view.Outcomes;
import dev.parlor.engine.text.TextColumns;
import dev.parlor.terminal.io.Streams;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code parlor history}. */
@Command(name = "history")
final class HistoryCommand implements Runnable {
    record SeatJson(
            long id,
            String game,
            String mode,
            String player,
            int score,
            boolean finished,
            int seat,
            String outcome,
            boolean ranked,
            String started,
            String origin,
            @Nullable String code) {
        static SeatJson of(SeatRecord seat) {
            return new SeatJson(
                    seat.match(),
                    seat.game(),
                    seat.mode(),
                    seat.player(),
                    seat.score(),
                    seat.finished(),
                    seat.seat(),
                    seat.outcome(),
                    seat.ranked(),
                    seat.started().toString(),
                    seat.rules().origin().id(),
                    seat.code());
        }
    }

    @Option(names = "--limit", paramLabel = "N", descriptionKey = "flag.limit")
    @Nullable
    String limit;

    @Mixin
    Report report = new Report();

    private final Streams streams;
    private final History history;
    private final Players players;

    @Inject
    HistoryCommand(Streams streams, History history, Players players) {
        this.streams = streams;
        this.history = history;
        this.players = players;
    }

    @Override
    public void run() {
        long asked = limit != null
                ? UsageErrors.number("--limit", limit, 0, Integer.MAX_VALUE, streams.reader())
                : report.json ? 1000 : 20;
        long most = asked == 0 ? Integer.MAX_VALUE : asked;
        List<SeatRecord> seats = history.latest(report.player(players), most + 1);
        List<SeatRecord> shown = seats.stream().limit(most).toList();
        if (report.json) {
            Json.printAll(streams, shown.stream().map(SeatJson::of));
        } else {
            streams.print(shown.isEmpty() ? List.of(streams.words("history.none")) : table(shown));
        }
        if (seats.size() > most && limit == null) {
            streams.complain(streams.words("history.more", most));
        }
    }

    private List<String> table(List<SeatRecord> seats) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of(streams.words("history.columns").split(",")));
        for (SeatRecord seat : seats) {
            String result = switch (seat.state()) {
                case FINISHED -> streams.reader().words(Outcomes.inWords(seat.outcome()));
                case OPEN -> streams.words("match.unfinished");
                case DISCARDED -> streams.words("history.discarded");
                case FAILED -> streams.words("history.failed");
            };
            rows.add(List.of(
                    Long.toString(seat.match()),
                    seat.when(),
                    seat.game() + " " + seat.mode(),
                    seat.player(),
                    streams.reader().number(seat.score()),
                    result));
        }
        return TextColumns.align(rows);
    }
}
