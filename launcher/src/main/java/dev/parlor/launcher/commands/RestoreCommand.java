package dev.parlor.launcher.commands;

import dev.parlor.core.Home;
import dev.parlor.core.backup.Backups;
import dev.parlor.launcher.assembly.ServerLock;
import dev.parlor.school.staff.Trail;
import dev.parlor.school.staff.Viewer;
import dev.parlor.terminal.OptionText;
import dev.parlor.terminal.io.Streams;
import dev.parlor.wording.BadInput;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code parlor restore}. The store that it replaces may be damaged, so it reads nothing from that. */
@Command(name = "restore")
final class RestoreCommand implements Callable<Integer> {

    @Parameters(paramLabel = "FILE")
    String file = "";

    private final Streams streams;
    private final Home home;
    private final Backups backups;
    private final Trail trail;

    @Inject
    RestoreCommand(Streams streams, Home home, Backups backups, Trail trail) {
        this.trail = trail;
        this.streams = streams;
        this.home = home;
        this.backups = backups;
    }

    @Override
    public Integer call() {
        Path backup = OptionText.path(file);
        if (!Files.exists(backup)) {
            throw new BadInput("file.missing", "'" + file + "'");
        }
        try (ServerLock lock = new ServerLock(home)) {
            if (!lock.take()) {
                throw new BadInput("backup.serving");
            }
            streams.print(streams.reader().words(backups.restore(backups.unpack(backup, file), Viewer.OWNER.id())));
            trail.note(Viewer.OWNER, Trail.Deed.RESTORED, file);
            return 0;
        } catch (IOException e) {
            streams.complain(streams.reader().words(Backups.notRestored(e)));
            return ExitStatus.FAILURE;
        }
    }
}
