package dev.parlor.core;

import java.time.Duration;
import java.time.OffsetDateTime;
import java.time.ZoneId;

/** The host's only source of time. */
public interface HostClock {
    /** Returns the time on the wall, for dates and records. */
    OffsetDateTime now();

    /** Returns the zone of the wall's clock, for a moment at which that may have had another offset. */
    default ZoneId zone() {
        return now().getOffset();
    }

    /** Returns the time since some fixed moment, for deadlines. Setting the computer's clock does not move it. */
    Duration uptime();
}
