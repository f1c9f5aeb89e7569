package dev.parlor.core.catalogs;

import com.google.common.hash.Hashing;
import com.google.common.io.ByteSource;
import com.google.common.io.MoreFiles;
import dev.parlor.api.InputException;
import dev.parlor.engine.load.AtomicFile;
import dev.parlor.engine.load.Catalog;
import dev.parlor.engine.load.GameFolder;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.load.JarScanner;
import dev.parlor.engine.load.Maker;
import dev.parlor.engine.load.Version;
import dev.parlor.engine.text.SafeText;
import dev.parlor.wording.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Makes a folder of games into a catalog. */
public record CatalogBuilder(GameFolder inspector) {
    /**
     * Writes the index and the icons, and for each source file a jar. It writes nothing if a game would not start.
     *
     * @throws InputException that names the file at fault
     */
    public List<CatalogIndex.Entry> build(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            throw new BadInput("catalog.empty", folder);
        }
        Map<String, Path> sources = new TreeMap<>();
        try (Stream<Path> files = Files.list(folder)) {
            // A source comes last, and so wins over the jar that an earlier build made of it.
            files.filter(file -> Catalog.isGameFile(file) && !name(file).startsWith("."))
                    .sorted(Comparator.comparing(Catalog::isSource))
                    .forEach(file -> sources.put(name(file).replaceFirst("(?i)\\.java$", ".jar"), file));
        }
        List<CatalogIndex.Entry> entries = new ArrayList<>();
        Map<String, ByteSource> made = new TreeMap<>();
        for (Map.Entry<String, Path> source : sources.entrySet()) {
            if (!CatalogIndex.NAME.matcher(source.getKey()).matches()
                    || Files.size(source.getValue()) > CatalogIndex.LARGEST_JAR) {
                throw new BadInput("catalog.badFile", SafeText.quote(name(source.getValue())));
            }
            for (InstalledGame game : inspector.inspect(source.getValue())) {
                inspector.tryOut(game);
                for (CatalogIndex.Entry other : entries) {
                    if (other.id().equals(game.id()) && new Version(other.version()).compareTo(game.version()) == 0) {
                        throw new BadInput("catalog.twice", other.jar(), source.getKey(), game.id(), other.version());
                    }
                }
                if (Catalog.isSource(game.file())) {
                    made.put(source.getKey(), MoreFiles.asByteSource(game.code().jar()));
                }
                entries.add(entry(game, source.getKey(), made));
            }
        }
        if (entries.isEmpty()) {
            throw new BadInput("catalog.empty", folder);
        }
        for (Map.Entry<String, ByteSource> file : made.entrySet()) {
            AtomicFile.write(folder.resolve(file.getKey()), file.getValue().read());
        }
        new CatalogIndex(CatalogIndex.FORMAT, entries).write(folder);
        return entries;
    }

    private static CatalogIndex.Entry entry(InstalledGame game, String jar, Map<String, ByteSource> made) {
        byte[] picture = Base64.getDecoder().decode(game.presentation().icon());
        String icon = picture.length == 0
                ? ""
                : "icon-" + Hashing.sha256().hashBytes(picture).toString().substring(0, 16)
                        + (game.presentation().iconType().contains("svg") ? ".svg" : ".png");
        if (!icon.isEmpty()) {
            made.put(icon, ByteSource.wrap(picture));
        }
        Maker maker = game.maker();
        return new CatalogIndex.Entry(
                game.id(),
                game.version().text(),
                game.rootTitle(),
                game.rootSummary(),
                maker.author(),
                maker.website(),
                maker.licence(),
                (Catalog.isSource(game.file())
                                ? Version.API
                                : JarScanner.apiOf(game.code().jar()))
                        .text(),
                jar,
                game.code().hash(),
                icon);
    }

    private static String name(Path file) {
        return String.valueOf(file.getFileName());
    }
}
