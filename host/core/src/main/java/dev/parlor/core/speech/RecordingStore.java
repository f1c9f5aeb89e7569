package dev.parlor.core.speech;

import java.util.Locale;
import java.util.Optional;

/** What a teacher has recorded, by its words and their language. */
public interface RecordingStore {
    /** Returns the hash of a recording. */
    Optional<String> find(String words, Locale language);

    Sound sound(String hash);

    /** Adds or replaces a recording, or with none removes it. */
    void put(String words, Locale language, Optional<Sound> sound);
}
