package dev.parlor.launcher.assembly;

import com.google.inject.Guice;
import com.google.inject.Injector;
import dev.parlor.api.Text;
import dev.parlor.core.Home;
import dev.parlor.core.HostClock;
import dev.parlor.core.Log;
import dev.parlor.core.SystemClock;
import dev.parlor.core.backup.Snapshots;
import dev.parlor.core.backup.Upkeep;
import dev.parlor.core.games.GameCatalog;
import dev.parlor.core.storage.StoreFailure;
import dev.parlor.engine.load.GuardedCall;
import dev.parlor.engine.load.Shelf;
import dev.parlor.engine.runtime.LocalRuntime;
import dev.parlor.engine.worker.WorkerRuntime;
import dev.parlor.store.Database;
import dev.parlor.store.StoreModule;
import dev.parlor.terminal.Console;
import dev.parlor.terminal.io.Streams;
import dev.parlor.web.WebModule;
import dev.parlor.web.WebServer;
import dev.parlor.web.teacher.Computer;
import dev.parlor.wording.Wording;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/** One run of the host: what it is made of, and the injector that joins those parts. Closing it closes them. */
public final class Host implements AutoCloseable {
    /** The first argument of a launcher that is started as a worker. */
    public static final String WORKER = "--worker-of-jar";

    private final Home home;
    private final Console console;
    private final Database database;
    private final List<Path> gameFolders;
    private GameCatalog games;
    private @Nullable WorkerRuntime workers;
    private @Nullable Injector injector;

    public Host(Home home, List<Path> gameFolders, Streams streams) {
        this(home, gameFolders, new Console(streams, home), Database.at(home.store()));
    }

    private Host(Home home, List<Path> gameFolders, Console console, Database database) {
        this.home = home;
        this.console = console;
        this.gameFolders = gameFolders;
        this.database = database;
        database.whenDamaged(this::offer);
        this.games = new GameCatalog(new LocalRuntime(gameFolders, home.shelf()), home);
        games.onPassedOver(console::report);
    }

    /** Returns a host for one game's file alone, at the same terminal, whose home is deleted when the process ends. */
    public Host trial(Path file) {
        Path folder;
        try {
            folder = Files.createTempDirectory("parlor-trial");
            if (Files.exists(home.shelf().trustFile())) {
                Files.copy(home.shelf().trustFile(), new Shelf(folder).trustFile());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Host trial = new Host(new Home(folder), List.of(file), console, Database.at(new Home(folder).store()));
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            trial.database.close();
            FileUtils.deleteQuietly(folder.toFile());
        }));
        return trial;
    }

    /** Returns the arguments with which Java runs this launcher again. */
    public static List<String> program(String... arguments) {
        List<String> program =
                new ArrayList<>(List.of("-cp", System.getProperty("java.class.path"), "dev.parlor.launcher.Main"));
        program.addAll(List.of(arguments));
        return program;
    }

    /** Returns a new host on the same home, for when this one has been closed. */
    public Host again() {
        return new Host(home, gameFolders, console, Database.at(home.store()));
    }

    /** Returns a host on the same home that leaves its damaged store alone. */
    public Host withoutStore() {
        return new Host(home, gameFolders, console, Database.inMemory());
    }

    /** Does the home's upkeep, if a command has used the store. */
    public void tidy() {
        if (database.isOpen()) {
            StoreFailure.ignoring(
                    () -> injector().getInstance(Upkeep.class).end(() -> !new ServerLock(home).isTaken()));
        }
    }

    public Home home() {
        return home;
    }

    public Console console() {
        return console;
    }

    public Database database() {
        return database;
    }

    public GameCatalog games() {
        return games;
    }

    public synchronized Injector injector() {
        if (injector == null) {
            injector = Guice.createInjector(new StoreModule(database), binder -> {
                binder.bind(Host.class).toInstance(this);
                binder.bind(Home.class).toInstance(home);
                binder.bind(HostClock.class).toInstance(new SystemClock());
                binder.bind(Console.class).toInstance(console);
                binder.bind(Streams.class).toInstance(console.streams());
                binder.bind(GameCatalog.class).toInstance(games);
            });
        }
        return injector;
    }

    /** Wires the server. From then on installed games run in workers, unless a debugger is to stop in them. */
    public synchronized WebServer server(Computer computer) {
        if (!GuardedCall.isDebugged()) {
            List<String> program = program(WORKER);
            workers = new WorkerRuntime(
                    gameFolders,
                    home.shelf(),
                    new WorkerRuntime.Launch(program, home.gameFolders().get(0), Log::stream));
            games = new GameCatalog(workers, home);
            games.onPassedOver(console::report);
            injector = null;
        }
        return injector().createChildInjector(new WebModule(computer)).getInstance(WebServer.class);
    }

    private Text offer() {
        return injector()
                .getInstance(Snapshots.class)
                .latestGood()
                .map(good -> Wording.text(
                        "store.offer", good.when(console.reader()), good.file().toString()))
                .orElse(Wording.text("store.noOffer"));
    }

    @Override
    public void close() {
        if (workers != null) {
            workers.close();
        }
        console.close();
        database.close();
    }
}
