package dev.parlor.testing;

import dev.parlor.core.HostClock;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;

/** A clock that moves only when it is told to. It starts at noon on a Monday. */
public final class FakeClock implements HostClock {
    private static final OffsetDateTime START = OffsetDateTime.parse("2026-03-02T12:00+01:00");

    private volatile Duration passed = Duration.ZERO;

    private volatile Duration error = Duration.ZERO;
    private volatile ZoneOffset offset = START.getOffset();
    private volatile Runnable onPass = () -> {};

    public void pass(Duration time) {
        synchronized (this) {
            passed = passed.plus(time);
        }
        onPass.run();
    }

    /** Has this run whenever time has passed. */
    public void onPass(Runnable listener) {
        onPass = listener;
    }

    /** Sets the date wrong by so much, as no time passes. */
    public void setWrongBy(Duration wrong) {
        error = wrong;
    }

    /** Changes the clocks, as for summer time. */
    public void setOffset(int hours) {
        offset = ZoneOffset.ofHours(hours);
    }

    public void passSeconds(int seconds) {
        pass(Duration.ofSeconds(seconds));
    }

    @Override
    public OffsetDateTime now() {
        return START.plus(passed).plus(error).withOffsetSameInstant(offset);
    }

    @Override
    public Duration uptime() {
        return passed;
    }
}
