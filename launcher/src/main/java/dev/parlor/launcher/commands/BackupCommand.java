package dev.parlor.launcher.commands;

import dev.parlor.core.backup.Backups;
import dev.parlor.school.staff.Trail;
import dev.parlor.school.staff.Viewer;
import dev.parlor.terminal.OptionText;
import dev.parlor.terminal.io.Streams;
import dev.parlor.wording.BadInput;
import dev.parlor.wording.Failure;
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
    private final Trail trail;

    @Inject
    BackupCommand(Streams streams, Backups backups, Trail trail) {
        this.streams = streams;
        this.backups = backups;
        this.trail = trail;
    }

    @Override
    public void run() {
        try {
            backups.write(OptionText.path(file).toAbsolutePath());
        } catch (IOException e) {
            throw new BadInput("backup.unwritable", file, Failure.textOf(e));
        }
        trail.note(Viewer.OWNER, Trail.Deed.EXPORTED, "backup");
        streams.print(streams.words("backup.done", file));
    }
}
