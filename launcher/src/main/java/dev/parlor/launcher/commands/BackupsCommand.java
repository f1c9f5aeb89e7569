package dev.parlor.launcher.commands;

import dev.parlor.core.backup.Snapshot;
import dev.parlor.core.backup.Snapshots;
import dev.parlor.engine.text.TextColumns;
import dev.parlor.terminal.OptionText;
import dev.parlor.terminal.io.Streams;
import dev.parlor.wording.Language;
import jakarta.inject.Inject;
import java.time.Instant;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code parlor backups}. It works with a damaged store. */
@Command(name = "backups")
final class BackupsCommand implements Runnable {

    record SnapshotJson(String file, String time, String reason, long bytes) {
        static SnapshotJson of(Snapshot each) {
            Instant time =
                    each.time().atZone(ZoneId.systemDefault()).toInstant().truncatedTo(ChronoUnit.SECONDS);
            return new SnapshotJson(
                    each.file().toString(), time.toString(), each.reason().id(), each.bytes());
        }
    }

    @Option(names = "--json", descriptionKey = "flag.json")
    boolean json;

    @Option(names = "--second-folder", paramLabel = "FOLDER", descriptionKey = "flag.secondFolder")
    @Nullable
    String folder;

    private final Streams streams;
    private final Snapshots snapshots;

    @Inject
    BackupsCommand(Streams streams, Snapshots snapshots) {
        this.streams = streams;
        this.snapshots = snapshots;
    }

    @Override
    public void run() {
        if (folder != null) {
            snapshots.setSecondFolder(
                    folder.isEmpty()
                            ? ""
                            : OptionText.path(folder).toAbsolutePath().toString());
        }
        snapshots.trouble().ifPresent(why -> streams.complain(streams.reader().words(why)));
        List<Snapshot> all = snapshots.all();
        if (json) {
            Json.printAll(streams, all.stream().map(SnapshotJson::of));
            return;
        }
        Language reader = streams.reader();
        List<List<String>> rows = all.stream()
                .map(each -> List.of(
                        each.when(reader),
                        reader.words(each.reason().inWords()),
                        each.file().toString()))
                .toList();
        streams.print(all.isEmpty() ? List.of(streams.words("backups.none")) : TextColumns.align(rows));
        snapshots.secondFolder().ifPresent(second -> streams.print(streams.words("backups.second", second.toString())));
    }
}
