package dev.parlor.school.passes;

import dev.parlor.core.HostClock;
import dev.parlor.core.players.Secrets;
import dev.parlor.engine.match.OptionValue;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.Optional;

/** Gives out secrets that each stand for one thing until they expire. Only their hashes are kept. */
public record Passes(PassStore store, HostClock clock) {
    /** The store keeps these names. */
    public enum Kind {
        /** Of a member of staff, or of the owner. */
        SESSION(12 * 60),
        /** To set a password, once. */
        INVITATION(3 * 24 * 60),
        /** Of one in which a member of staff has signed in before. */
        BROWSER(365 * 24 * 60),
        /** To take the lead of a room, once. It is short enough to type. */
        LEAD_CODE(15),
        /** Of the device that leads a room. */
        LEADER(4 * 60),
        /** Of a device that shows a class's tiles, which it does until the class gets a new code. */
        TABLET(100 * 365 * 24 * 60);

        private final int minutes;

        Kind(int minutes) {
            this.minutes = minutes;
        }

        public Duration life() {
            return Duration.ofMinutes(minutes);
        }
    }

    @Inject
    public Passes {}

    public String give(Kind kind, long subject) {
        String secret = kind == Kind.LEAD_CODE ? Secrets.code() : Secrets.token();
        store.add(hash(secret), kind, subject, clock.now().toInstant());
        return secret;
    }

    /** Returns the id of what a secret is for. */
    public Optional<Long> find(Kind kind, String secret) {
        return store.find(hash(secret), kind, clock.now().toInstant());
    }

    /** As {@link #find}, and only once. */
    public Optional<Long> use(Kind kind, String secret) {
        return find(kind, secret).filter(any -> store.remove(hash(secret)));
    }

    public void end(String secret) {
        store.remove(hash(secret));
    }

    public void endAll(Kind kind, long subject) {
        store.removeAll(kind, subject);
    }

    private static String hash(String secret) {
        return OptionValue.text(secret).hash();
    }
}
