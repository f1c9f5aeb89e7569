package dev.parlor.core.backup;

import dev.parlor.core.HostClock;
import dev.parlor.core.Log;
import dev.parlor.core.games.GameCatalog;
import dev.parlor.core.play.Editions;
import dev.parlor.core.storage.StoreFailure;
import dev.parlor.core.storage.StoreHealth;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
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
    private final GameCatalog games;
    private final Provider<Editions> editions;
    private Duration nextCollection;
    private long writes;
    private Duration busy;
    private Duration nextTry;
    private Duration nextErasure;

    @Inject
    Upkeep(
            Snapshots snapshots,
            Erasures erasures,
            StoreCopies store,
            StoreHealth health,
            HostClock clock,
            GameCatalog games,
            Provider<Editions> editions) {
        this.games = games;
        this.editions = editions;
        this.snapshots = snapshots;
        this.erasures = erasures;
        this.store = store;
        this.health = health;
        this.clock = clock;
        this.busy = clock.uptime();
        this.nextTry = clock.uptime();
        this.nextErasure = clock.uptime();
        this.nextCollection = clock.uptime();
    }

    /** For a server that is starting. */
    public synchronized void begin() {
        finishErasures(false);
        snapshot(Snapshot.Reason.START);
    }

    /** For a server to call every few seconds. */
    public synchronized void tick() {
        busy = health.writes() == writes ? busy : clock.uptime();
        writes = health.writes();
        collectJars();
        finishErasures(clock.uptime().minus(busy).compareTo(QUIET) >= 0);
        if (clock.uptime().compareTo(nextTry) >= 0 && !snapshots.hasOneOfToday()) {
            snapshot(Snapshot.Reason.DAILY);
        }
    }

    /** For a launcher that has used the store and is about to end, so that no prompt waits for it. */
    public synchronized void end(BooleanSupplier alone) {
        collectJars();
        if (erasures.isUnderWay()) {
            finishErasures(alone.getAsBoolean());
        }
        if (health.writes() > 0 && clock.uptime().compareTo(nextTry) >= 0 && !snapshots.hasOneOfToday()) {
            snapshot(Snapshot.Reason.DAILY);
        }
    }

    /** A copy that cannot be cleaned must not stop the snapshots. */
    private void finishErasures(boolean quiet) {
        try {
            if (clock.uptime().compareTo(nextErasure) >= 0) {
                erasures.finish(quiet);
            }
        } catch (StoreFailure e) {
            nextErasure = clock.uptime().plus(QUIET);
            Log.warn("A deletion could not be finished", e);
        }
    }

    /** Looking for the games runs some of them, so this waits until something else has. */
    private void collectJars() {
        if (games.isKnown() && clock.uptime().compareTo(nextCollection) >= 0) {
            nextCollection = clock.uptime().plus(QUIET);
            editions.get().tidy();
        }
    }

    private void snapshot(Snapshot.Reason reason) {
        store.collect();
        nextTry = snapshots.take(reason) ? clock.uptime() : clock.uptime().plus(RETRY);
    }
}
