package dev.parlor.school.work;

import dev.parlor.api.Text;
import dev.parlor.core.games.GameCatalog;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.load.ModeInfo;
import dev.parlor.engine.load.OptionInfo;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.wording.Wording;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Finds the practice that can no longer be started, since its game has gone or no longer takes its mode or options. It goes
 * by the listing, so that no page waits for a game's code.
 */
@Singleton
public final class Obstacles {
    private final AssignmentStore store;
    private final GameCatalog games;

    /** The hash of the jar that each assignment is known to fit, by its id, since its options may hold a large set. */
    private final Map<Long, String> fitted = new ConcurrentHashMap<>();

    @Inject
    Obstacles(AssignmentStore store, GameCatalog games) {
        this.store = store;
        this.games = games;
    }

    /** Returns what to tell the teacher, if there is one. A test needs no game. */
    public Optional<Text> to(Assignment work) {
        if (work.isTest()) {
            return Optional.empty();
        }
        InstalledGame game = games.find(work.game()).orElse(null);
        if (game == null) {
            return Optional.of(Wording.text("work.blocked", Wording.text("room.notInstalled", work.game())));
        }
        Optional<String> misfit = game.code().hash().equals(fitted.get(work.id()))
                ? Optional.empty()
                : game.findMode(work.mode())
                        .map(mode -> misfit(mode, store.options(work)))
                        .orElse(Optional.of(work.mode()));
        if (misfit.isEmpty()) {
            fitted.put(work.id(), game.code().hash());
        }
        return misfit.map(name -> Wording.text("work.blocked", Wording.text("work.gameChanged", name)));
    }

    private static Optional<String> misfit(ModeInfo mode, Map<String, OptionValue> given) {
        return given.entrySet().stream()
                .filter(each -> mode.findOption(each.getKey())
                        .filter(option -> option.allows(each.getValue().text()))
                        .isEmpty())
                .map(each -> each.getKey() + " = " + each.getValue().text())
                .findFirst()
                .or(() -> mode.options().stream()
                        .filter(option -> option.required() && !given.containsKey(option.name()))
                        .map(OptionInfo::name)
                        .findFirst());
    }
}
