package dev.parlor.core.backup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import com.google.common.hash.HashCode;
import com.google.common.hash.Hashing;
import com.google.common.hash.HashingInputStream;
import com.google.common.hash.HashingOutputStream;
import com.google.common.io.ByteStreams;
import dev.parlor.core.PrivateFiles;
import dev.parlor.engine.load.AtomicFile;
import dev.parlor.wording.BadInput;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** The zip that a backup is: the store, which holds the pictures too, and the installed games. */
final class BackupFile {
    static final String STORE = "parlor.db";

    /** Part of a store that was not closed lies in the files beside it. */
    static final List<String> STORE_ENDINGS = List.of("", "-wal", "-journal");

    static final List<String> FOLDERS = List.of("games", "removed");
    /** A line for each file: its SHA-256, two spaces and its name. A backup of Parlor 1.1 has none. */
    private static final String MANIFEST = "manifest.sha256";

    /** What a zip of a whole home holds besides, and what a computer adds to a folder. */
    private static final Pattern OTHER = Pattern.compile(
            "(?s)(cache|editions|logs|backups|__MACOSX)/.*|.*/|(.*/)?\\..*|(server|restore|store)\\.\\w+|(second-folder|trusted|catalogs)\\.txt|parlor\\.db-shm|Thumbs\\.db|desktop\\.ini");

    private static final Pattern ENTRY =
            Pattern.compile("parlor\\.db(-wal|-journal)?|(games|removed)(/(?!\\.\\.?(/|$))[^/:]+)+");

    private static final int LONGEST_MANIFEST = 10_000_000;

    private BackupFile() {}

    /** Zips a store and the games of a folder. The file is there only once it is whole. */
    static void write(Path file, Path store, Path withGames) throws IOException {
        Path part = file.resolveSibling("." + file.getFileName() + ".part");
        try {
            try (FileOutputStream out =
                            new FileOutputStream(PrivateFiles.create(part).toFile());
                    ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(out))) {
                zip.setLevel(Deflater.BEST_SPEED);
                StringBuilder manifest = new StringBuilder();
                for (String ending : STORE_ENDINGS) {
                    add(zip, Path.of(store + ending), STORE + ending, manifest);
                }
                for (String folder : FOLDERS) {
                    add(zip, withGames.resolve(folder), folder, manifest);
                }
                zip.putNextEntry(new ZipEntry(MANIFEST));
                zip.write(manifest.toString().getBytes(UTF_8));
                zip.finish();
                zip.flush();
                out.getFD().sync();
            }
            Files.move(part, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(part);
        }
    }

    static boolean isOne(Path file) {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            return root(zip).isPresent();
        } catch (IOException notAZip) {
            return false;
        }
    }

    /** Only what a backup holds is taken, so no entry can land outside the folder. One that is not as it was written throws a {@link ZipException}. */
    static void unzip(Path file, Path folder) throws IOException {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            String root = root(zip).orElseThrow();
            Function<ZipEntry, String> within = entry -> name(entry).substring(root.length());
            List<? extends ZipEntry> inRoot =
                    zip.stream().filter(entry -> name(entry).startsWith(root)).toList();
            List<? extends ZipEntry> entries = inRoot.stream()
                    .filter(entry -> ENTRY.matcher(within.apply(entry)).matches())
                    .toList();
            if (entries.stream().mapToDouble(ZipEntry::getSize).sum()
                    > folder.toFile().getUsableSpace()) {
                throw new BadInput("backup.noRoom");
            }
            Set<String> found = new HashSet<>();
            for (ZipEntry entry : entries) {
                String name = within.apply(entry);
                CRC32 check = new CRC32();
                try (HashingInputStream content = new HashingInputStream(
                        Hashing.sha256(),
                        new CheckedInputStream(ByteStreams.limit(zip.getInputStream(entry), entry.getSize()), check))) {
                    AtomicFile.write(folder.resolve(name), content);
                    found.add(line(content.hash(), name));
                }
                if (check.getValue() != entry.getCrc()) {
                    throw new ZipException(name);
                }
            }
            Optional<? extends ZipEntry> manifest = zip.stream()
                    .filter(entry -> name(entry).equals(root + MANIFEST))
                    .findFirst();
            found.removeIf(
                    line -> OTHER.matcher(line.substring(line.indexOf(' ') + 2)).matches());
            boolean whole = manifest.isPresent()
                    ? found.equals(new String(zip.getInputStream(manifest.get()).readNBytes(LONGEST_MANIFEST), UTF_8)
                            .lines()
                            .collect(toSet()))
                    : inRoot.stream()
                            .map(within)
                            .allMatch(ENTRY.asMatchPredicate().or(OTHER.asMatchPredicate()));
            if (!whole) {
                throw new ZipException(MANIFEST);
            }
        }
    }

    /** Returns where in a zip the store is. Safari unpacks what it downloads, and zipping that again adds a folder. */
    private static Optional<String> root(ZipFile zip) {
        return zip.stream()
                .filter(entry -> entry.getSize() > 0)
                .map(BackupFile::name)
                .filter(name -> name.matches("([^/]+/)?parlor\\.db"))
                .map(name -> name.substring(0, name.length() - STORE.length()))
                .min(Comparator.naturalOrder());
    }

    private static String line(HashCode hash, String name) {
        return hash + "  " + Normalizer.normalize(name, Normalizer.Form.NFC);
    }

    /** Some zip programs on Windows write backslashes. */
    private static String name(ZipEntry entry) {
        return entry.getName().replace('\\', '/');
    }

    /** Adds a file or a folder, if it is there. */
    private static void add(ZipOutputStream zip, Path start, String name, StringBuilder manifest) throws IOException {
        try (Stream<Path> files = Files.exists(start) ? Files.walk(start, FileVisitOption.FOLLOW_LINKS) : Stream.of()) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                String entry = file.equals(start)
                        ? name
                        : name + "/" + start.relativize(file).toString().replace(File.separatorChar, '/');
                if (ENTRY.matcher(entry).matches() && !OTHER.matcher(entry).matches()) {
                    zip.putNextEntry(new ZipEntry(entry));
                    HashingOutputStream content = new HashingOutputStream(Hashing.sha256(), zip);
                    Files.copy(file, content);
                    manifest.append(line(content.hash(), entry) + "\n");
                }
            }
        } catch (UncheckedIOException e) {
            throw new IOException(e.getMessage(), e);
        }
    }
}
