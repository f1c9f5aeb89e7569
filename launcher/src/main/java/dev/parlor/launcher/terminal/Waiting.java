package dev.parlor.launcher.terminal;

import java.time.Duration;

/** Passes real time. */
final class Waiting {
    private Waiting() {}

    static void sleep(Duration duration) {
        try {
            Thread.sleep(duration.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
