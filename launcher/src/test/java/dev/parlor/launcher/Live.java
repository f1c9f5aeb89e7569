package dev.parlor.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** A launcher process that a test talks to while it runs. */
final class Live implements AutoCloseable {
    final Process process;
    private final Reader out;
    private final StringBuilder seen = new StringBuilder();

    Live(ProcessBuilder command) throws IOException {
        process = command.redirectErrorStream(true).start();
        out = new InputStreamReader(process.getInputStream(), UTF_8);
        CompletableFuture.delayedExecutor(10, TimeUnit.MINUTES).execute(process::destroyForcibly);
    }

    /** Waits for some text, and returns the output up to its end. */
    String await(String text) throws IOException {
        seen.setLength(0);
        while (seen.indexOf(text, Math.max(0, seen.length() - text.length())) < 0) {
            int c = out.read();
            assertThat(c).as("waiting for '%s' after: %s", text, seen).isNotNegative();
            seen.append((char) c);
        }
        return seen.toString();
    }

    Live type(String line) throws IOException {
        process.getOutputStream().write((line + "\n").getBytes(UTF_8));
        process.getOutputStream().flush();
        return this;
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
