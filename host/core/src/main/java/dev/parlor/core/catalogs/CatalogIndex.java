package dev.parlor.core.catalogs;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.parlor.engine.codec.Codec;
import dev.parlor.engine.load.AtomicFile;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.load.Maker;
import dev.parlor.engine.load.Version;
import dev.parlor.engine.text.SafeText;
import dev.parlor.wording.Wording;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The file in a catalog's folder that lists its games. It may come from anyone, so it checks itself. */
public record CatalogIndex(int format, List<Entry> games) {
    static final String FILE = "index.json";
    static final int FORMAT = 1;
    static final int LARGEST = 2 * 1024 * 1024;
    static final int LARGEST_JAR = 100 * 1024 * 1024;
    static final int LARGEST_ICON = 40 * 1024;

    /** A file of the catalog's own folder, which needs no escaping in an address. */
    static final Pattern NAME = Pattern.compile("\\w[\\w.+-]{0,199}");

    private static final Codec JSON = new Codec(List.of());

    /**
     * One version of one game.
     *
     * @param api the version of the API that it needs
     * @param icon a file's name, or empty
     */
    public record Entry(
            String id,
            String version,
            String title,
            String summary,
            String author,
            String website,
            String licence,
            String api,
            String jar,
            String sha256,
            String icon) {
        public Entry {
            Maker maker = new Maker(plain(author), plain(website), plain(licence));
            author = maker.author();
            website = maker.website();
            licence = maker.licence();
            version = plain(version);
            title = plain(title);
            summary = plain(summary);
            api = plain(api);
            icon = plain(icon);
            checkArgument(id.matches("[a-z][a-z0-9-]{0,99}") && !title.isEmpty() && sha256.matches("[0-9a-f]{64}"));
            checkArgument(NAME.matcher(jar).matches()
                    && (icon.isEmpty() || NAME.matcher(icon).matches()));
        }

        /** Returns whether it says it is by the author of an installed game, or has its title where that names none. */
        public boolean isAnEditionOf(InstalledGame game) {
            return id.equals(game.id())
                    && (game.maker().author().isEmpty()
                            ? title.equals(plain(game.rootTitle()))
                            : author.equalsIgnoreCase(game.maker().author()));
        }

        private static String plain(@Nullable String text) {
            return SafeText.cut(requireNonNullElse(text, ""), 250).strip();
        }
    }

    public CatalogIndex {
        games = List.copyOf(games);
    }

    /** Throws a {@link CatalogFailure} for anything but an index that this Parlor can read. */
    static CatalogIndex read(Path file) throws IOException {
        record Head(int format) {}
        try (InputStream in = Files.newInputStream(file)) {
            byte[] json = in.readNBytes(LARGEST);
            try {
                int format = Optional.ofNullable(JSON.readKnown(json, Head.class))
                        .map(Head::format)
                        .orElse(0);
                if (format != FORMAT) {
                    throw new CatalogFailure(
                            format > FORMAT ? Wording.text("catalog.newer") : Wording.text("catalog.notOne"), null);
                }
                return requireNonNull(JSON.readKnown(json, CatalogIndex.class));
            } catch (IOException malformed) {
                throw new CatalogFailure(Wording.text("catalog.notOne"), malformed);
            }
        }
    }

    void write(Path folder) throws IOException {
        AtomicFile.write(folder.resolve(FILE), JSON.writeForPeople(this));
    }

    /** Returns the highest version of each game that this Parlor can run, by id. */
    List<Entry> latest() {
        Map<String, Entry> best = new TreeMap<>();
        BinaryOperator<Entry> higher = BinaryOperator.maxBy(Comparator.comparing(each -> new Version(each.version())));
        games.stream()
                .filter(entry -> new Version(entry.api()).compareTo(Version.API) <= 0)
                .forEach(entry -> best.merge(entry.id(), entry, higher));
        return List.copyOf(best.values());
    }
}
