package dev.parlor.benchmarks;

import dev.parlor.api.InputException;
import dev.parlor.word.pack.Dialect;
import dev.parlor.word.pack.Packs;

/** Jazzer's target: any bytes give cards or a refusal, and no message holds a control character. */
public final class PackFuzz {
    private PackFuzz() {}

    public static void fuzzerTestOneInput(byte[] content) {
        try {
            Packs.read("pack", content, Dialect.DETECT, PackFuzz::check);
        } catch (InputException e) {
            check(String.valueOf(e.getMessage()));
        }
    }

    private static void check(String message) {
        if (message.chars().anyMatch(Character::isISOControl)) {
            throw new AssertionError("A control character reached a message.");
        }
    }
}
