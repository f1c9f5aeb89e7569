package dev.parlor.launcher.serving;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.CharStreams;
import com.google.common.util.concurrent.MoreExecutors;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.parlor.api.Text;
import dev.parlor.core.Home;
import dev.parlor.core.Log;
import dev.parlor.core.backup.Backups;
import dev.parlor.core.backup.ErasureStore;
import dev.parlor.core.backup.Erasures;
import dev.parlor.core.backup.Upkeep;
import dev.parlor.core.players.Secrets;
import dev.parlor.core.storage.StoreFailure;
import dev.parlor.engine.load.OwnJava;
import dev.parlor.engine.text.SafeText;
import dev.parlor.launcher.assembly.Host;
import dev.parlor.launcher.assembly.ServerLock;
import dev.parlor.school.passes.Passes;
import dev.parlor.school.staff.Accounts;
import dev.parlor.school.staff.Trail;
import dev.parlor.school.staff.Viewer;
import dev.parlor.terminal.io.Streams;
import dev.parlor.web.WebServer;
import dev.parlor.web.teacher.Computer;
import dev.parlor.wording.BadInput;
import dev.parlor.wording.Language;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Runs the server until it is told to quit, and starts it again for whatever cannot be done while it runs. */
public final class Serving implements Computer {

    /** Lets the answer to the teacher's request reach their browser. */
    private static final int FAREWELL_MILLIS = 400;

    private static final int UPKEEP_SECONDS = 2;

    private final String teacherKey = Secrets.token();
    private final Streams streams;
    private final Home home;
    private final boolean doubleClicked;

    /** The public address, or empty. */
    private final String url;

    /** Each is done with the server stopped. */
    private final BlockingQueue<Runnable> orders = new LinkedBlockingQueue<>();

    private final AtomicReference<Optional<Text>> notice = new AtomicReference<>(Optional.empty());
    private volatile Host host;
    private volatile @Nullable WebServer server;
    private volatile Listening listening;
    private volatile boolean quitting;
    private volatile Optional<Text> damage = Optional.empty();
    private @Nullable ScheduledExecutorService upkeep;

    /** A double-click opens the teacher's page, takes another port if need be, and remembers how it listened. */
    public Serving(Host host, Listening listening, boolean doubleClicked, String url) {
        this.url = url;
        this.host = host;
        this.streams = host.console().streams();
        this.home = host.home();
        this.listening = listening;
        this.doubleClicked = doubleClicked;
    }

    /** Returns whether it ended because it was told to. */
    public boolean run() throws IOException, InterruptedException {
        try (ServerLock lock = new ServerLock(home)) {
            Optional<List<String>> running = lock.takeOrFind();
            if (running.isPresent()) {
                meet(running.get());
                return true;
            }
            Runtime.getRuntime().addShutdownHook(new Thread(this::stop));
            for (boolean first = true; ; first = false) {
                WebServer started = start();
                // Without a store, a second double-click cannot have a key of its own let in.
                lock.announce(
                        started.address(),
                        started.staffAddress(),
                        damage.isPresent()
                                ? started.teacherLink()
                                : started.teacherLink().replace(teacherKey, ""));
                if (streams.outputFailure().isPresent()) {
                    return false;
                }
                if (first && doubleClicked) {
                    Browser.open(started.teacherLink());
                }
                Runnable order = orders.take();
                Thread.sleep(FAREWELL_MILLIS);
                stop();
                // Any other order is the second half of a double tap.
                orders.clear();
                host = host.again();
                damage = Optional.empty();
                order.run();
                if (quitting) {
                    return true;
                }
            }
        } finally {
            stop();
        }
    }

    @Override
    public void listen(boolean lan, String address) {
        orders.add(() -> listening = new Listening(listening.port(), lan, address));
    }

    @Override
    public void restore(Backups.Unpacked backup, Viewer who) {
        orders.add(() -> {
            try {
                notice.set(
                        Optional.of(host.injector().getInstance(Backups.class).restore(backup, who.id())));
                host.injector().getInstance(Trail.class).note(who, Trail.Deed.RESTORED, backup.name());
            } catch (IOException e) {
                notice.set(Optional.of(Backups.notRestored(e)));
            }
        });
    }

    @Override
    public void quit() {
        quitting = true;
        orders.add(() -> {});
    }

    @Override
    public String teacherKey() {
        return teacherKey;
    }

    @Override
    public Optional<Text> damage() {
        return damage;
    }

    @Override
    public Optional<Text> takeNotice() {
        return notice.getAndSet(Optional.empty());
    }

    @Override
    public void changeGames(List<String> words, Language reader) {
        List<String> command = new ArrayList<>(List.of(OwnJava.COMMAND, "-Xmx256m", "-XX:TieredStopAtLevel=1"));
        command.addAll(Host.program(words.toArray(String[]::new)));
        ProcessBuilder installer = new ProcessBuilder(command).redirectOutput(ProcessBuilder.Redirect.DISCARD);
        installer.environment().putAll(Map.of("PARLOR_HOME", home.folder().toString(), "PARLOR_LOCALE", reader.tag()));
        try {
            Process process = installer.start();
            String complaint = CharStreams.toString(process.errorReader(UTF_8));
            if (process.onExit().join().exitValue() != 0) {
                throw new BadInput(Text.literal(
                        SafeText.cut(complaint.replace("parlor: ", "").strip(), 1000)));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A double-click opens the page of the server that is running. Anything else is refused. */
    private void meet(List<String> announced) {
        if (!doubleClicked) {
            throw new BadInput("serve.second", announced.get(0));
        }
        String link = announced.get(2);
        if (link.endsWith("=")) {
            link += host.injector().getInstance(Passes.class).give(Passes.Kind.SESSION, Viewer.OWNER.id());
        }
        streams.print(streams.words("serve.running", link));
        Browser.open(link);
    }

    private WebServer start() {
        try {
            if (damage.isEmpty()) {
                host.injector().getInstance(Erasures.class).isUnderWay();
            }
        } catch (StoreFailure e) {
            if (e.kind() != StoreFailure.Kind.DAMAGED) {
                throw e;
            }
            damage = Optional.of(e.text());
        }
        if (damage.isPresent()) {
            streams.complain(streams.reader().words(damage.get()));
            host.close();
            host = host.withoutStore();
        }
        WebServer started = host.server(this);
        server = started;
        started.publish(url);
        int port = doubleClicked ? listening.freePort() : listening.port();
        if (damage.isPresent()) {
            started.startRecovery(port, listening.lan());
        } else {
            started.start(port, listening.lan());
            keepUp();
        }
        started.giveOut(listening.address());
        listening = new Listening(started.port(), listening.lan(), listening.address());
        if (doubleClicked) {
            listening.remember(home);
        }
        greet(started);
        return started;
    }

    /** A service's log may be read by others, so the link goes there only while there is no other way in. */
    private void greet(WebServer started) {
        String link = streams.words("serve.teacher", started.teacherLink());
        if (doubleClicked) {
            streams.print(List.of(link, streams.words("serve.keepOpen")));
            return;
        }
        boolean kept = !Streams.isTerminal(1)
                && (damage.isPresent()
                        ? !url.isEmpty()
                        : host.injector().getInstance(Accounts.class).hasAdministrator());
        streams.print(List.of(
                !url.isEmpty()
                        ? streams.words("serve.proxied", url, "127.0.0.1:" + started.port())
                        : listening.lan()
                                ? streams.words("serve.lan", started.address())
                                : streams.words("serve.local", started.address()),
                kept ? streams.words("serve.staff", started.staffAddress()) : link,
                streams.words("serve.stop")));
    }

    /** The first snapshot of a large store takes seconds, which nobody waits for. Damage that is found later leads to the recovery page too. */
    @SuppressWarnings("FutureReturnValueIgnored") // the tasks log their own failures, and end with the executor
    private synchronized void keepUp() {
        host.database().health().onFailure(failure -> {
            streams.complain(streams.words("web.teacher.unsaved", failure.text()));
            if (failure.kind() == StoreFailure.Kind.DAMAGED) {
                orders.add(() -> damage = Optional.of(failure.text()));
            }
        });
        Upkeep work = host.injector().getInstance(Upkeep.class);
        upkeep = Executors.newSingleThreadScheduledExecutor();
        (host.injector().getInstance(ErasureStore.class).isSmall() ? MoreExecutors.directExecutor() : upkeep)
                .execute(logged(work::begin));
        upkeep.scheduleWithFixedDelay(logged(work::tick), UPKEEP_SECONDS, UPKEEP_SECONDS, TimeUnit.SECONDS);
    }

    private static Runnable logged(Runnable task) {
        return () -> {
            try {
                task.run();
            } catch (RuntimeException e) {
                Log.warn("The upkeep of the home failed", e);
            }
        };
    }

    private synchronized void stop() {
        Optional.ofNullable(server).ifPresent(WebServer::close);
        server = null;
        if (upkeep != null) {
            upkeep.shutdown();
            Uninterruptibles.awaitTerminationUninterruptibly(upkeep);
            upkeep = null;
            logged(() -> host.injector().getInstance(Erasures.class).finish(true))
                    .run();
        }
        host.close();
    }
}
