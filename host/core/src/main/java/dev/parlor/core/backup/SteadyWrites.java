package dev.parlor.core.backup;

import dev.parlor.core.PrivateFiles;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.function.IOConsumer;

/**
 * Sends a large copy to the disk bit by bit while it is being written. Sent all at once at its end, it would make every
 * reply's commit wait behind it.
 */
final class SteadyWrites {
    private static final int MILLIS = 30;

    private SteadyWrites() {}

    /** The file stays open throughout, since closing it would drop the locks of the store in it. */
    @SuppressWarnings("FutureReturnValueIgnored") // the task ends with the timer
    static void during(Path file, IOConsumer<Path> writing) throws IOException {
        ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
            timer.scheduleWithFixedDelay(
                    () -> send(channel, Path.of(file + "-journal")), MILLIS, MILLIS, TimeUnit.MILLISECONDS);
            writing.accept(file);
        } finally {
            timer.shutdown();
        }
    }

    private static void send(FileChannel channel, Path journal) {
        try {
            channel.force(false);
            if (Files.exists(journal)) {
                PrivateFiles.sync(journal);
            }
        } catch (IOException e) {
            // Whoever writes it syncs it too, and reports a failure.
        }
    }
}
