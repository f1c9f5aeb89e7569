package dev.parlor.core.storage;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Comparators;
import dev.parlor.core.HostClock;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicReference;

/**
 * A clock for deadlines that must outlast a restart. It runs while a server does, so only downtime is given back. While
 * a deadline is ahead the server writes it every second, which is all that a crash can add.
 */
@Singleton
public final class ServerTime {
    private final TimeStore store;
    private final HostClock clock;
    private final Duration offset;
    private volatile Duration written;
    private final AtomicReference<Duration> lastDeadline;

    @Inject
    ServerTime(TimeStore store, HostClock clock) {
        this.store = store;
        this.clock = clock;
        TimeStore.Kept kept = store.read();
        this.offset = kept.time().minus(clock.uptime());
        this.written = kept.time();
        this.lastDeadline = new AtomicReference<>(kept.lastDeadline());
    }

    public Duration now() {
        return clock.uptime().plus(offset);
    }

    /** Call it in the transaction that stores a time, with the latest deadline that depends on it. */
    public void keepUntil(Duration deadline) {
        store.write(new TimeStore.Kept(now(), lastDeadline.accumulateAndGet(deadline, Comparators::max)));
    }

    /** Writes the time, unless no deadline depends on it. */
    public void tick() {
        Duration now = now();
        if (written.compareTo(requireNonNull(lastDeadline.get())) < 0) {
            keepUntil(Duration.ZERO);
            written = now;
        }
    }
}
