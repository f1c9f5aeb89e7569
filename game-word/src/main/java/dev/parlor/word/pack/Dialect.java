package dev.parlor.word.pack;

import java.util.Optional;

/** The flags that settle how a pack is read, as they were typed. What is absent is worked out from the file. */
public record Dialect(
        Optional<String> encoding, Optional<String> separator, Optional<String> columns, Optional<String> sheet) {
    /** Works everything out from the file. */
    public static final Dialect DETECT =
            new Dialect(Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());
}
