package dev.parlor.web.http;

import dev.parlor.api.Text;
import dev.parlor.core.HostClock;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.wording.Wording;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntSupplier;

/** What the server allows. Each figure is above what a school behind one address needs; the teachers' manual lists them. */
@Singleton
public final class Limits {
    public static final int UPLOAD_BYTES = OptionValue.LARGEST_FILE + 1024 * 1024;
    static final int BODY_BYTES = 32 * 1024;

    /** How much of a body that no page wants is read and thrown away. */
    static final int DISCARDED_BYTES = 64 * 1024 * 1024;

    /** A browser has six connections to a server, and its windows must leave some for replies. */
    static final int STREAMS_A_PAGE = 4;

    public final Allowance guessesByPupil;
    public final Allowance guessesByAddress;
    public final Allowance passwordsByPupil;
    public final Allowance namesByAddress;
    public final Allowance signIns;
    public final Allowance signInsByAddress;
    public final Allowance matchesByPupil;

    @Inject
    Limits(HostClock clock, Site site) {
        guessesByPupil = new Allowance(clock, 20, Wording.text("limit.guesses"));
        guessesByAddress =
                new Allowance(clock, () -> site.isPublic() ? 300 : 2000, Wording.text("limit.networkGuesses"));
        passwordsByPupil = new Allowance(clock, 5, Wording.text("limit.passwords"));
        signIns = new Allowance(clock, 10, Wording.text("limit.signIns"));
        signInsByAddress = new Allowance(clock, 300, Wording.text("limit.signIns"));
        namesByAddress = new Allowance(clock, 12_000, Wording.text("limit.names"));
        matchesByPupil = new Allowance(clock, 100, Wording.text("limit.matches"));
    }

    /** So many uses for each key in ten minutes. */
    public static final class Allowance {
        private static final Duration WINDOW = Duration.ofMinutes(10);

        private final HostClock clock;
        private final IntSupplier most;
        private final Text refusal;
        private final Map<Object, Integer> used = new HashMap<>();
        private Duration windowStart;

        private Allowance(HostClock clock, int most, Text refusal) {
            this(clock, () -> most, refusal);
        }

        private Allowance(HostClock clock, IntSupplier most, Text refusal) {
            this.clock = clock;
            this.most = most;
            this.refusal = refusal;
            this.windowStart = clock.uptime();
        }

        /** Refuses the request if the key has none left. */
        public synchronized void check(Object key) {
            if (clock.uptime().minus(windowStart).compareTo(WINDOW) >= 0) {
                used.clear();
                windowStart = clock.uptime();
            }
            if (used.getOrDefault(key, 0) >= most.getAsInt()) {
                throw new Refusal(429, refusal);
            }
        }

        public synchronized void forget(Object key) {
            used.remove(key);
        }

        public synchronized void spend(Object key) {
            check(key);
            used.merge(key, 1, Integer::sum);
        }
    }
}
