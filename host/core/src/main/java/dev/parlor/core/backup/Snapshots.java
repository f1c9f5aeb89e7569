package dev.parlor.core.backup;

import static java.util.stream.Collectors.partitioningBy;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import dev.parlor.api.Text;
import dev.parlor.core.Home;
import dev.parlor.core.HostClock;
import dev.parlor.core.Log;
import dev.parlor.core.PrivateFiles;
import dev.parlor.core.storage.StoreFailure;
import dev.parlor.wording.Failure;
import dev.parlor.wording.Wording;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.IOConsumer;

/** Takes, checks and thins out the snapshots. It needs no working store to list them. */
@Singleton
public final class Snapshots {

    private final Home home;
    private final SecondFolder second;
    private final StoreCopies store;
    private final Erasures erasures;
    private final HostClock clock;
    private volatile Optional<Text> trouble = Optional.empty();

    @Inject
    Snapshots(Home home, SecondFolder second, StoreCopies store, Erasures erasures, HostClock clock) {
        this.home = home;
        this.second = second;
        this.store = store;
        this.erasures = erasures;
        this.clock = clock;
    }

    /** Returns those in the home, the latest first. A date may be wrong, so it places only those that have no number. */
    public List<Snapshot> all() {
        return ImmutableList.copyOf(Iterables.mergeSorted(
                Snapshot.in(home.backups()).stream()
                        .collect(partitioningBy(Snapshot::isRoutine))
                        .values(),
                Comparator.comparing(Snapshot::time).reversed()));
    }

    /** Returns the latest that is still sound, here or in the second folder. */
    public Optional<Snapshot> latestGood() {
        return everywhere()
                .filter(each -> each.reason() != Snapshot.Reason.RESTORE)
                .sorted(Snapshot.LATEST_FIRST)
                .toList()
                .stream()
                .filter(each -> store.isSound(each.file()))
                .findFirst();
    }

    public boolean hasOneOfToday() {
        return all().stream()
                .anyMatch(each -> each.isRoutine()
                        && each.time().toLocalDate().equals(clock.now().toLocalDate()));
    }

    /** Returns why the latest try has failed or has not reached the second folder, or where there are copies that nobody looks after. */
    public Optional<Text> trouble() {
        return trouble.or(() -> second.original().map(other -> Wording.text("backups.copied", other.toString())))
                .or(() -> second.neighbours().stream()
                        .filter(this::isOfThisStore)
                        .findFirst()
                        .map(other -> Wording.text("backups.stray", other.toString())));
    }

    public Optional<Path> secondFolder() {
        return second.get();
    }

    /** Sets the second folder, and takes a snapshot to show that it works. */
    public void setSecondFolder(String typed) {
        second.set(typed, this::isOfThisStore);
        take(Snapshot.Reason.DAILY);
    }

    /** Takes one, unless there is no store yet. A failure is kept as {@link #trouble}, and the result is then false. */
    public synchronized boolean take(Snapshot.Reason reason) {
        trouble = Optional.empty();
        if (!Files.exists(home.store())) {
            return true;
        }
        long last = everywhere().mapToLong(Snapshot::number).max().orElse(0);
        String name = Snapshot.name(clock.now().toLocalDateTime(), reason, last + 1);
        boolean taken = write(home.backups(), name, store::copyTo);
        second.get()
                .filter(any -> taken)
                .ifPresent(folder -> write(folder, name, part -> {
                    second.follow(folder);
                    try (OutputStream out = Files.newOutputStream(part)) {
                        Files.copy(home.backups().resolve(name), out);
                    }
                }));
        return taken;
    }

    private boolean isOfThisStore(Path folder) {
        return Snapshot.in(folder).stream().anyMatch(each -> store.isKin(each.file()));
    }

    private Stream<Snapshot> everywhere() {
        return Stream.concat(all().stream(), second.get().stream().flatMap(folder -> Snapshot.in(folder).stream()));
    }

    private boolean write(Path folder, String name, IOConsumer<Path> content) {
        Path part = folder.resolve("." + name + ".part");
        try {
            // A deletion must not pass over a copy that is half written.
            erasures.alone(() -> {
                // A stick that is not plugged in must not get a folder of its name on another disk.
                PrivateFiles.create((folder.equals(home.backups()) ? PrivateFiles.folder(folder) : folder)
                        .resolve(part.getFileName()));
                SteadyWrites.during(part, content);
                PrivateFiles.sync(part);
                if (!store.isSound(part)) {
                    throw new StoreFailure(StoreFailure.Kind.OTHER, Wording.text("backups.unsound"), null);
                }
                Files.move(part, folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
                for (Snapshot spare : Snapshot.spare(Snapshot.in(folder))) {
                    Files.deleteIfExists(spare.file());
                }
                // Another launcher may have deleted a pupil meanwhile, and a stick may have been away for that.
                erasures.cleanCopiesIn(folder);
            });
            return true;
        } catch (IOException | StoreFailure e) {
            Log.warn("A snapshot could not be written to " + folder, e);
            trouble = Optional.of(
                    Files.isDirectory(folder)
                            ? Wording.text("backups.failed", folder.toString(), Failure.textOf(e))
                            : Wording.text("backups.away", folder.toString()));
            FileUtils.deleteQuietly(part.toFile());
            return false;
        }
    }
}
