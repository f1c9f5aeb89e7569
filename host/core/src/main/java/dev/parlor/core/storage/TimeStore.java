package dev.parlor.core.storage;

import java.time.Duration;

/** The {@link ServerTime} as it was last written. */
public interface TimeStore {
    /** A time, and the latest deadline that was set by then. */
    record Kept(Duration time, Duration lastDeadline) {}

    Kept read();

    /** Moves either on, and neither back. */
    void write(Kept kept);
}
