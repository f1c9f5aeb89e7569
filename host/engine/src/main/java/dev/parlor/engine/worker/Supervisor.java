package dev.parlor.engine.worker;

import static java.util.Objects.requireNonNullElse;

import dev.parlor.api.Text;
import dev.parlor.engine.load.GameFailure;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a worker running for one edition of a jar, for as long as it is needed.
 *
 * <p>The call that a worker dies in need not be the cause: another match may have filled its memory. So each call that
 * is lost is made again alone, and fails only if it brings down a worker that has done nothing else.
 */
final class Supervisor {

    /** So many failures, with no match reaching its end between them, switch a game off. */
    private static final int MOST_FAILURES = 5;

    private final List<String> command;
    private final OutputStream log;
    private final ReadWriteLock turns = new ReentrantReadWriteLock(true);
    private final AtomicInteger users = new AtomicInteger();
    private final Map<String, List<Text>> failures = new ConcurrentHashMap<>();

    private volatile long lastUsed = System.nanoTime();
    private @Nullable WorkerProcess process;

    Supervisor(List<String> command, OutputStream log) {
        this.command = command;
        this.log = log;
    }

    /** Does some work that can be done again, or throws a {@link GameFailure} if no worker survives it. */
    <T> T call(Function<WorkerProcess, T> work) {
        hold();
        try {
            return under(turns.readLock(), () -> work.apply(process()));
        } catch (WorkerProcess.Lost first) {
            return under(turns.writeLock(), () -> alone(work));
        } finally {
            release();
        }
    }

    /** Keeps the worker from being stopped as idle, until {@link #release}. */
    void hold() {
        users.incrementAndGet();
    }

    void release() {
        lastUsed = System.nanoTime();
        users.decrementAndGet();
    }

    /** Stops the worker if nothing has needed it for so long. */
    synchronized void stopIfIdle(Duration idle) {
        if (users.get() == 0 && System.nanoTime() - lastUsed >= idle.toNanos()) {
            stop();
        }
    }

    synchronized void stop() {
        if (process != null) {
            process.stop();
            process = null;
        }
    }

    /** Notes how a match of a game has ended. */
    void ended(String game, @Nullable GameFailure failure) {
        failures.compute(game, (id, earlier) -> {
            if (switchedOff(game).isPresent()) {
                return earlier;
            }
            List<Text> known = requireNonNullElse(earlier, List.of());
            return failure == null
                    ? null
                    : Stream.concat(known.stream(), Stream.of(failure.text())).toList();
        });
    }

    /** Returns a game's latest failure, if it has had too many. */
    Optional<Text> switchedOff(String game) {
        return failures.getOrDefault(game, List.of()).stream()
                .skip(MOST_FAILURES - 1)
                .findFirst();
    }

    void switchOn(String game) {
        failures.remove(game);
    }

    private <T> T alone(Function<WorkerProcess, T> work) {
        while (true) {
            boolean fresh = !isRunning();
            try {
                return work.apply(process());
            } catch (WorkerProcess.Lost again) {
                if (fresh) {
                    throw new GameFailure(again.text());
                }
            }
        }
    }

    private synchronized boolean isRunning() {
        return process != null && process.isRunning();
    }

    private synchronized WorkerProcess process() {
        if (process == null || !process.isRunning()) {
            process = new WorkerProcess(command, log);
        }
        return process;
    }

    private static <T> T under(Lock lock, Supplier<T> work) {
        lock.lock();
        try {
            return work.get();
        } finally {
            lock.unlock();
        }
    }
}
