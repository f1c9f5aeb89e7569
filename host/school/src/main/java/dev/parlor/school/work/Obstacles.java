package dev.parlor.school.work;

import dev.parlor.api.InputException;
import dev.parlor.core.games.GameCatalog;
import dev.parlor.engine.load.GameFailure;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.school.sets.Sets;
import dev.parlor.wording.BadInput;
import dev.parlor.wording.Wording;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Finds the practice that can no longer be started, since its game has gone or no longer takes its mode or options. */
@Singleton
public final class Obstacles {
    private final AssignmentStore store;
    private final Sets sets;
    private final GameCatalog games;

    /** The hash of the jar that each assignment is known to fit, by its id, since finding out runs the game. */
    private final Map<Long, String> fitted = new ConcurrentHashMap<>();

    @Inject
    Obstacles(AssignmentStore store, Sets sets, GameCatalog games) {
        this.store = store;
        this.sets = sets;
        this.games = games;
    }

    /** Returns what to tell the teacher, if there is one. A test needs no game. */
    public Optional<BadInput> to(Assignment work) {
        if (work.isTest()) {
            return Optional.empty();
        }
        InstalledGame game = games.find(work.game()).orElse(null);
        if (game == null) {
            return Optional.of(new BadInput("work.blocked", Wording.text("room.notInstalled", work.game())));
        }
        try {
            if (!game.code().hash().equals(fitted.get(work.id()))) {
                sets.latest(game, work.mode(), store.options(work), work.set());
            }
        } catch (InputException unfit) {
            return Optional.of(new BadInput(
                    Wording.text("work.blocked", Wording.text("work.gameChanged", unfit.text())),
                    game.presentation().wording()));
        } catch (GameFailure toldWhenPlayed) { // It may work the next time.
        }
        fitted.put(work.id(), game.code().hash());
        return Optional.empty();
    }
}
