package dev.parlor.launcher.commands;

import dev.parlor.core.history.History;
import dev.parlor.core.history.SeatRecord;
import dev.parlor.engine.text.SafeText;
import dev.parlor.engine.text.WholeNumbers;
import dev.parlor.terminal.io.Streams;
import dev.parlor.wording.BadInput;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code parlor replay}. */
@Command(name = "replay")
final class ReplayCommand implements Runnable {
    @Parameters(paramLabel = "ID")
    String id = "";

    @Option(names = "--json", descriptionKey = "flag.json")
    boolean json;

    private final Streams streams;
    private final History history;

    @Inject
    ReplayCommand(Streams streams, History history) {
        this.streams = streams;
        this.history = history;
    }

    @Override
    public void run() {
        long match = WholeNumbers.parse(id, 1, Long.MAX_VALUE, streams.reader());
        List<SeatRecord> seats = history.seats(match);
        // A test is nobody's until its marks are released.
        if (seats.stream().allMatch(seat -> seat.rules().test() && seat.playerId() == 0)) {
            throw new BadInput("replay.unknown", "" + match);
        }
        if (json) {
            Json.printAll(streams, seats.stream().map(this::json));
            return;
        }
        for (SeatRecord seat : seats) {
            streams.print(SafeText.line(
                    streams.words("replay.heading", "" + match, seat.game(), seat.mode(), seat.player(), seat.when())));
            streams.print(transcript(seat).lines().toList());
        }
    }

    private Map<String, @Nullable Object> json(SeatRecord seat) {
        Map<String, @Nullable Object> json = HistoryCommand.json(seat, seat.player());
        json.put("transcript", transcript(seat));
        return json;
    }

    private String transcript(SeatRecord seat) {
        return String.join("", history.transcript(seat.match(), seat.seat()));
    }
}
