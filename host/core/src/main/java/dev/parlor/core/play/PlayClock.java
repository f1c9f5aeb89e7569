package dev.parlor.core.play;

import dev.parlor.core.HostClock;
import java.time.Duration;
import java.util.Optional;

/** The time on which a match's prompts run. It stands still in a pause and for a count of three. Any thread may read it. */
final class PlayClock {
    static final Duration COUNT = Duration.ofSeconds(3);

    /** It has stood at one time, and goes on at an uptime of the host unless it is paused. */
    private record Stop(Duration at, Optional<Duration> until) {}

    private final HostClock host;
    private volatile Stop latest;

    PlayClock(HostClock host) {
        this.host = host;
        Duration now = host.uptime();
        this.latest = new Stop(now, Optional.of(now));
    }

    Duration now() {
        Stop stop = latest;
        return stop.at()
                .plus(stop.until()
                        .map(host.uptime()::minus)
                        .filter(run -> !run.isNegative())
                        .orElse(Duration.ZERO));
    }

    void pause() {
        latest = new Stop(now(), Optional.empty());
    }

    void countIn(Duration length) {
        latest = new Stop(now(), Optional.of(host.uptime().plus(length)));
    }

    boolean isPaused() {
        return latest.until().isEmpty();
    }

    /** Returns what is left of a count. */
    Optional<Duration> count() {
        return latest.until().map(end -> end.minus(host.uptime())).filter(left -> left.compareTo(Duration.ZERO) > 0);
    }

    boolean stands() {
        return isPaused() || count().isPresent();
    }
}
