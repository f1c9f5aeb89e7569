package dev.parlor.engine.load;

import dev.parlor.api.InputException;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A call into a game's code, made on a thread of its own so that neither a throw nor a hang reaches the caller. */
public final class GuardedCall<T> {
    /** How long a game may run without asking or ending. */
    public static final Duration PATIENCE = Duration.ofSeconds(Long.getLong("parlor.patience", 10));

    private static volatile @Nullable ThreadFactory virtualThreads;

    private final FutureTask<T> task;
    private final Thread thread;
    private final long started = System.nanoTime();

    /** Starts the call, with the game's class loader as the thread's context. */
    public GuardedCall(ClassLoader loader, Callable<T> call) {
        task = new FutureTask<>(call);
        thread = thread(loader, task);
        thread.start();
    }

    /** Runs games on virtual threads from now on, if this Java has them. A waiting match then holds no stack. */
    public static void preferVirtualThreads() {
        if (Runtime.version().feature() < 21) {
            return;
        }
        // A virtual thread that never waits keeps its carrier, so there must be more of those than can be stuck.
        System.setProperty(
                "jdk.virtualThreadScheduler.parallelism",
                Integer.toString(StuckThreads.MOST + Runtime.getRuntime().availableProcessors()));
        try {
            virtualThreads = (ThreadFactory) Class.forName("java.lang.Thread$Builder")
                    .getMethod("factory")
                    .invoke(Thread.class.getMethod("ofVirtual").invoke(null));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Every Java from 21 on has virtual threads", e);
        }
    }

    /** Makes a thread for a game's code, which cannot keep the process alive. */
    public static Thread thread(ClassLoader loader, Runnable code) {

        ThreadFactory virtual = virtualThreads;
        Thread thread = virtual == null ? new Thread(code) : virtual.newThread(code);
        thread.setName("game");
        thread.setDaemon(true);
        thread.setContextClassLoader(loader);
        return thread;
    }

    /** Returns whether Java was started for a debugger. A game that seems stuck may then be at a breakpoint. */
    public static boolean isDebugged() {
        return ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .anyMatch(argument -> argument.startsWith("-agentlib:jdwp"));
    }

    /** Waits until the call has run for this long in all, and says whether it has ended. */
    boolean endsWithin(Duration patience) {
        try {
            TimeUnit.NANOSECONDS.timedJoin(thread, patience.toNanos() - (System.nanoTime() - started));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return task.isDone();
    }

    /**
     * Returns what the call returned.
     *
     * @throws InputException if the call threw one
     * @throws GameFailure if it threw anything else, or ran for longer than this
     */
    public T result(Duration patience) {
        for (Duration allowed = patience; !endsWithin(allowed); allowed = allowed.plus(patience)) {
            if (!isDebugged()) {
                throw StuckThreads.abandon(thread, patience);
            }
        }
        try {
            return task.get();
        } catch (ExecutionException | InterruptedException e) {
            if (e.getCause() instanceof InputException refusal) {
                throw refusal;
            }
            throw GameFailure.of(e);
        }
    }
}
