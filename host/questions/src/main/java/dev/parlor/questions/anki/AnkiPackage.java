package dev.parlor.questions.anki;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.parlor.questions.read.Alternatives;
import dev.parlor.questions.read.FileText;
import dev.parlor.questions.read.Format;
import dev.parlor.questions.read.Html;
import dev.parlor.questions.read.QuestionCollector;
import dev.parlor.questions.read.QuestionPictures;
import dev.parlor.questions.read.Source;
import dev.parlor.questions.read.Zip;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.sqlite.SQLiteConfig;

/** Reads an {@code .apkg} in the form that every Anki can open: an SQLite file of notes, and numbered media files. */
public final class AnkiPackage implements Format {
    private static final int LARGEST_COLLECTION = 60 * 1024 * 1024;

    @Override
    public boolean owns(Source source) {
        return source.zip()
                .filter(zip -> zip.names().stream().anyMatch(name -> name.startsWith("collection.anki")))
                .isPresent();
    }

    @Override
    public void read(Source source, QuestionCollector deck) {
        Zip zip = source.zip().orElseThrow();
        // Beside the new form lies an old one, whose only note says to upgrade.
        if (zip.has("collection.anki21b")) {
            throw deck.refuse("anki.newPackage");
        }
        deck.countIn("note");
        byte[] collection = zip.bytes(
                        zip.has("collection.anki21") ? "collection.anki21" : "collection.anki2", LARGEST_COLLECTION)
                .orElseThrow(deck::tooMuchText);
        try {
            Map<String, String> media = media(zip);
            deck.pictures().lookIn(name -> zip.bytes(media.getOrDefault(name, ""), QuestionPictures.LARGEST_FILE));
            Path copy = Files.createTempFile("parlor-anki", ".db");
            try {
                readNotes(Files.write(copy, collection), new Alternatives(deck, source.dialect(), false), deck);
            } finally {
                Files.delete(copy);
            }
        } catch (IOException | SQLException e) {
            throw new UncheckedIOException(new IOException(e));
        }
    }

    private static void readNotes(Path file, Alternatives alternatives, QuestionCollector deck) throws SQLException {
        try (Connection connection =
                        new SQLiteConfig().createConnection("jdbc:sqlite:" + file.toUri() + "?immutable=1");
                Statement statement = connection.createStatement()) {
            // A view of that name could run for ever.
            if (!statement
                    .executeQuery("SELECT 1 FROM sqlite_master WHERE name = 'notes' AND type = 'table'")
                    .next()) {
                throw new SQLException("There is no table of notes");
            }
            ResultSet notes =
                    statement.executeQuery("SELECT coalesce(flds, ''), coalesce(tags, '') FROM notes ORDER BY id");
            for (int number = 1; notes.next(); number++) {
                List<String> fields = FileText.split(notes.getString(1) + "\037", "\037", 3);
                new Note(number, Html.of(fields.get(0)), Html.of(fields.get(1)), Note.tags(notes.getString(2)))
                        .addTo(deck, alternatives);
            }
        }
    }

    /** Returns each media file's number by its name. */
    private static Map<String, String> media(Zip zip) throws IOException {
        Map<String, String> media = new HashMap<>();
        try (JsonParser json = new JsonFactory()
                .createParser(zip.bytes("media", QuestionPictures.LARGEST_FILE).orElse(new byte[0]))) {
            for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
                if (token == JsonToken.VALUE_STRING) {
                    media.put(json.getText(), String.valueOf(json.currentName()));
                }
            }
        }
        return media;
    }
}
