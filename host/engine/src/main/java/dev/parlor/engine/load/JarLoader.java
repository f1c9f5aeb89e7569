package dev.parlor.engine.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.engine.seal.HostClasses;
import dev.parlor.questions.read.Decoding;
import dev.parlor.wording.Wording;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.nio.ByteBuffer;
import java.nio.file.NoSuchFileException;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * The class loader of one game jar. The game sees the JDK, the packages that it shares with the host, and its own
 * jar. Unless the jar is trusted, its classes come from the seal, and never from the jar itself.
 *
 * <p>It is not a {@code URLClassLoader}, which reopens a jar by its path: by then the jar may have been replaced, and a
 * folder whose name ends in {@code !} makes the path ambiguous.
 */
final class JarLoader extends ClassLoader {
    static final String NAME = "game";

    /** A class file's major version is its Java release plus this. */
    private static final int MAJOR_VERSION_OFFSET = 44;

    private static final int LONGEST_SERVICES = 64 * 1024;

    private final JarFile jar;

    /** Null for a trusted jar. */
    private final @Nullable SealedClasses sealed;

    JarLoader(JarFile jar, GameCode code) throws IOException {
        super(NAME, getPlatformClassLoader());
        this.jar = jar;
        this.sealed = code.trusted() ? null : SealedClasses.of(jar, code);
    }

    boolean isSealed() {
        return sealed != null;
    }

    /** Throws a {@link GameFailure} if a class file is for a later Java. */
    static void requireThisJava(byte[] classFile) {
        int needed = classFile.length < 8 ? 0 : ByteBuffer.wrap(classFile).getChar(6) - MAJOR_VERSION_OFFSET;
        if (needed > Runtime.version().feature()) {
            throw new GameFailure(
                    Wording.text("jar.newerJava", needed, Runtime.version().feature()));
        }
    }

    /** Windows editors add a byte order mark or save as UTF-16, and ServiceLoader reads neither. */
    static String services(JarFile jar, String name) throws IOException {
        try (InputStream in = jar.getInputStream(jar.getJarEntry(name))) {
            return Decoding.text(in.readNBytes(LONGEST_SERVICES));
        }
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        synchronized (getClassLoadingLock(name)) {
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) {
                return loaded;
            }
            // The seal has left out any class that the host has too.
            String path = name.replace('.', '/');
            byte[] bytes = sealed == null ? null : sealed.find(path);
            Class<?> host = bytes == null ? HostClasses.find(name) : null;
            if (host != null) {
                return host;
            }
            bytes = sealed == null ? classIn(jar, path) : bytes;
            if (bytes == null) {
                throw new ClassNotFoundException(name);
            }
            requireThisJava(bytes);
            return defineClass(name, bytes, 0, bytes.length);
        }
    }

    /** A game can get hold of its loader, so this is no {@code AutoCloseable}. */
    void release() throws IOException {
        if (sealed != null) {
            sealed.close();
        }
    }

    static byte @Nullable [] classIn(ZipFile zip, String path) {
        ZipEntry entry = zip.getEntry(path + ".class");
        try (InputStream in = entry == null ? null : zip.getInputStream(entry)) {
            return in == null ? null : in.readAllBytes();
        } catch (IOException e) {
            throw new GameFailure(Wording.text("jar.damaged"), e);
        }
    }

    @Override
    protected @Nullable URL findResource(String name) {
        JarEntry entry = jar.getJarEntry(name);
        if (entry == null) {
            return null;
        }
        try {
            return new URL("game", "", -1, "/" + name, new Resources());
        } catch (MalformedURLException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    protected Enumeration<URL> findResources(String name) {
        URL resource = findResource(name);
        return Collections.enumeration(resource == null ? List.of() : List.of(resource));
    }

    private InputStream open(String name) throws IOException {
        JarEntry entry = jar.getJarEntry(name);
        if (entry == null) {
            throw new NoSuchFileException(name);
        }
        return name.startsWith("META-INF/services/")
                ? new ByteArrayInputStream(services(jar, name).getBytes(UTF_8))
                : jar.getInputStream(entry);
    }

    /** Serves this loader's URLs from the open jar. */
    private final class Resources extends URLStreamHandler {
        @Override
        protected URLConnection openConnection(URL resource) {
            return new URLConnection(resource) {
                @Override
                public void connect() {}

                @Override
                public InputStream getInputStream() throws IOException {
                    return open(resource.getFile().substring(1)
                            + (resource.getRef() == null ? "" : "#" + resource.getRef()));
                }
            };
        }
    }
}
