package dev.parlor.store;

import dev.parlor.core.speech.RecordingStore;
import dev.parlor.core.speech.Sound;
import java.util.Locale;
import java.util.Optional;

record SqlRecordings(Database database) implements RecordingStore {
    @Override
    public Optional<String> find(String words, Locale language) {
        return database.text(
                "SELECT hash FROM recording WHERE language = ? AND words = ?", language.getLanguage(), words);
    }

    @Override
    public Sound sound(String hash) {
        return Sound.of(new StoredFiles(database).content(hash));
    }

    @Override
    public void put(String words, Locale language, Optional<Sound> sound) {
        StoredFiles files = new StoredFiles(database);
        database.write(() -> {
            database.update("DELETE FROM recording WHERE language = ? AND words = ?", language.getLanguage(), words);
            sound.ifPresent(kept -> database.update(
                    "INSERT INTO recording VALUES (?, ?, ?)",
                    language.getLanguage(),
                    words,
                    files.keep(kept.hash(), kept::bytes)));
            files.dropUnused();
        });
    }
}
