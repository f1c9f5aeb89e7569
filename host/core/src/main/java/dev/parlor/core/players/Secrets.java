package dev.parlor.core.players;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Makes what must not be guessed. */
public final class Secrets {
    public static final int CODE_LENGTH = 6;

    private static final SecureRandom RANDOM = new SecureRandom();

    /** No vowels, so that no code is a word, and nothing that looks like something else. */
    private static final String LETTERS = "BCDFGHJKMNPQRSTVWXZ23456789";

    private Secrets() {}

    public static String token() {
        return HexFormat.of().toHexDigits(RANDOM.nextLong()) + HexFormat.of().toHexDigits(RANDOM.nextLong());
    }

    /** Returns a code for a child to type. */
    public static String code() {
        return RANDOM.ints(CODE_LENGTH, 0, LETTERS.length())
                .mapToObj(i -> LETTERS.substring(i, i + 1))
                .collect(joining());
    }

    /** Returns so many different items, in any order. */
    public static <T> List<T> some(List<T> items, int count) {
        return RANDOM.ints(0, items.size())
                .distinct()
                .limit(count)
                .mapToObj(items::get)
                .toList();
    }

    public static String tidyCode(@Nullable String typed) {
        return requireNonNullElse(typed, "").replaceAll("[\\s-]", "").toUpperCase(Locale.ROOT);
    }

    public static long seed() {
        return RANDOM.nextLong();
    }

    public static boolean match(String secret, @Nullable String given) {
        return given != null && MessageDigest.isEqual(secret.getBytes(UTF_8), given.getBytes(UTF_8));
    }
}
