package dev.parlor.launcher.web;

import dev.parlor.api.InputException;
import dev.parlor.launcher.home.Home;
import dev.parlor.launcher.home.Log;
import dev.parlor.launcher.play.Keeper;
import dev.parlor.launcher.store.Store;
import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.config.SizeUnit;
import io.javalin.util.JavalinBindException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.Collections;
import java.util.Comparator;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** The running server. */
public final class WebServer {
    private static final int HEARTBEAT_SECONDS = 20;

    private final Gate gate;
    private final Classroom classroom;
    private final Javalin javalin;
    private final boolean lan;
    private volatile String address = "";

    public WebServer(Home home, Keeper keeper, boolean lan) {
        Store store = keeper.store();
        Shelf shelf = new Shelf(home);
        this.lan = lan;
        gate = new Gate(store, lan);
        classroom = new Classroom(keeper, shelf);
        javalin = Javalin.create(config -> {
            config.startup.showJavalinBanner = false;
            config.startup.showOldJavalinVersionWarning = false;
            config.http.compressionStrategy = CompressionStrategy.NONE;
            config.jetty.multipartConfig.maxTotalRequestSize(Limits.UPLOAD_BYTES, SizeUnit.BYTES);
            config.jetty.multipartConfig.maxInMemoryFileSize(Limits.UPLOAD_BYTES, SizeUnit.BYTES);
            Routes.add(config.routes, store, gate, shelf, classroom, this::address);
        });
    }

    /** Starts listening, or throws an {@link InputException} if the port cannot be had. */
    public void start(int port) {
        try {
            javalin.start(lan ? "0.0.0.0" : "127.0.0.1", port);
        } catch (JavalinBindException e) {
            throw new InputException(
                    "Port " + port
                            + " is busy (already in use) or not allowed. Choose another with --port, or --port 0 for any free one.");
        }
        address = "http://" + (lan ? lanAddress() : "127.0.0.1") + ":" + javalin.port();
        ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
        ExecutorService workers = Executors.newFixedThreadPool(4);
        every(timer, 1, classroom::announce);
        every(timer, 1, () -> classroom.matches.sweep(workers));
        every(timer, HEARTBEAT_SECONDS, classroom.notices::heartbeat);
    }

    /** Returns where pupils go, without a final slash. */
    public String address() {
        return address;
    }

    public String teacherLink() {
        return address + gate.teacherPath();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // the task logs its own failures, and runs until the process ends
    private static void every(ScheduledExecutorService timer, int seconds, Runnable task) {
        Runnable logged = () -> {
            try {
                task.run();
            } catch (RuntimeException e) {
                Log.warn("A timed task failed", e);
            }
        };
        timer.scheduleWithFixedDelay(logged, seconds, seconds, TimeUnit.SECONDS);
    }

    /** Returns this computer's address on the local network, preferring a real interface to a container's bridge. */
    private static String lanAddress() {
        try {
            return Collections.list(NetworkInterface.getNetworkInterfaces()).stream()
                    .sorted(Comparator.comparing((NetworkInterface network) ->
                            network.getName().matches("(docker|br-|veth|virbr|vmnet|tun|utun).*")))
                    .flatMap(NetworkInterface::inetAddresses)
                    .filter(found ->
                            found instanceof Inet4Address && !found.isLoopbackAddress() && !found.isLinkLocalAddress())
                    .map(InetAddress::getHostAddress)
                    .findFirst()
                    .orElse("127.0.0.1");
        } catch (SocketException e) {
            return "127.0.0.1";
        }
    }
}
