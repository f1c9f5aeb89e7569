package dev.parlor.core.games;

import dev.parlor.api.InputException;
import dev.parlor.engine.load.Catalog;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.wording.BadInput;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Set;

/** The games that pupils may start by themselves: all that the teacher has not hidden. */
public record OfferedGames(GameCatalog games, HiddenGames hidden) {

    @Inject
    public OfferedGames {}

    public Catalog all() {
        Catalog installed = games.all();
        Set<String> ids = hidden.ids();
        return new Catalog(
                installed.all().stream()
                        .filter(game -> !ids.contains(game.id()))
                        .toList(),
                installed.problems());
    }

    /** Returns a game, or throws an {@link InputException} if it is hidden. */
    public InstalledGame require(InstalledGame game) {
        if (hidden.ids().contains(game.id())) {
            throw new BadInput("games.hidden");
        }
        return game;
    }

    /** Hides every installed game but these. */
    public void offerOnly(List<String> ids) {
        games.all().games().forEach(game -> hidden.hide(game.id(), !ids.contains(game.id())));
    }
}
