package dev.parlor.engine.load;

import static java.util.Objects.requireNonNull;

import dev.parlor.wording.Wording;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Remembers how asking each jar went, so that a start loads only the jars that have changed and waits for none that hung.
 * Losing it costs only time, so it reports no errors.
 */
final class ListingCache {
    /** A busy computer may have been the cause of a hang, so that is forgotten after a day. */
    private static final long A_DAY_IN_MILLIS = 86_400_000;

    private final Path file;
    private final Map<String, List<InstalledGame>> byEdition = new HashMap<>();
    private final Map<String, List<InstalledGame>> current = new HashMap<>();

    /** What loads depends on the Java and the API, so each pair has a file of its own. */
    ListingCache(Path folder) {
        file = folder.resolve("listing-java" + Runtime.version().feature() + "-api" + Version.API.text());
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(new FileInputStream(file.toFile())))) {
            while (in.readBoolean()) {
                String edition = in.readUTF();
                byEdition.putIfAbsent(edition, new ArrayList<>());
                requireNonNull(byEdition.get(edition)).add(ListingFormat.read(in));
            }
        } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException e) {
            byEdition.clear();
        }
    }

    /** As {@link JarScanner#ask}, unless the answer is known. It throws at once for a jar that has hung lately. */
    Supplier<List<InstalledGame>> ask(Path jar, JarScanner scanner) {
        String edition = InstalledGame.edition(jar);
        List<InstalledGame> known = byEdition.get(edition);
        if (known != null) {
            current.put(edition, known);
            return () -> known;
        }
        Path hung = file.resolveSibling("hung-" + Integer.toHexString(edition.hashCode()));
        if (Math.abs(System.currentTimeMillis() - hung.toFile().lastModified()) < A_DAY_IN_MILLIS) {
            throw new GameFailure(Wording.text("jar.hung"));
        }
        Supplier<List<InstalledGame>> answer = scanner.ask(jar);
        return () -> {
            try {
                List<InstalledGame> games = answer.get();
                current.put(edition, games);
                return games;
            } catch (GameFailure failure) {
                if (failure.kind() == GameFailure.Kind.HANG && !JarScanner.isOfRelease(jar)) {
                    mark(hung);
                }
                throw failure;
            }
        };
    }

    private static void mark(Path hung) {
        try {
            AtomicFile.write(hung, InputStream.nullInputStream());
        } catch (IOException e) {
            // The next start waits for it again.
        }
    }

    /** Keeps the listings of the jars that were asked for, and no others. */
    void save() {
        if (current.keySet().equals(byEdition.keySet())) {
            return;
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(bytes)) {
            for (Map.Entry<String, List<InstalledGame>> jar : current.entrySet()) {
                for (InstalledGame game : jar.getValue()) {
                    out.writeBoolean(true);
                    out.writeUTF(jar.getKey());
                    ListingFormat.write(out, game);
                }
            }
            out.writeBoolean(false);

            AtomicFile.write(file, new ByteArrayInputStream(bytes.toByteArray()));
        } catch (IOException e) {
            // The next start asks the jars again.
        }
    }
}
