package dev.parlor.core.history;

import java.math.BigDecimal;
import java.time.Instant;

/** A stored attempt. The components are the fields of an export, in their order. */
public record AttemptRecord(
        long match,
        Instant time,
        String player,
        String game,
        String mode,
        String question,
        String reply,
        String expected,
        AttemptKind result,
        int hints,
        BigDecimal seconds,
        int points) {}
