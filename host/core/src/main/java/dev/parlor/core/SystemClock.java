package dev.parlor.core;

import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.TimeZone;

/** The computer's clock. */
public final class SystemClock implements HostClock {
    @Override
    public OffsetDateTime now() {
        long millis = System.currentTimeMillis();
        ZoneOffset zone = ZoneOffset.ofTotalSeconds(TimeZone.getDefault().getOffset(millis) / 1000);
        return Instant.ofEpochMilli(millis).atOffset(zone);
    }

    @Override
    public ZoneId zone() {
        return ZoneId.systemDefault();
    }

    @Override
    public Duration uptime() {
        return Duration.ofNanos(System.nanoTime());
    }
}
