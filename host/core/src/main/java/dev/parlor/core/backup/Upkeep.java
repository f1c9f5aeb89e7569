package dev.parlor.core.backup;

import dev.parlor.core.HostClock;
import dev.parlor.core.storage.StoreHealth;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.function.BooleanSupplier;

/** What a home needs done now and then, and nobody should have to remember. */
@Singleton
public final class Upkeep {

    private static final Duration QUIET = Duration.ofMinutes(1);
    private static final Duration RETRY = Duration.ofHours(1);

    private final Snapshots snapshots;
    private final Erasures erasures;
    private final StoreCopies store;
    private final StoreHealth health;
    private final HostClock clock;
    private long writes;
    private Duration busy;
    private Duration nextTry;

    @Inject
    Upkeep(Snapshots snapshots, Erasures erasures, StoreCopies store, StoreHealth health, HostClock clock) {
        this.snapshots = snapshots;
        this.erasures = erasures;
        this.store = store;
        this.health = health;
        this.clock = clock;
        this.busy = clock.uptime();
        this.nextTry = clock.uptime();
    }

    /** For a server that is starting. */
    public synchronized void begin() {
        erasures.finish(false);
        snapshot(Snapshot.Reason.START);
    }

    /** For a server to call every few seconds. */
    public synchronized void tick() {
        busy = health.writes() == writes ? busy : clock.uptime();
        writes = health.writes();
        erasures.finish(clock.uptime().minus(busy).compareTo(QUIET) >= 0);
        if (clock.uptime().compareTo(nextTry) >= 0 && !snapshots.hasOneOfToday()) {
            snapshot(Snapshot.Reason.DAILY);
        }
    }

    /** For a launcher that has used the store and is about to end, so that no prompt waits for it. */
    public synchronized void end(BooleanSupplier alone) {
        if (erasures.isUnderWay()) {
            erasures.finish(alone.getAsBoolean());
        }
        if (health.writes() > 0 && clock.uptime().compareTo(nextTry) >= 0 && !snapshots.hasOneOfToday()) {
            snapshot(Snapshot.Reason.DAILY);
        }
    }

    private void snapshot(Snapshot.Reason reason) {
        store.collect();
        nextTry = snapshots.take(reason) ? clock.uptime() : clock.uptime().plus(RETRY);
    }
}
