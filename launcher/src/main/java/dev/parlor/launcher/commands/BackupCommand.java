package dev.parlor.launcher.commands;

import dev.parlor.core.backup.Backups;
import dev.parlor.terminal.OptionText;
import dev.parlor.terminal.io.Streams;
import dev.parlor.wording.BadInput;
import jakarta.inject.Inject;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code parlor backup}. */
@Command(name = "backup")
final class BackupCommand implements Runnable {

    @Parameters(paramLabel = "FILE")
    String file = "";

    private final Streams streams;
    private final Backups backups;

    @Inject
    BackupCommand(Streams streams, Backups backups) {
        this.streams = streams;
        this.backups = backups;
    }

    @Override
    public void run() {
        try {
            backups.write(OptionText.path(file).toAbsolutePath());
        } catch (IOException e) {
            throw new BadInput("backup.unwritable", file, e.getMessage());
        }
        streams.print(streams.words("backup.done", file));
    }
}
