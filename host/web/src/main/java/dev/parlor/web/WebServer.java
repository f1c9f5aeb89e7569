package dev.parlor.web;

import dev.parlor.api.InputException;
import dev.parlor.core.Log;
import dev.parlor.core.play.LiveMatches;
import dev.parlor.core.rooms.RoomNews;
import dev.parlor.core.storage.ServerTime;
import dev.parlor.core.storage.StoreFailure;
import dev.parlor.school.work.EarlierTests;
import dev.parlor.web.http.Doorman;
import dev.parlor.web.http.Notices;
import dev.parlor.web.http.Router;
import dev.parlor.web.http.Site;
import dev.parlor.wording.BadInput;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.component.LifeCycle;
import org.eclipse.jetty.util.thread.QueuedThreadPool;

/** The server, from {@link #start} until it is closed. */
@Singleton
public final class WebServer implements AutoCloseable {
    private static final Duration SECOND = Duration.ofSeconds(1);
    private static final Duration HEARTBEAT = Duration.ofSeconds(20);
    private static final int TURNS = 8;
    private static final int WORKERS = 4;
    private static final int MOST_THREADS = 250;
    private static final int WAITING_CONNECTIONS = 1024;

    private final Routes routes;
    private final Site site;
    private final Doorman doorman;
    private final LiveMatches matches;
    private final RoomNews news;
    private final Notices notices;
    private final EarlierTests earlierTests;
    private final ServerTime time;
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    private final ExecutorService workers = Executors.newFixedThreadPool(WORKERS);

    private final Server jetty = new Server(new QueuedThreadPool(MOST_THREADS));

    @Inject
    WebServer(
            Routes routes,
            Site site,
            Doorman doorman,
            LiveMatches matches,
            RoomNews news,
            Notices notices,
            EarlierTests earlierTests,
            ServerTime time) {
        this.earlierTests = earlierTests;
        this.time = time;
        this.site = site;
        this.doorman = doorman;
        this.matches = matches;
        this.news = news;
        this.notices = notices;
        this.routes = routes;
    }

    /**
     * Starts listening, or throws an {@link InputException} if the port cannot be had.
     *
     * @param lan whether other devices may connect
     */
    public void start(int port, boolean lan) {
        earlierTests.upgradeAll();
        start(port, lan, routes.site());
    }

    /** As {@link #start(int, boolean)}, for an author's page alone, on this computer. */
    public void startWorkbench(int port) {
        start(port, false, routes.workbench());
    }

    /** As {@link #start(int, boolean)}, with nothing but the page that offers a snapshot. */
    public void startRecovery(int port, boolean lan) {
        start(port, lan, routes.recovery());
    }

    private void start(int port, boolean lan, Router addresses) {
        ServerConnector main = listen(port, lan);
        site.listenOn(main.getLocalPort(), (site.isPublic() ? listen(0, false) : main).getLocalPort(), lan);
        jetty.setHandler(addresses);
        LifeCycle.start(jetty);
        every(SECOND, () -> matches.tick(workers));
        // Rooms take turns, or those of a whole school would hold up replies once a second.
        AtomicLong turns = new AtomicLong();
        every(SECOND.dividedBy(TURNS), () -> {
            long turn = turns.incrementAndGet() % TURNS;
            news.announce(room -> room % TURNS == turn);
        });
        every(SECOND, time::tick);
        every(HEARTBEAT, notices::heartbeat);
    }

    private ServerConnector listen(int port, boolean lan) {
        HttpConfiguration http = new HttpConfiguration();
        http.setSendServerVersion(false);
        // The cache of headers takes 100 KB for each connection.
        http.setHeaderCacheSize(0);
        ServerConnector connector = new ServerConnector(jetty, new HttpConnectionFactory(http));
        connector.setHost(lan ? "0.0.0.0" : "127.0.0.1");
        connector.setPort(port);
        // Java's own queue holds 50, and a tablet that finds it full tries again only after a second.
        connector.setAcceptQueueSize(WAITING_CONNECTIONS);
        try {
            connector.open();
        } catch (IOException e) {
            throw new BadInput("serve.portBusy", "" + port);
        }
        jetty.addConnector(connector);
        return connector;
    }

    /** Returns where pupils go, without a final slash. */
    public String address() {
        return site.address();
    }

    public int port() {
        return ((ServerConnector) jetty.getConnectors()[0]).getLocalPort();
    }

    /** Gives pupils this name or number as the server's, or with none the best that is found. */
    public void giveOut(String address) {
        site.name(address);
    }

    /** As {@link Site#publish}, before it starts. */
    public void publish(String url) {
        site.publish(url);
    }

    public String staffAddress() {
        return site.staffAddress();
    }

    /** Returns the owner's link, which works only on this computer. */
    public String teacherLink() {
        return site.ownAddress() + doorman.ownersPath();
    }

    /** Stops listening and puts every match away. Each acknowledged reply is in the store already. */
    @Override
    public void close() {
        timer.shutdownNow();
        notices.close();
        LifeCycle.stop(jetty);
        workers.shutdownNow();
        matches.close();
        StoreFailure.ignoring(time::tick);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // the task logs its own failures, and ends with the timer
    private void every(Duration period, Runnable task) {
        Runnable logged = () -> {
            try {
                task.run();
            } catch (StoreFailure e) {
                // StoreHealth has reported it, and the log need not hear of it every second.
            } catch (RuntimeException e) {
                Log.warn("A timed task failed", e);
            }
        };
        timer.scheduleWithFixedDelay(logged, period.toMillis(), period.toMillis(), TimeUnit.MILLISECONDS);
    }
}
