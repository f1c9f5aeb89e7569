package dev.parlor.engine.load;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.parlor.engine.text.SafeText;
import dev.parlor.wording.Wording;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.CRC32;

/** Keeps the jar that a lone {@code .java} game compiles to, or its errors, until the file or its data changes. */
final class SourceCache {

    private SourceCache() {}

    /** Returns the jar for a source file, with any more data than it names, and compiles it if need be. */
    static Path jarFor(Path source, List<Path> given, Path cache) {
        try {
            SourceData game = SourceData.of(source, given);
            String text = game.text();
            String prefix = hash(source.toAbsolutePath().toString()) + "-";
            String stem = prefix + hash(text + game.edition()) + "-" + text.length() + "-api" + Version.API.text();
            Path jar = cache.resolve(stem + ".jar");
            Path errors = cache.resolve(stem + ".errors");
            if (Files.exists(jar)) {
                return jar;
            }
            if (Files.exists(errors)) {
                String[] parts = Files.readString(errors).split("\n", 2);
                throw new CompileErrors(parts[0], parts.length > 1 ? parts[1] : "").failure();
            }
            return compile(game, prefix, jar, errors);
        } catch (IOException e) {
            throw new GameFailure(Wording.text("source.unreadable", SafeText.line(e.toString())), e);
        }
    }

    private static Path compile(SourceData game, String prefix, Path jar, Path errors) throws IOException {
        if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
            throw new GameFailure(Wording.text("source.needsJdk"));
        }
        byte[] compiled;
        try {
            compiled = SourceCompiler.toJar(game);
        } catch (CompileErrors e) {
            keep(errors, prefix, (e.summary + "\n" + e.getMessage()).getBytes(UTF_8));
            throw e.failure();
        }
        if (keep(jar, prefix, compiled)) {
            return jar;
        }
        Path temporary = Files.write(Files.createTempFile("parlor-", ".jar"), compiled);
        temporary.toFile().deleteOnExit();
        return temporary;
    }

    /** Replaces what the cache has for this source, and returns false if the cache cannot be written. */
    private static boolean keep(Path file, String prefix, byte[] content) {
        try {
            Path folder = Files.createDirectories(requireNonNull(file.getParent()));
            try (DirectoryStream<Path> older = Files.newDirectoryStream(folder, prefix + "*")) {
                for (Path entry : older) {
                    if (!entry.equals(file)) {
                        Files.deleteIfExists(entry);
                    }
                }
            }
            AtomicFile.write(file, content);
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    private static String hash(String text) {
        CRC32 crc = new CRC32();
        crc.update(text.getBytes(UTF_8));
        return Long.toHexString(crc.getValue());
    }
}
