package dev.parlor.launcher.commands;

import dev.parlor.api.InputException;
import dev.parlor.core.catalogs.CatalogFailure;
import dev.parlor.core.catalogs.Catalogs;
import dev.parlor.core.catalogs.Offer;
import dev.parlor.core.games.GameCatalog;
import dev.parlor.terminal.io.Streams;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code parlor update}. */
@Command(name = "update")
final class UpdateCommand implements Callable<Integer> {
    @Parameters(paramLabel = "GAME", arity = "0..1")
    @Nullable
    String id;

    private final Streams streams;
    private final Catalogs catalogs;
    private final GameCatalog games;
    private final Installer installer;

    @Inject
    UpdateCommand(Streams streams, Catalogs catalogs, GameCatalog games, Installer installer) {
        this.streams = streams;
        this.catalogs = catalogs;
        this.games = games;
        this.installer = installer;
    }

    @Override
    public Integer call() {
        String only = id == null ? "" : games.game(id).id();
        boolean well = Installer.refresh(catalogs, streams);
        List<Offer> updates = catalogs.updates(games.all()).values().stream()
                .filter(offer -> only.isEmpty() || offer.entry().id().equals(only))
                .toList();
        if (updates.isEmpty() && well) {
            streams.print(streams.words("update.none"));
        }
        for (Offer offer : updates) {
            try {
                well &= installer.run(
                        offer::install,
                        Set.of(),
                        refusal -> Installer.withCommand(refusal, offer.entry().id()));
            } catch (InputException | CatalogFailure failure) {
                streams.complain(streams.reader().words(failure));
                well = false;
            }
        }
        return well ? 0 : ExitStatus.FAILURE;
    }
}
