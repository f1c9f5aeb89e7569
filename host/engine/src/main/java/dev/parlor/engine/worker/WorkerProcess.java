package dev.parlor.engine.worker;

import dev.parlor.api.Text;
import dev.parlor.engine.load.GameFailure;
import dev.parlor.engine.load.GuardedCall;
import dev.parlor.engine.match.RulesChanged;
import dev.parlor.wording.Failure;
import dev.parlor.wording.GameWording;
import dev.parlor.wording.Wording;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** One run of a worker JVM, as its host sees it. It is thread-safe. */
final class WorkerProcess {

    /** What {@code -XX:+ExitOnOutOfMemoryError} ends a JVM with. */
    private static final int OUT_OF_MEMORY = 3;

    /** The process ended before it answered. */
    static final class Lost extends Failure {
        private static final long serialVersionUID = 1;

        Lost(Text why) {
            super(why);
        }
    }

    private final Process process;
    private final Pipe pipe;

    private final Map<Integer, CompletableFuture<Optional<Message.Returned>>> waiting = new ConcurrentHashMap<>();
    private final AtomicInteger calls = new AtomicInteger();
    private final AtomicInteger silentBeats = new AtomicInteger();
    private volatile boolean ended;
    private volatile boolean stalled;

    /** Starts it. What it prints is passed on to the log. */
    WorkerProcess(List<String> command, OutputStream log) {
        ProcessBuilder builder = new ProcessBuilder(command);
        // They are for the host: a debugger's port, or a collector other than the worker's.
        builder.environment().keySet().removeAll(List.of("JDK_JAVA_OPTIONS", "JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS"));
        try {
            process = builder.start();
        } catch (IOException e) {
            throw new GameFailure(Wording.text("fault.noWorker", e.getMessage()), e);
        }
        this.pipe = new Pipe(process.getInputStream(), process.getOutputStream());

        inBackground("worker's answers", this::listen);
        inBackground("worker's pulse", this::watch);
        inBackground("worker's output", () -> process.getErrorStream().transferTo(log));
    }

    boolean isRunning() {
        return !ended;
    }

    /** Returns a call's answer, or throws what the worker threw, or {@link Lost}. */
    Message.Returned call(Message.Call call) {
        Message.Returned answer = send(call).join().orElseThrow(() -> new Lost(whyEnded()));
        if (answer instanceof Message.Refused refused) {
            throw refused.exception(GameWording.NONE);
        } else if (answer instanceof Message.Changed changed) {
            throw new RulesChanged(changed.how());
        } else if (answer instanceof Message.Failed failed) {
            throw failed.failure();
        }
        return answer;
    }

    /** Sends a call, without waiting for its answer, which is empty if none comes. */
    CompletableFuture<Optional<Message.Returned>> send(Message.Call call) {
        int number = calls.incrementAndGet();

        CompletableFuture<Optional<Message.Returned>> answer = new CompletableFuture<>();
        waiting.put(number, answer);
        try {
            pipe.send(new Message.Request(number, call));
        } catch (IOException e) {
            stop();
        }
        if (ended) {
            answer.complete(Optional.empty());
        }
        return answer;
    }

    /** Ends it, and with it every call that is waiting. */
    void stop() {
        ended = true;
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.toHandle().destroyForcibly();
        waiting.values().forEach(answer -> answer.complete(Optional.empty()));
    }

    private Text whyEnded() {
        int status = process.onExit().join().exitValue();
        return stalled
                ? Wording.text("fault.hang", GuardedCall.PATIENCE.toSeconds())
                : status == OUT_OF_MEMORY ? Wording.text("fault.memory") : Wording.text("fault.ended", status);
    }

    private Object listen() throws IOException {
        try {
            while (true) {
                Message.Response response = pipe.receive(Message.Response.class);
                silentBeats.set(0);
                CompletableFuture<Optional<Message.Returned>> answer = waiting.remove(response.number());
                if (response.spent()) {
                    stop();
                }
                if (answer != null) {
                    answer.complete(Optional.of(response.returned()));
                }
            }
        } finally {
            stop();
            process.getOutputStream().close();
        }
    }

    /** It counts beats and not time, so that a computer which slept meanwhile does not make the worker look stalled. */
    private Object watch() throws InterruptedException {
        while (!process.waitFor(Worker.PULSE.toMillis(), TimeUnit.MILLISECONDS)) {
            if (silentBeats.incrementAndGet() > GuardedCall.PATIENCE.dividedBy(Worker.PULSE)) {
                stalled = true;
                stop();
            }
        }
        return process;
    }

    /** However the work ends, the process has ended, and those who called it are told. */
    private static void inBackground(String name, Callable<Object> work) {
        Thread thread = new Thread(new FutureTask<>(work), name);
        thread.setDaemon(true);
        thread.start();
    }
}
