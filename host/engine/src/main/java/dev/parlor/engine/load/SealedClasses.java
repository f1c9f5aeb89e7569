package dev.parlor.engine.load;

import dev.parlor.engine.seal.Forbidden;
import dev.parlor.engine.seal.Seal;
import dev.parlor.questions.read.Zip;
import dev.parlor.wording.Wording;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.zip.Deflater;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** A jar's classes as the {@link Seal} has left them. They are cached, so that a start neither checks them nor loads ASM. */
final class SealedClasses implements Closeable {
    /** Changes with the launcher and the Java, since what passes depends on both. */
    static final String STAMP = Integer.toHexString((InstalledGame.edition(
                            Path.of(System.getProperty("java.class.path").split(File.pathSeparator, 2)[0]))
                    + System.getProperty("java.home")
                    + System.getProperty("java.version"))
            .hashCode());

    private static final int MOST_BYTES = 48 * 1024 * 1024;
    private static final int MOST_CLASSES = 20_000;

    /** Each class is read when it is needed, since a game uses little of a large library. */
    private final @Nullable ZipFile cached;

    private final Map<String, byte[]> made;

    private SealedClasses(@Nullable ZipFile cached, Map<String, byte[]> made) {
        this.cached = cached;
        this.made = made;
    }

    /** Throws a {@link GameFailure} if the jar is refused. */
    static SealedClasses of(JarFile jar, GameCode code) throws IOException {
        Path file = file(code.cache(), code.hash());
        try {
            return new SealedClasses(new ZipFile(file.toFile()), Map.of());
        } catch (IOException notCached) {
            Map<String, byte[]> classes = seal(jar);
            keep(file, classes);
            return new SealedClasses(null, classes);
        }
    }

    /** Finds a class by its internal name. */
    byte @Nullable [] find(String name) {
        return cached == null ? made.get(name) : JarLoader.classIn(cached, name);
    }

    @Override
    public void close() throws IOException {
        if (cached != null) {
            cached.close();
        }
    }

    static Path file(Path cache, String hash) {
        return cache.resolve("sealed").resolve(hash + "-" + STAMP);
    }

    private static Map<String, byte[]> seal(JarFile jar) throws IOException {
        Map<String, byte[]> files = new HashMap<>();
        int room = MOST_BYTES;
        // Of a jar for several Javas, these are the entries for this one.
        for (JarEntry entry : jar.versionedStream().toList()) {
            String name = entry.getName();
            if (name.endsWith(".class") && !name.startsWith("META-INF/") && !name.endsWith("module-info.class")) {
                try (InputStream in = jar.getInputStream(entry)) {
                    byte[] bytes = in.readNBytes(room + 1);
                    room -= bytes.length;
                    if (room < 0 || files.size() == MOST_CLASSES) {
                        throw new GameFailure(Wording.text("jar.tooMuchCode"));
                    }
                    JarLoader.requireThisJava(bytes);
                    files.put(name.substring(0, name.length() - ".class".length()), bytes);
                }
            }
        }
        List<String> plugins = JarLoader.services(jar, GameJar.SERVICES)
                .lines()
                .map(line -> line.replaceFirst("#.*", "").strip())
                .filter(line -> !line.isEmpty())
                .toList();
        try {
            return Seal.classes(files, plugins);
        } catch (Forbidden e) {
            throw new GameFailure(e.text(), null, GameFailure.Kind.FORBIDDEN);
        } catch (RuntimeException | StackOverflowError | LinkageError malformed) {
            throw new GameFailure(Wording.text("jar.damaged"), malformed);
        }
    }

    private static void keep(Path file, Map<String, byte[]> classes) {
        SortedMap<String, byte[]> entries = new TreeMap<>();
        classes.forEach((name, bytes) -> entries.put(name + ".class", bytes));
        try {
            AtomicFile.write(file, Zip.of(entries, Deflater.NO_COMPRESSION));
        } catch (IOException | IllegalArgumentException e) {
            // The next start checks them again.
        }
    }
}
