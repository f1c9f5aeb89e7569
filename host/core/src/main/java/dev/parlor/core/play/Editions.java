package dev.parlor.core.play;

import static java.util.stream.Collectors.groupingBy;

import com.google.common.collect.Lists;
import dev.parlor.core.HostClock;
import dev.parlor.core.games.GameCatalog;
import dev.parlor.core.rules.Origin;
import dev.parlor.core.storage.Transactions;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.wording.BadInput;
import dev.parlor.wording.Wording;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Keeps each unfinished match on the jar that it began with, and no jar for longer than that. */
public record Editions(
        GameCatalog games, SaveStore saves, Endings endings, Transactions transactions, HostClock clock) {
    private static final int MOVES_A_COMMIT = 200;

    @Inject
    public Editions {}

    /**
     * Deletes the earlier jars that no match or room needs. A match whose own jar is not here takes the installed one, or is closed
     * if that has other rules.
     */
    public void tidy() {
        Set<String> needed = new HashSet<>(saves.jarsOfRooms());
        List<Runnable> writes = new ArrayList<>();
        saves.allUnfinished().stream()
                .collect(groupingBy(match -> List.of(match.game(), match.jar())))
                .forEach((both, matches) -> {
                    needed.add(both.get(1));
                    // While a game waits to be trusted, another with its id must not decide about its saves.
                    boolean stays = games.keeps(both.get(1))
                            || games.forbidden(both.get(0)).isPresent();
                    Optional<InstalledGame> game = stays ? Optional.empty() : games.find(both.get(0));
                    game.filter(found -> !found.code().hash().equals(both.get(1)))
                            .ifPresent(found -> matches.forEach(match -> writes.add(() -> moveTo(found, match))));
                });
        // A large school has thousands after an upgrade, and replies must get in between.
        Lists.partition(writes, MOVES_A_COMMIT).forEach(some -> transactions.write(() -> some.forEach(Runnable::run)));
        games.collect(needed);
    }

    /** Returns the game as a match began with it, or else as it is now. A removed game runs no more, and its saves wait. */
    InstalledGame of(SaveStore.Save save) {
        String id = save.journal().game();
        Optional<InstalledGame> now = games.find(id)
                .filter(game -> games.keeps(save.jar()) || games.forbidden(id).isEmpty());
        if (now.isEmpty()) {
            throw new BadInput(games.forbidden(id).orElse(Wording.text("play.notInstalled", "" + save.id(), id)));
        }
        return inJar(now.get(), save.jar());
    }

    /** Returns a game as the first match with an origin had it, so that a latecomer gets the same questions. */
    public InstalledGame of(InstalledGame now, Origin origin) {
        return saves.firstJar(origin).map(jar -> inJar(now, jar)).orElse(now);
    }

    private InstalledGame inJar(InstalledGame now, String hash) {
        return now.code().hash().equals(hash)
                ? now
                : games.edition(now.id(), hash).orElse(now);
    }

    /** Ends a match that no jar can play on. Its answers and points are kept. */
    void close(long match) {
        transactions.write(() -> endings.closeChanged(match, clock.now().toInstant()));
    }

    private void moveTo(InstalledGame game, SaveStore.Begun match) {
        if (game.findMode(match.mode())
                .filter(mode -> mode.revision() == match.revision())
                .isPresent()) {
            saves.setJar(match.id(), game.code().hash());
        } else {
            endings.closeChanged(match.id(), clock.now().toInstant());
        }
    }
}
