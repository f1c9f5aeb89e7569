package dev.parlor.launcher.commands;

import dev.parlor.core.play.Unfinished;
import dev.parlor.engine.text.WholeNumbers;
import dev.parlor.terminal.io.Streams;
import jakarta.inject.Inject;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code parlor discard}. */
@Command(name = "discard")
final class DiscardCommand implements Runnable {

    @Parameters(paramLabel = "ID")
    String id = "";

    private final Streams streams;
    private final Unfinished unfinished;

    @Inject
    DiscardCommand(Streams streams, Unfinished unfinished) {
        this.streams = streams;
        this.unfinished = unfinished;
    }

    @Override
    public void run() {
        long match = WholeNumbers.parse(id, 1, Long.MAX_VALUE, streams.reader());
        unfinished.discard(match);
        streams.print(streams.words("discard.done", "" + match));
    }
}
