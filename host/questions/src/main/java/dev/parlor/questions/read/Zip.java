package dev.parlor.questions.read;

import com.google.common.hash.Hashing;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.Function;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.commons.io.input.ProxyInputStream;

/** A zip in memory, of which only so much is ever unpacked. A damaged one throws an {@link UncheckedIOException}. */
public final class Zip {
    public static final int MOST_FILES = 10_000;

    private static final long LARGEST_UNPACKED = 200L * 1024 * 1024;

    private final ZipFile file;
    private final QuestionCollector deck;
    private final Map<String, ZipArchiveEntry> entries = new LinkedHashMap<>();
    private final Map<String, Long> unpacked = new HashMap<>();
    private long unpackedInAll;

    Zip(byte[] content, QuestionCollector deck) {
        this.deck = deck;
        try {
            file = ZipFile.builder()
                    .setSeekableByteChannel(new SeekableInMemoryByteChannel(content))
                    .get();
        } catch (IOException | RuntimeException e) {
            throw new UncheckedIOException(new IOException(e));
        }
        long declared = 0;
        for (ZipArchiveEntry entry : Collections.list(file.getEntries())) {
            declared += Math.min(Math.max(0, entry.getSize()), LARGEST_UNPACKED + 1);
            if (!entry.isDirectory() && !isHidden(entry.getName())) {
                entries.put(key(entry.getName()), entry);
            }
        }
        check(declared);
        if (entries.size() > MOST_FILES) {
            throw deck.refuse("zip.tooManyFiles");
        }
    }

    /** Packs files in the order of their names and without dates, so that the same files give the same bytes. */
    public static byte[] of(SortedMap<String, byte[]> files, int level) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.setLevel(level);
            for (Map.Entry<String, byte[]> each : files.entrySet()) {
                ZipEntry entry = new ZipEntry(each.getKey());
                entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
                // A picture is packed already, and as it is the store can keep it once.
                if (each.getKey().startsWith("pictures/")) {
                    entry.setMethod(ZipEntry.STORED);
                    entry.setSize(each.getValue().length);
                    entry.setCrc(Hashing.crc32().hashBytes(each.getValue()).padToLong());
                }
                zip.putNextEntry(entry);
                zip.write(each.getValue());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** Such files are what a computer leaves in a folder by itself. */
    public static boolean isHidden(String name) {
        return name.matches("(?s)(.*/)?(\\.[^./]|__MACOSX/).*");
    }

    /** Returns where a name leads from a file's folder. */
    public static String resolve(String from, String name) {
        List<String> path = new ArrayList<>();
        for (String part : FileText.split(name.startsWith("/") ? name : from + "/../" + name, "/", 100)) {
            if (part.equals("..") && !path.isEmpty()) {
                path.remove(path.size() - 1);
            } else if (!part.matches("\\.{0,2}")) {
                path.add(part);
            }
        }
        return String.join("/", path);
    }

    public List<String> names() {
        return entries.values().stream().map(ZipArchiveEntry::getName).toList();
    }

    public boolean has(String name) {
        return entries.containsKey(key(name));
    }

    /** Returns a file's content, unless it is missing or has more than so many bytes. */
    public Optional<byte[]> bytes(String name, int most) {
        if (!has(name)) {
            return Optional.empty();
        }
        try (InputStream in = open(name)) {
            return Optional.of(in.readNBytes(most + 1)).filter(content -> content.length <= most);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Counts what is read, since the sizes that a zip declares may be false. */
    public InputStream open(String name) throws IOException {
        ZipArchiveEntry entry = entries.get(key(name));
        if (entry == null || (entry.getMethod() != ZipEntry.STORED && entry.getMethod() != ZipEntry.DEFLATED)) {
            throw new IOException(name + " is missing, or neither stored nor deflated");
        }
        return new ProxyInputStream(file.getInputStream(entry)) {
            private long read;

            @Override
            protected void afterRead(int count) {
                read += Math.max(0, count);
                long before = unpacked.getOrDefault(entry.getName(), 0L);
                unpacked.put(entry.getName(), Math.max(before, read));
                unpackedInAll += Math.max(0, read - before);
                check(unpackedInAll);
            }
        };
    }

    /** Finds the pictures that a file names: by their path from it, or else by their name alone, with or without its ending. */
    public Function<String, Optional<byte[]>> finder(String from) {
        Map<String, List<String>> byName = new HashMap<>();
        for (String path : entries.keySet()) {
            String name = path.substring(path.lastIndexOf('/') + 1);
            for (String alias : new HashSet<>(List.of(name, name.replaceFirst("\\.(png|jpe?g|gif|webp|svg)$", "")))) {
                byName.computeIfAbsent(alias, any -> new ArrayList<>()).add(path);
            }
        }
        return wanted -> {
            String path = resolve(from, key(wanted));
            List<String> named = has(path)
                    ? List.of(path)
                    : byName.getOrDefault(path.substring(path.lastIndexOf('/') + 1), List.of());
            return named.size() == 1 ? bytes(named.get(0), QuestionPictures.LARGEST_FILE) : Optional.empty();
        };
    }

    private void check(long bytes) {
        if (bytes > LARGEST_UNPACKED) {
            throw deck.refuse("zip.tooLarge");
        }
    }

    /** Windows ignores case and turns the slashes round, and a Mac writes accents apart. */
    private static String key(String name) {
        return Normalizer.normalize(name.replace('\\', '/'), Normalizer.Form.NFC)
                .toLowerCase(Locale.ROOT);
    }
}
