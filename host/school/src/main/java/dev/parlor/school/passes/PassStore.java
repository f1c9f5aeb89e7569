package dev.parlor.school.passes;

import java.time.Instant;
import java.util.Optional;

/** The passes, each by the hash of its secret. */
public interface PassStore {
    /** Adds one, and drops those of its kind that have expired. Another's invitation is spared, since the date may be wrong. */
    void add(String hash, Passes.Kind kind, long subject, Instant now);

    /** One that would last over twice its life was given on a wrong date, and is not found. */
    Optional<Long> find(String hash, Passes.Kind kind, Instant now);

    /** Returns whether it was there. */
    boolean remove(String hash);

    void removeAll(Passes.Kind kind, long subject);
}
