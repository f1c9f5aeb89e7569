package dev.parlor.engine.load;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;

import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import dev.parlor.wording.Wording;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * What a home knows of jars by their hashes: which are trusted, and a copy of each edition. Games run from those copies,
 * so a file in a games folder can be replaced or removed while a match needs what it held.
 */
public record Shelf(Path home) {
    /** Returns the folder for what can be made again. */
    public Path cache() {
        return home.resolve("cache");
    }

    /** Returns the file with the hash of a trusted game on each line. */
    public Path trustFile() {
        return home.resolve("trusted.txt");
    }

    public static String hash(Path file) throws IOException {
        return MoreFiles.asByteSource(file).hash(Hashing.sha256()).toString();
    }

    /** Returns the code in a jar where it lies. The file is the jar itself, or the source that it was compiled from. */
    GameCode look(Path file, Path jar) {
        try {
            String hash = hash(jar);
            return new GameCode(jar, hash, trusted().contains(file.equals(jar) ? hash : hash(file)), cache());
        } catch (IOException e) {
            throw GameJar.unreadable(e);
        }
    }

    /** As {@link #look}, from a copy. On a full or read-only disk the game still plays, from the original. */
    GameCode keep(Path file, Path jar) {
        GameCode original = look(file, jar);
        Path copy = copy(original.hash());
        try {
            if (!Files.exists(copy) || Files.mismatch(jar, copy) >= 0) {
                try (InputStream content = Files.newInputStream(jar)) {
                    AtomicFile.write(copy, content);
                }
                // The file may have been half written when it was first read.
                if (!hash(copy).equals(original.hash())) {
                    Files.delete(copy);
                    throw new GameFailure(Wording.text("jar.notZip"));
                }
            }
            return new GameCode(copy, original.hash(), original.trusted(), cache());
        } catch (IOException e) {
            return original;
        }
    }

    /** Returns the copy with a hash, if it is still here. */
    public Optional<GameCode> find(String hash) {
        return Optional.of(copy(hash))
                .filter(Files::isRegularFile)
                .map(jar -> new GameCode(jar, hash, trusted().contains(hash), cache()));
    }

    /** Deletes what is kept of every jar but these. A file that Windows has open waits for the next time. */
    public void keepOnly(Set<String> hashes) {
        for (Path folder : List.of(home.resolve("editions"), cache().resolve("sealed"))) {
            for (File file : requireNonNullElse(folder.toFile().listFiles(), new File[0])) {
                String hash = file.getName().replaceFirst("[-.].*", "");
                boolean needed = hashes.contains(hash)
                        && List.of(copy(hash), SealedClasses.file(cache(), hash))
                                .contains(file.toPath());
                // A hidden file is still being written.
                if (!needed && !hash.isEmpty()) {
                    file.delete();
                }
            }
        }
    }

    /** Gives or takes back the trust in some files, by their hashes. */
    void trust(List<String> hashes, boolean given) throws IOException {
        Set<String> all = trusted();
        if (given ? all.addAll(hashes) : all.removeAll(hashes)) {
            AtomicFile.write(trustFile(), (String.join("\n", all) + "\n").getBytes(ISO_8859_1));
        }
    }

    private Set<String> trusted() {
        try {
            return new TreeSet<>(Files.readAllLines(trustFile(), ISO_8859_1));
        } catch (IOException none) {
            return new TreeSet<>();
        }
    }

    private Path copy(String hash) {
        return home.resolve("editions").resolve(hash + ".jar");
    }
}
