package dev.parlor.engine.load;

import java.nio.file.Path;
import java.util.List;

/**
 * A jar, and how its code is let run.
 *
 * @param hash its SHA-256
 * @param trusted whether it runs without the seal
 * @param cache where its sealed classes are kept
 */
public record GameCode(Path jar, String hash, boolean trusted, Path cache) {
    /** Reads what {@link #words} wrote. */
    public static GameCode of(List<String> words) {
        return new GameCode(
                Path.of(words.get(0)), words.get(1), Boolean.parseBoolean(words.get(2)), Path.of(words.get(3)));
    }

    /** Returns it as strings, for a listing or another process. */
    public List<String> words() {
        return List.of(jar.toString(), hash, Boolean.toString(trusted), cache.toString());
    }
}
