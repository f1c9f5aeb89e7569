package dev.parlor.core.catalogs;

import dev.parlor.api.Picture;
import dev.parlor.engine.load.GameFolder;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.load.NeedsConsent;
import dev.parlor.engine.load.Shelf;
import dev.parlor.engine.load.Version;
import dev.parlor.wording.Wording;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.io.FileUtils;

/**
 * A game that a catalog has.
 *
 * @param folder where the catalog's index and icons are on this computer
 * @param receipts the folder that has an empty file for each jar that was installed from the catalog
 */
public record Offer(URI catalog, Path folder, Path receipts, CatalogIndex.Entry entry) {
    private static final Duration PATIENCE = Duration.ofMinutes(5);

    /** Returns its picture, if that has been fetched and is one. */
    public Optional<Picture> icon() {
        try (InputStream in = Files.newInputStream(folder.resolve(entry.icon()))) {
            return Optional.of(Picture.of(in.readNBytes(CatalogIndex.LARGEST_ICON)));
        } catch (IOException | IllegalArgumentException none) {
            return Optional.empty();
        }
    }

    /** Fetches its jar and installs it, as {@link GameFolder#install} does. A {@link CatalogFailure} has changed nothing. */
    public List<InstalledGame> install(GameFolder into, Set<NeedsConsent.To> consent) throws IOException {
        Path jar = Files.createTempDirectory("parlor-download").resolve(entry.id() + ".jar");
        try {
            new Download(catalog, PATIENCE).fetch(entry.jar(), jar, CatalogIndex.LARGEST_JAR);
            if (!Shelf.hash(jar).equals(entry.sha256())) {
                throw new CatalogFailure(Wording.text("catalog.wrongSum", entry.jar()), null);
            }
            List<InstalledGame> installed = into.install(jar, List.of(), consent, games -> {
                if (games.stream()
                        .noneMatch(game -> entry.isAnEditionOf(game)
                                && game.version().text().equals(entry.version()))) {
                    throw new CatalogFailure(Wording.text("catalog.otherGame", entry.jar()), null);
                }
            });
            FileUtils.touch(receipt(entry.sha256()).toFile());
            return installed;
        } catch (CatalogFailure failure) {
            throw failure.at(catalog);
        } finally {
            FileUtils.deleteQuietly(jar.toFile().getParentFile());
        }
    }

    /** A game in one source file has no version, so there any other jar from the same catalog is taken to be the later one. */
    boolean isLaterThan(InstalledGame game) {
        int order = new Version(entry.version()).compareTo(game.version());
        return order > 0
                || (order == 0
                        && entry.version().equals("0")
                        && isSourceOf(game)
                        && !entry.sha256().equals(game.code().hash()));
    }

    /** Returns whether a game was installed from this catalog. */
    boolean isSourceOf(InstalledGame game) {
        return Files.exists(receipt(game.code().hash()));
    }

    private Path receipt(String sum) {
        return receipts.resolve("." + sum);
    }
}
