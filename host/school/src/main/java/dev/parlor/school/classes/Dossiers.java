package dev.parlor.school.classes;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.core.history.Csv;
import dev.parlor.core.players.Pupil;
import jakarta.inject.Inject;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Gives all that is held on one child, as a zip with a CSV file for each table of the store. */
public record Dossiers(Store store) {
    /** Reads whatever is a player's. */
    public interface Store {
        /** Returns their rows under a header, by table. It leaves out the secrets with which they sign in. */
        Map<String, List<List<Object>>> tables(Pupil pupil);
    }

    @Inject
    public Dossiers {}

    public byte[] of(Pupil pupil) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, List<List<Object>>> table :
                    store.tables(pupil).entrySet()) {
                zip.putNextEntry(new ZipEntry(table.getKey() + ".csv"));
                StringWriter text = new StringWriter();
                try (Csv csv = new Csv(new PrintWriter(text))) {
                    table.getValue().forEach(csv::write);
                }
                zip.write(text.toString().getBytes(UTF_8));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
