package dev.parlor.core.history;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;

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
        int points,
        boolean retry) {
    public static final List<String> NAMES =
            List.of("match time player game mode question reply expected result hints seconds points retry".split(" "));

    /** Returns a number, a text or a boolean for each of the {@link #NAMES}. */
    public List<Object> values() {
        return List.of(
                match,
                time.toString(),
                player,
                game,
                mode,
                question,
                reply,
                expected,
                result.id(),
                hints,
                seconds,
                points,
                retry);
    }
}
