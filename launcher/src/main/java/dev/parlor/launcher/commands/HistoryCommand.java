package dev.parlor.launcher.commands;

import dev.parlor.core.history.History;
import dev.parlor.core.history.SeatRecord;
import dev.parlor.core.players.Players;
import dev.parlor.core.players.Pupil;
import dev.parlor.core.view.Outcomes;
import dev.parlor.terminal.io.Streams;
import jakarta.inject.Inject;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code parlor history}. */
@Command(name = "history")
final class HistoryCommand implements Runnable {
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
        Optional<Pupil> player = report.player(players);
        List<SeatRecord> seats = history.latest(player, most + 1);
        Map<Long, String> namesakes = player.isEmpty() ? players.namesakes() : Map.of();
        Function<SeatRecord, String> name = seat -> namesakes.getOrDefault(seat.playerId(), seat.player());
        List<SeatRecord> shown = seats.stream().limit(most).toList();
        if (report.json) {
            Json.printAll(streams, shown.stream().map(seat -> json(seat, name.apply(seat))));
        } else if (shown.isEmpty()) {
            streams.print(streams.words("history.none"));
        } else {
            Table.print(
                    streams, streams.words("history.columns"), shown.stream().map(seat -> row(seat, name.apply(seat))));
        }
        if (seats.size() > most && limit == null) {
            streams.complain(streams.words("history.more", most));
        }
    }

    /** Returns the fields of a seat in their order, to which {@code replay} adds one. */
    static Map<String, @Nullable Object> json(SeatRecord seat, String player) {
        Map<String, @Nullable Object> json = new LinkedHashMap<>();
        json.put("id", seat.match());
        json.put("game", seat.game());
        json.put("mode", seat.mode());
        json.put("player", player);
        json.put("score", seat.score());
        json.put("finished", seat.finished());
        json.put("seat", seat.seat());
        json.put("outcome", seat.outcome());
        json.put("ranked", seat.ranked());
        json.put("started", seat.started().toString());
        json.put("origin", seat.rules().origin().id());
        json.put("code", seat.code());
        return json;
    }

    private List<String> row(SeatRecord seat, String player) {
        String result = switch (seat.state()) {
            case FINISHED -> streams.reader().words(Outcomes.inWords(seat.outcome()));
            case OPEN -> streams.words("match.unfinished");
            case DISCARDED -> streams.words("history.discarded");
            case FAILED -> streams.words("history.failed");
        };
        String score = streams.reader().number(seat.score());
        return List.of("" + seat.match(), seat.when(), seat.game() + " " + seat.mode(), player, score, result);
    }
}
