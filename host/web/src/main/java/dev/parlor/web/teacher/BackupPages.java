package dev.parlor.web.teacher;

import dev.parlor.api.Text;
import dev.parlor.core.HostClock;
import dev.parlor.core.backup.Backups;
import dev.parlor.core.backup.Snapshot;
import dev.parlor.core.backup.Snapshots;
import dev.parlor.web.http.Downloads;
import dev.parlor.web.http.Refusal;
import dev.parlor.web.http.Request;
import dev.parlor.web.view.Page;
import dev.parlor.wording.BadInput;
import dev.parlor.wording.Failure;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** Snapshots, backups and restoring, all at the computer itself. */
public record BackupPages(Computer computer, Backups backups, Snapshots snapshots, HostClock clock) {

    /**
     * The snapshots, or with a damaged store the one that is offered.
     *
     * @param damage what is wrong with the store, if anything is
     */
    public record BackupsPage(
            String title,
            List<Snapshot> snapshots,
            Optional<Path> secondFolder,
            Optional<Text> trouble,
            Optional<Text> damage,
            Optional<Text> notice)
            implements Page.Titled {

        @Override
        public boolean hasHeader() {
            return damage.isEmpty();
        }
    }

    @Inject
    public BackupPages {}

    public void list(Request request) {
        boolean damaged = computer.damage().isPresent();
        request.show(new BackupsPage(
                request.reader().words("web.backups.title"),
                offered(),
                snapshots.secondFolder(),
                snapshots.trouble(),
                computer.damage(),
                damaged ? computer.takeNotice() : Optional.empty()));
    }

    public void setSecondFolder(Request request) {
        snapshots.setSecondFolder(request.field("folder"));
        request.back("/teacher/backups");
    }

    public void backup(Request request) throws IOException {
        Path file = Path.of(System.getProperty("java.io.tmpdir"), "parlor-" + UUID.randomUUID() + ".zip");
        try {
            backups.write(file);
        } catch (IOException e) {
            throw new BadInput("backup.unwritable", file, Failure.textOf(e));
        }
        long size = Files.size(file);
        Downloads.attach(request, "parlor-" + clock.now().toLocalDate() + ".zip")
                .send("application/zip", Files.newInputStream(file, StandardOpenOption.DELETE_ON_CLOSE), size);
    }

    public void restore(Request request) throws IOException {
        if (request.has("snapshot")) {
            Snapshot chosen = offered().stream()
                    .filter(each -> each.name().equals(request.field("snapshot")))
                    .findFirst()
                    .orElseThrow(Refusal::notFound);
            computer.restore(backups.unpack(chosen.file(), chosen.name()), request.viewer());
        } else if (request.has("empty") && computer.damage().isPresent()) {
            computer.restore(backups.empty(), request.viewer());
        } else {
            ComputerPages.withUpload(
                    request, (file, name) -> computer.restore(backups.unpack(file, name), request.viewer()));
        }
        request.show(new ComputerPages.MomentPage(request.reader().words("web.moment"), true));
    }

    private List<Snapshot> offered() {
        return computer.damage().isPresent() ? snapshots.latestGood().stream().toList() : snapshots.all();
    }
}
