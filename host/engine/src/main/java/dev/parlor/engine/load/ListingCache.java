package dev.parlor.engine.load;

import dev.parlor.api.Text;
import dev.parlor.wording.Wording;
import java.io.BufferedInputStream;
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
import org.jspecify.annotations.Nullable;

/**
 * Remembers how asking each jar went, so that a start loads only the jars that have changed, and neither waits for one that
 * hung nor checks one that was refused. Losing it costs only time, so it reports no errors.
 */
final class ListingCache {
    /** A busy computer may have been the cause of a hang, so that is forgotten after a day. */
    private static final long A_DAY_IN_MILLIS = 86_400_000;

    /** A jar's games, or why the seal has refused it. */
    private record Listing(
            List<InstalledGame> games, @Nullable Text refusal) implements Supplier<List<InstalledGame>> {
        @Override
        public List<InstalledGame> get() {
            if (refusal != null) {
                throw new GameFailure(refusal, null, GameFailure.Kind.FORBIDDEN);
            }
            return games;
        }
    }

    private final Shelf shelf;
    private final Path file;
    private final Map<String, Listing> byEdition = new HashMap<>();
    private final Map<String, Listing> current = new HashMap<>();
    private boolean changed;

    /** What loads depends on the Java and the API, so each pair has a file of its own. */
    ListingCache(Shelf shelf) {
        this.shelf = shelf;
        file = shelf.cache().resolve("listing-java" + Runtime.version().feature() + "-api" + Version.API.text());
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(new FileInputStream(file.toFile())))) {
            for (boolean valid = in.readUTF().equals(stamp()); valid && in.readBoolean(); ) {
                String edition = in.readUTF();
                List<InstalledGame> games = new ArrayList<>();
                for (int left = in.readInt(); left > 0; left--) {
                    games.add(ListingFormat.read(in));
                }
                byEdition.put(edition, new Listing(games, games.isEmpty() ? ListingFormat.readText(in) : null));
            }
        } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException e) {
            byEdition.clear();
        }
    }

    /** As {@link JarScanner#ask}, unless the answer is known. It throws at once for a jar that has hung lately. */
    Supplier<List<InstalledGame>> ask(Path source, Path jar, JarScanner scanner) {
        String edition = InstalledGame.edition(jar);
        String key = edition + InstalledGame.edition(shelf.trustFile());
        Listing known = byEdition.get(key);
        if (known != null
                && (known.games().isEmpty() || isKept(known.games().get(0).code(), jar))) {
            current.put(key, known);
            return known;
        }
        Path hung = file.resolveSibling("hung-" + Integer.toHexString(edition.hashCode()));
        if (Math.abs(System.currentTimeMillis() - hung.toFile().lastModified()) < A_DAY_IN_MILLIS) {
            throw new GameFailure(Wording.text("jar.hung"));
        }
        Supplier<List<InstalledGame>> answer = scanner.ask(source, shelf.keep(source, jar));
        return () -> {
            try {
                return remember(key, new Listing(answer.get(), null));
            } catch (GameFailure failure) {
                if (failure.kind() == GameFailure.Kind.HANG && !JarScanner.isOfRelease(jar)) {
                    mark(hung);
                }
                if (failure.kind() == GameFailure.Kind.FORBIDDEN) {
                    return remember(key, new Listing(List.of(), failure.text()));
                }
                throw failure;
            }
        };
    }

    private List<InstalledGame> remember(String key, Listing listing) {
        current.put(key, listing);
        changed = true;
        return listing.get();
    }

    /** Its copy may have been deleted, or never made for lack of room. */
    private static boolean isKept(GameCode code, Path original) {
        return !code.jar().equals(original)
                && code.jar().toFile().length() == original.toFile().length();
    }

    private String stamp() {
        return SealedClasses.STAMP + shelf.home();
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
        if (!changed && current.size() == byEdition.size()) {
            return;
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(bytes)) {
            out.writeUTF(stamp());
            for (Map.Entry<String, Listing> jar : current.entrySet()) {
                out.writeBoolean(true);
                out.writeUTF(jar.getKey());
                out.writeInt(jar.getValue().games().size());
                for (InstalledGame game : jar.getValue().games()) {
                    ListingFormat.write(out, game);
                }
                Text refusal = jar.getValue().refusal();
                if (refusal != null) {
                    ListingFormat.write(out, refusal);
                }
            }
            out.writeBoolean(false);
            AtomicFile.write(file, bytes.toByteArray());
        } catch (IOException e) {
            // The next start asks the jars again.
        }
    }
}
