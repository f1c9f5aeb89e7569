package dev.parlor.testing;

import com.google.inject.Guice;
import com.google.inject.Injector;
import com.google.inject.Key;
import com.google.inject.Module;
import dev.parlor.core.Home;
import dev.parlor.core.HostClock;
import dev.parlor.core.play.LiveMatches;
import dev.parlor.core.speech.ComputerVoice;
import dev.parlor.engine.runtime.GameRuntime;
import dev.parlor.store.Database;
import dev.parlor.store.StoreModule;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.apache.commons.io.FileUtils;

/** The core as Guice wires it, on a store in memory, a fake clock and games without jars. */
public final class TestHost implements AutoCloseable {
    private static final String SCRATCH = "parlor-test-home-";

    public final FakeClock clock = new FakeClock();
    public final TestGames games = new TestGames();
    public final FakeVoice voice = new FakeVoice();
    public final Database database;
    public final Home home;

    private final List<Module> modules = new ArrayList<>();
    private Injector injector;

    public TestHost(Module... more) {
        this(Database.inMemory(), more);
    }

    /** Its home is a temporary folder, which is made only if something is written there. */
    public TestHost(Database database, Module... more) {
        this(new Home(FileUtils.getTempDirectory().toPath().resolve(SCRATCH + UUID.randomUUID())), database, more);
    }

    /** One whose store is a file in a home. */
    public TestHost(Home home, Module... more) {
        this(home, Database.at(home.store()), more);
    }

    private TestHost(Home home, Database database, Module... more) {
        this.home = home;
        this.database = database;
        modules.addAll(List.of(more));
        modules.add(new StoreModule(database));
        modules.add(binder -> {
            binder.bind(HostClock.class).toInstance(clock);
            binder.bind(ComputerVoice.class).toInstance(voice);
            binder.bind(GameRuntime.class).toInstance(games);
            binder.bind(Home.class).toInstance(home);
        });
        injector = Guice.createInjector(modules);
    }

    public <T> T get(Class<T> type) {
        return injector.getInstance(type);
    }

    /** Forgets all that is not in the store. */
    public void restart() {
        get(LiveMatches.class).close();
        injector = Guice.createInjector(modules);
    }

    @Override
    public void close() {
        // They cannot be made on a damaged store.
        if (injector.getExistingBinding(Key.get(LiveMatches.class)) != null) {
            get(LiveMatches.class).close();
        }
        database.close();
        if (String.valueOf(home.folder().getFileName()).startsWith(SCRATCH)) {
            FileUtils.deleteQuietly(home.folder().toFile());
        }
    }
}
