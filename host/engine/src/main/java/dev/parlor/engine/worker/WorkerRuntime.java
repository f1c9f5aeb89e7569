package dev.parlor.engine.worker;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import dev.parlor.api.InputException;
import dev.parlor.api.Text;
import dev.parlor.engine.load.Catalog;
import dev.parlor.engine.load.GameCode;
import dev.parlor.engine.load.GameFailure;
import dev.parlor.engine.load.GuardedCall;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.load.JarScanner;
import dev.parlor.engine.load.OwnJava;
import dev.parlor.engine.load.Shelf;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.engine.runtime.GameRuntime;
import dev.parlor.engine.runtime.LocalRuntime;
import dev.parlor.engine.runtime.ModesOnFiles;
import dev.parlor.engine.runtime.PreparedMode;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs each jar in a worker JVM, except those of the release itself. A worker starts on first use, and stops when idle. */
public final class WorkerRuntime implements GameRuntime, AutoCloseable {

    private static final Duration IDLE = Duration.ofSeconds(Long.getLong("parlor.idle", 60));

    /**
     * How workers are run.
     *
     * @param program the class path, and a main class with its arguments that calls {@link Worker#main} with the next
     * @param ownFolder where the release's own jars lie
     * @param log gives the stream for what a jar prints, by the jar's name
     */
    public record Launch(List<String> program, Path ownFolder, Function<String, OutputStream> log) {}

    private final LocalRuntime local;
    private final Launch launch;
    private final ModesOnFiles onFiles = new ModesOnFiles();
    private final Map<String, Boolean> ownByEdition = new ConcurrentHashMap<>();
    private final Map<GameCode, Supervisor> workers = new ConcurrentHashMap<>();
    private final ScheduledExecutorService sweeper =
            Executors.newSingleThreadScheduledExecutor(new ThreadFactoryBuilder()
                    .setDaemon(true)
                    .setNameFormat("idle workers")
                    .build());
    private volatile @Nullable Supervisor listedLast;
    private volatile List<InstalledGame> installed = List.of();

    @SuppressWarnings("FutureReturnValueIgnored") // it ends with the sweeper
    public WorkerRuntime(List<Path> folders, Shelf shelf, Launch launch) {
        this.launch = launch;
        this.local = new LocalRuntime(folders, shelf, this::list);
        sweeper.scheduleWithFixedDelay(this::sweep, 1, 1, TimeUnit.SECONDS);
    }

    @Override
    public Catalog catalog() {
        Catalog catalog = local.catalog();
        installed = catalog.all();
        return catalog;
    }

    @Override
    public Optional<InstalledGame> edition(String id, String hash) {
        return local.edition(id, hash);
    }

    @Override
    public boolean keeps(String hash) {
        return local.keeps(hash);
    }

    @Override
    public void collect(Set<String> needed) {
        local.collect(needed);
    }

    @Override
    public void checkWiring(InstalledGame game) {
        if (isOwn(game.file())) {
            local.checkWiring(game);
        } else {
            worker(game.file(), game.code()).call(process -> process.call(new Message.CheckWiring(game.id())));
        }
    }

    @Override
    public PreparedMode prepare(InstalledGame game, String mode, Map<String, OptionValue> options) {
        if (isOwn(game.file())) {
            return local.prepare(game, mode, options);
        }
        Supervisor worker = worker(game.file(), game.code());

        try {
            return onFiles.get(game, mode, options, () -> RemoteMode.of(worker, game, mode, options));
        } catch (GameFailure failure) {
            worker.ended(game.id(), failure);
            throw failure;
        } catch (InputException refusal) {
            throw Message.Refused.of(refusal).exception(game.presentation().wording());
        }
    }

    @Override
    public Map<String, Text> switchedOff() {
        Map<String, Text> reasons = new TreeMap<>();
        for (InstalledGame game : catalog().games()) {
            if (!isOwn(game.file())) {
                worker(game.file(), game.code()).switchedOff(game.id()).ifPresent(why -> reasons.put(game.id(), why));
            }
        }
        return reasons;
    }

    @Override
    public void switchOn(String id) {
        catalog().find(id).ifPresent(game -> worker(game.file(), game.code()).switchOn(game.id()));
    }

    @Override
    public void close() {
        sweeper.shutdownNow();
        workers.values().forEach(Supervisor::stop);
    }

    /** The worker of the last jar to be listed stays, since a game that has just come is about to be played. */
    private Optional<List<InstalledGame>> list(Path file, GameCode code) {
        if (isOwn(file)) {
            return Optional.empty();
        }
        Optional.ofNullable(listedLast).ifPresent(earlier -> earlier.stopIfIdle(Duration.ZERO));
        Supervisor worker = worker(file, code);
        listedLast = worker;
        return Optional.of(worker.call(process -> (Message.Games) process.call(new Message.ListGames()))
                .games());
    }

    private boolean isOwn(Path jar) {
        return launch.ownFolder().equals(jar.getParent())
                && ownByEdition.computeIfAbsent(InstalledGame.edition(jar), any -> JarScanner.isOfRelease(jar));
    }

    private Supervisor worker(Path file, GameCode code) {
        return workers.computeIfAbsent(
                code, any -> new Supervisor(command(code), launch.log().apply(String.valueOf(file.getFileName()))));
    }

    /** The worker of a jar that was replaced goes just after its last match. */
    private void sweep() {
        workers.forEach((code, worker) -> worker.stopIfIdle(
                installed.stream().anyMatch(game -> game.code().equals(code)) ? IDLE : Duration.ofSeconds(2)));
    }

    private List<String> command(GameCode code) {
        List<String> command = new ArrayList<>(List.of(
                OwnJava.COMMAND,
                "-Xmx" + System.getProperty("parlor.heap", "256m"),
                "-XX:MaxMetaspaceSize=128m",
                "-XX:+ExitOnOutOfMemoryError",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                // Standard output is the pipe.
                "-XX:+DisplayVMOutputToStderr",
                "-Xlog:disable",
                "-Dfile.encoding=UTF-8",
                "-Dparlor.patience=" + GuardedCall.PATIENCE.toSeconds()));
        String archive = System.getProperty("parlor.archive");
        if (archive != null) {
            command.add("-XX:SharedArchiveFile=" + archive);
        }
        command.addAll(launch.program());
        command.addAll(code.words());
        return command;
    }
}
