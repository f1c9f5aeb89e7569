package dev.parlor.school.staff;

import dev.parlor.api.Text;
import dev.parlor.core.HostClock;
import dev.parlor.core.storage.StoreFailure;
import dev.parlor.wording.Wording;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;

/** The log of who has deleted, exported, imported, restored or changed a mark. It names a child only by their id, so that a deletion leaves nothing of them here. */
public record Trail(Store store, HostClock clock) {
    /** The store keeps these names. */
    public enum Deed {
        DELETED,
        EXPORTED,
        IMPORTED,
        RESTORED,
        MARKED,
        MERGED,
        CHANGED_STAFF,
        CHANGED_GAMES;

        public Text inWords() {
            return Wording.text("trail.deed." + name());
        }
    }

    /**
     * One deed.
     *
     * @param who empty for whoever was at the computer
     * @param what the address or the command, with the ids that it was given
     */
    public record Entry(Instant at, String who, Deed deed, String what) {}

    /** Where the entries are kept. */
    public interface Store {
        void add(Entry entry);

        /** Returns some entries after so many, the latest first. */
        List<Entry> latest(long after, int limit);
    }

    @Inject
    public Trail {}

    /** A backup must work on a full disk, so a store that takes nothing stops nothing. */
    public void note(Viewer who, Deed deed, String what) {
        StoreFailure.ignoring(() -> store.add(new Entry(clock.now().toInstant(), who.name(), deed, what)));
    }

    public List<Entry> latest(long after, int limit) {
        return store.latest(after, limit);
    }
}
