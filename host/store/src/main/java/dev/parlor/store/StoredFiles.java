package dev.parlor.store;

import static java.util.Objects.requireNonNullElse;

import com.google.common.hash.Hashing;
import dev.parlor.api.Picture;
import dev.parlor.engine.codec.Codec;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;

/** The {@code file} table, which keeps each content once, by its hash. The large entries of a zip are files of their own, so two versions of a set share their pictures. */
record StoredFiles(Database database) {

    private static final int SMALLEST_DIVIDED = 32 * 1024;
    private static final int SMALLEST_PART = 1024;

    private record Part(int place, String hash) {}

    /** Returns the hash. The content is fetched only if it is new. */
    String keep(String hash, Supplier<byte[]> content) {
        if (database.number("SELECT 1 FROM file WHERE hash = ?", hash).isEmpty()) {
            byte[] whole = content.get();
            ByteArrayOutputStream rest = new ByteArrayOutputStream();
            List<Part> parts = new ArrayList<>();
            int from = 0;
            for (Map.Entry<Long, Long> entry : largeEntries(whole).entrySet()) {
                long end = entry.getKey() + entry.getValue();
                if (entry.getKey() > from && end <= whole.length) {
                    rest.write(whole, from, (int) (entry.getKey() - from));
                    byte[] part = Arrays.copyOfRange(whole, entry.getKey().intValue(), (int) end);
                    parts.add(new Part(
                            rest.size(), Hashing.sha256().hashBytes(part).toString()));
                    database.update(
                            "INSERT OR IGNORE INTO file VALUES (?, ?)",
                            parts.get(parts.size() - 1).hash(),
                            part);
                    from = (int) end;
                }
            }
            rest.write(whole, from, whole.length - from);
            database.update("INSERT INTO file VALUES (?, ?)", hash, rest.toByteArray());
            parts.forEach(
                    part -> database.update("INSERT INTO file_part VALUES (?, ?, ?)", hash, part.place(), part.hash()));
        }
        return hash;
    }

    byte[] content(String hash) {
        byte[] rest = database.first(
                        "SELECT content FROM file WHERE hash = ?",
                        row -> requireNonNullElse(row.getBytes(1), new byte[0]),
                        hash)
                .orElseThrow();
        ByteArrayOutputStream whole = new ByteArrayOutputStream();
        int from = 0;
        for (Part part : database.list(
                "SELECT place, part FROM file_part WHERE file = ? ORDER BY place",
                row -> new Part(row.getInt(1), row.getString(2)),
                hash)) {
            whole.write(rest, from, part.place() - from);
            whole.writeBytes(content(part.hash()));
            from = part.place();
        }
        whole.write(rest, from, rest.length - from);
        return whole.toByteArray();
    }

    /** Returns a codec that writes each picture as its hash. */
    Codec codec() {
        return new Codec(List.of(
                new Codec.Stand<>(Picture.class, String.class, Picture::hash, hash -> Picture.of(content(hash)))));
    }

    /** A file that has gone may have been the last to use its parts. */
    void dropUnused() {
        while (database.update("""
                DELETE FROM file WHERE hash IN (SELECT hash FROM file
                  EXCEPT SELECT part FROM file_part
                  EXCEPT SELECT hash FROM paper_picture
                  EXCEPT SELECT hash FROM recording
                  EXCEPT SELECT hash FROM question_set
                  EXCEPT SELECT file FROM room_setting EXCEPT SELECT as_read FROM room_setting
                  EXCEPT SELECT file FROM assignment_setting EXCEPT SELECT as_read FROM assignment_setting)
                  AND NOT EXISTS (SELECT 1 FROM ending_picture WHERE ending_picture.hash = file.hash)
                  AND NOT EXISTS (SELECT 1 FROM question WHERE picture = file.hash)
                  AND NOT EXISTS (SELECT 1 FROM setting WHERE setting.file = file.hash)
                  AND NOT EXISTS (SELECT 1 FROM setting WHERE as_read = file.hash)""") > 0) {
            // The next turn takes those.
        }
    }

    /** Returns where each starts in a zip, and how long it is there. Anything else has none. */
    private static SortedMap<Long, Long> largeEntries(byte[] content) {
        SortedMap<Long, Long> entries = new TreeMap<>();
        if (content.length >= SMALLEST_DIVIDED && content[0] == 'P' && content[1] == 'K') {
            try (ZipFile zip = ZipFile.builder()
                    .setSeekableByteChannel(new SeekableInMemoryByteChannel(content))
                    .get()) {
                Collections.list(zip.getEntries()).stream()
                        .filter(entry -> entry.getCompressedSize() >= SMALLEST_PART)
                        .forEach(entry -> entries.put(entry.getDataOffset(), entry.getCompressedSize()));
            } catch (IOException | RuntimeException noZip) {
                entries.clear();
            }
        }
        return entries;
    }
}
