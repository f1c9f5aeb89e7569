package dev.parlor.engine.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.api.GamePlugin;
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
import org.jspecify.annotations.Nullable;

/**
 * The class loader of one game jar. The game sees the JDK, the packages that it shares with the host, and its own
 * jar. This keeps libraries apart; it is no sandbox.
 *
 * <p>It is not a {@code URLClassLoader}, which reopens a jar by its path: by then the jar may have been replaced, and a
 * folder whose name ends in {@code !} makes the path ambiguous.
 */
final class JarLoader extends ClassLoader {
    static final String NAME = "game";

    private static final List<String> SHARED = List.of(
            "dev.parlor.api.",
            "com.google.inject.",
            "jakarta.inject.",
            "org.aopalliance.",
            "org.slf4j.",
            ExitGuard.class.getName());

    /** A class file's major version is its Java release plus this. */
    private static final int MAJOR_VERSION_OFFSET = 44;

    private final JarFile jar;

    JarLoader(JarFile jar) {
        super(NAME, getPlatformClassLoader());
        this.jar = jar;
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        for (String prefix : SHARED) {
            if (name.startsWith(prefix)) {
                try {
                    return GamePlugin.class.getClassLoader().loadClass(name);
                } catch (ClassNotFoundException e) {
                    // An extension that the host lacks, such as Guice's assisted injection, may be in the jar.
                    break;
                }
            }
        }
        return super.loadClass(name, resolve);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        JarEntry entry = jar.getJarEntry(name.replace('.', '/') + ".class");
        if (entry == null) {
            throw new ClassNotFoundException(name);
        }
        byte[] bytes;
        try (InputStream in = jar.getInputStream(entry)) {
            bytes = ExitGuard.rewrite(in.readAllBytes());
        } catch (IOException e) {
            throw new GameFailure(Wording.text("jar.damaged"), e);
        }
        try {
            return defineClass(name, bytes, 0, bytes.length);
        } catch (UnsupportedClassVersionError e) {
            int needed = ByteBuffer.wrap(bytes).getChar(6) - MAJOR_VERSION_OFFSET;
            int running = Runtime.version().feature();
            throw needed > running
                    ? new GameFailure(Wording.text("jar.newerJava", needed, running), e)
                    : GameFailure.of(e);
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
        if (!name.startsWith("META-INF/services/")) {
            return jar.getInputStream(entry);
        }
        // Windows editors add a byte order mark or save as UTF-16, and ServiceLoader reads neither.
        try (InputStream in = jar.getInputStream(entry)) {
            return new ByteArrayInputStream(Decoding.text(in.readAllBytes()).getBytes(UTF_8));
        }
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
