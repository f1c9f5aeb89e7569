package dev.parlor.core.catalogs;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.hash.Hashing;
import dev.parlor.api.Text;
import dev.parlor.core.Home;
import dev.parlor.engine.load.AtomicFile;
import dev.parlor.engine.load.Catalog;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.text.SafeText;
import dev.parlor.wording.BadInput;
import jakarta.inject.Inject;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** The catalog that comes with Parlor, and those that were added. Only {@link #add} and {@link #refresh} fetch anything. */
public record Catalogs(Home home) {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    @Inject
    public Catalogs {}

    /** Returns an address as people know it. */
    public static String name(URI catalog) {
        return Download.isFolder(catalog) ? Path.of(catalog).toString() : catalog.toString();
    }

    /** Returns the addresses that were added, the earliest first. */
    public List<URI> added() {
        try {
            return Files.readAllLines(list(), ISO_8859_1).stream()
                    .flatMap(line -> parse(line).stream())
                    .filter(Download::isSafe)
                    .distinct()
                    .toList();
        } catch (IOException none) {
            return List.of();
        }
    }

    /** Adds an address or a folder, if it has a catalog, and returns that catalog's games. */
    public List<Offer> add(String typed) throws IOException {
        URI catalog = address(typed);
        if (!Download.isSafe(catalog)) {
            throw new BadInput("catalog.needsHttps", SafeText.quote(typed));
        }
        refresh(catalog);
        write(Stream.concat(added().stream(), Stream.of(catalog)).distinct());
        return offers(catalog).toList();
    }

    /** Forgets a catalog. Its games stay installed. */
    public void remove(String typed) throws IOException {
        URI catalog = address(typed);
        if (!added().contains(catalog)) {
            throw new BadInput("catalog.notAdded", SafeText.quote(typed));
        }
        write(added().stream().filter(other -> !other.equals(catalog)));
        FileUtils.deleteQuietly(copy(catalog).toFile());
    }

    /** Fetches each added catalog's index and icons, and returns what went wrong. One that fails stays as it was last seen. */
    public List<CatalogFailure> refresh() {
        List<CatalogFailure> failures = new ArrayList<>();
        for (URI catalog : added()) {
            try {
                refresh(catalog);
            } catch (CatalogFailure failure) {
                failures.add(failure);
            }
        }
        return failures;
    }

    /** Returns the latest version of each game of each catalog, as last seen, with those that come with Parlor first. */
    public List<Offer> offers() {
        return Stream.concat(Stream.of(home.examples().toUri()), added().stream())
                .distinct()
                .flatMap(this::offers)
                .toList();
    }

    /** Finds a game by its id or its sum. Of several, the first that continues an installed game wins, and then the first. */
    public Optional<Offer> find(String idOrSum, Catalog installed) {
        return offers().stream()
                .filter(offer -> offer.entry().id().equalsIgnoreCase(idOrSum)
                        || offer.entry().sha256().equals(idOrSum))
                .min(Comparator.comparing(offer -> installed
                        .find(offer.entry().id())
                        .filter(offer.entry()::isAnEditionOf)
                        .isEmpty()));
    }

    /** Returns whether a game comes with Parlor, so that no other catalog need be asked for it. */
    public boolean isBuiltIn(Offer offer) {
        return offer.folder().equals(home.examples());
    }

    /** Returns the later version of each game in the Parlor home that has one. Only the catalog that it came from has a say, or else the first that has it. */
    public Map<String, Offer> updates(Catalog installed) {
        List<Offer> offers = offers();
        Map<String, Offer> updates = new TreeMap<>();
        for (InstalledGame game : installed.games()) {
            offers.stream()
                    .filter(offer -> offer.entry().isAnEditionOf(game))
                    .min(Comparator.comparing(offer -> !offer.isSourceOf(game)))
                    .filter(offer -> home.userGames().holds(game.file()) && offer.isLaterThan(game))
                    .ifPresent(offer -> updates.put(game.id(), offer));
        }
        return updates;
    }

    private Stream<Offer> offers(URI catalog) {
        boolean builtIn = catalog.equals(home.examples().toUri());
        Path folder = builtIn ? home.examples() : copy(catalog);
        // The built-in catalog moves with each upgrade.
        Path receipts = builtIn ? copy(catalog).resolveSibling("built-in") : folder;
        try {
            return CatalogIndex.read(folder.resolve(CatalogIndex.FILE)).latest().stream()
                    .map(entry -> new Offer(catalog, folder, receipts, entry));
        } catch (IOException | CatalogFailure notSeenYet) {
            return Stream.of();
        }
    }

    private void refresh(URI catalog) {
        Path folder = copy(catalog);
        Path part = folder.resolve("." + UUID.randomUUID());
        Download download = new Download(catalog, PATIENCE);
        try {
            Files.createDirectories(folder);
            download.fetch(CatalogIndex.FILE, part, CatalogIndex.LARGEST);
            List<String> icons = CatalogIndex.read(part).latest().stream()
                    .map(CatalogIndex.Entry::icon)
                    .toList();
            Files.move(part, folder.resolve(CatalogIndex.FILE), StandardCopyOption.ATOMIC_MOVE);
            for (File old : requireNonNull(folder.toFile()
                    .listFiles((in, name) ->
                            !name.startsWith(".") && !name.equals(CatalogIndex.FILE) && !icons.contains(name)))) {
                Files.deleteIfExists(old.toPath());
            }
            // An icon's name holds its hash, so one that is here is up to date.
            icons.stream()
                    .filter(icon -> !Files.exists(folder.resolve(icon)))
                    .forEach(icon -> fetchIcon(download, icon, part));
        } catch (CatalogFailure failure) {
            throw failure.at(catalog);
        } catch (IOException e) {
            throw new CatalogFailure(Text.literal(e.toString()), e).at(catalog);
        } finally {
            FileUtils.deleteQuietly(part.toFile());
        }
    }

    private static void fetchIcon(Download download, String icon, Path part) {
        try {
            download.fetch(icon, part, CatalogIndex.LARGEST_ICON);
            Files.move(part, part.resolveSibling(icon), StandardCopyOption.ATOMIC_MOVE);
        } catch (CatalogFailure | IOException e) {
            // The game is shown by its initial.
        }
    }

    /** Takes the address of the folder or of its index, or a folder on this computer. */
    private static URI address(String typed) {
        File folder = new File(typed.strip());
        return !typed.isBlank() && folder.isDirectory()
                ? folder.toPath().toAbsolutePath().normalize().toUri()
                : parse(typed).orElseThrow(() -> new BadInput("catalog.needsHttps", SafeText.quote(typed)));
    }

    private static Optional<URI> parse(String text) {
        try {
            URI address = new URI(new URI(text.strip().replaceFirst("/*(/index\\.json)?$", "/")).toASCIIString());
            return Optional.of(address)
                    .filter(any -> address.getQuery() == null
                            && address.getFragment() == null
                            && address.getUserInfo() == null
                            && !address.isOpaque()
                            && address.getPort() <= 0xFFFF
                            && !(Download.isFolder(address) && address.getAuthority() != null));
        } catch (URISyntaxException e) {
            return Optional.empty();
        }
    }

    private Path copy(URI catalog) {
        String hash = Hashing.sha256().hashString(catalog.toString(), UTF_8).toString();
        return home.cache().resolve("catalogs").resolve(hash.substring(0, 32));
    }

    private Path list() {
        return home.folder().resolve("catalogs.txt");
    }

    private void write(Stream<URI> catalogs) throws IOException {
        String lines = catalogs.map(catalog -> catalog.toASCIIString() + "\n").collect(joining());
        AtomicFile.write(list(), lines.getBytes(UTF_8));
    }
}
