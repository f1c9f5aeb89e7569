package dev.parlor.launcher.commands;

import dev.parlor.core.history.History;
import dev.parlor.core.history.SeatRecord;
import dev.parlor.engine.text.SafeText;
import dev.parlor.engine.text.WholeNumbers;
import dev.parlor.terminal.TerminalPlay;
import dev.parlor.terminal.io.Streams;
import jakarta.inject.Inject;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code parlor resume}. */
@Command(name = "resume")
final class ResumeCommand implements Runnable {
    @Parameters(paramLabel = "ID", arity = "0..1")
    @Nullable
    String id;

    @Mixin
    Seats seats = new Seats();

    private final Streams streams;
    private final History history;
    private final TerminalPlay play;

    @Inject
    ResumeCommand(Streams streams, History history, TerminalPlay play) {
        this.streams = streams;
        this.history = history;
        this.play = play;
    }

    @Override
    public void run() {
        seats.take(play);
        if (id != null) {
            play.resume(WholeNumbers.parse(id, 1, Long.MAX_VALUE, streams.reader()));
            return;
        }
        List<SeatRecord> latest = history.unfinished(play.player().id(), 1);
        if (latest.isEmpty()) {
            streams.print(
                    streams.words("resume.none", SafeText.line(play.player().name())));
        } else {
            play.resume(latest.get(0).match());
        }
    }
}
