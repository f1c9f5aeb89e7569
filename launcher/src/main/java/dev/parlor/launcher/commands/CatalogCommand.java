package dev.parlor.launcher.commands;

import static java.util.Objects.requireNonNullElse;

import dev.parlor.core.catalogs.CatalogBuilder;
import dev.parlor.core.catalogs.CatalogIndex;
import dev.parlor.core.catalogs.Catalogs;
import dev.parlor.core.catalogs.Offer;
import dev.parlor.core.games.GameCatalog;
import dev.parlor.engine.text.TextColumns;
import dev.parlor.terminal.OptionText;
import dev.parlor.terminal.io.Streams;
import jakarta.inject.Inject;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code parlor catalog}. */
@Command(name = "catalog")
final class CatalogCommand implements Callable<Integer> {
    /** A game on offer, with the version of it that is installed, if any. */
    record OfferJson(
            String id,
            String title,
            String summary,
            String version,
            String author,
            String website,
            String licence,
            String sha256,
            String catalog,
            @Nullable String installed) {}

    @Option(names = "--json", descriptionKey = "flag.json")
    boolean json;

    private final Streams streams;
    private final Catalogs catalogs;
    private final GameCatalog games;

    @Inject
    CatalogCommand(Streams streams, Catalogs catalogs, GameCatalog games) {
        this.streams = streams;
        this.catalogs = catalogs;
        this.games = games;
    }

    @Override
    public Integer call() {
        boolean well = Installer.refresh(catalogs, streams);
        if (json) {
            Json.printAll(streams, catalogs.offers().stream().map(this::describe));
        } else {
            print(catalogs.offers());
        }
        return well ? 0 : ExitStatus.FAILURE;
    }

    @Command(name = "add")
    void add(@Parameters(paramLabel = "URL") String address) throws IOException {
        print(catalogs.add(address));
    }

    @Command(name = "remove")
    void remove(@Parameters(paramLabel = "URL") String address) throws IOException {
        catalogs.remove(address);
        streams.print(streams.words("catalog.removed", address));
    }

    @Command(name = "build")
    void build(@Parameters(paramLabel = "FOLDER") String folder) throws IOException {
        List<CatalogIndex.Entry> entries = new CatalogBuilder(catalogs.home().userGames())
                .build(OptionText.path(folder).toAbsolutePath());
        streams.print(TextColumns.align(entries.stream()
                .map(entry -> List.of(entry.id(), entry.version(), entry.jar()))
                .toList()));
        streams.print(streams.words("catalog.built", folder));
    }

    private void print(List<Offer> offers) {
        Table.print(streams, streams.words("catalog.columns"), offers.stream().map(this::row));
        streams.print(streams.words("catalog.hint"));
    }

    private List<String> row(Offer offer) {
        OfferJson game = describe(offer);
        String installed = requireNonNullElse(game.installed(), "");
        String from = catalogs.isBuiltIn(offer) ? streams.words("catalog.builtIn") : game.catalog();
        return List.of(game.id(), game.title(), game.version(), installed, game.author(), from);
    }

    private OfferJson describe(Offer offer) {
        CatalogIndex.Entry entry = offer.entry();
        return new OfferJson(
                entry.id(),
                entry.title(),
                entry.summary(),
                entry.version(),
                entry.author(),
                entry.website(),
                entry.licence(),
                entry.sha256(),
                Catalogs.name(offer.catalog()),
                games.all()
                        .find(entry.id())
                        .filter(entry::isAnEditionOf)
                        .map(game -> game.version().text())
                        .orElse(null));
    }
}
