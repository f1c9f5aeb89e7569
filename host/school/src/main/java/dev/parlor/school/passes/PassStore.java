package dev.parlor.school.passes;

import java.time.Instant;
import java.util.Optional;

/** The passes, each by the hash of its secret. */
public interface PassStore {
    /** Adds one, and drops those that have expired. */
    void add(String hash, Passes.Kind kind, long subject, Instant now);

    Optional<Long> find(String hash, Passes.Kind kind, Instant now);

    /** Returns whether it was there. */
    boolean remove(String hash);

    void removeAll(Passes.Kind kind, long subject);
}
