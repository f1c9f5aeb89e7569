package dev.parlor.school.work;

import dev.parlor.api.Text;
import dev.parlor.core.games.GameCatalog;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.load.ModeInfo;
import dev.parlor.engine.load.OptionInfo;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.school.sets.Sets;
import dev.parlor.wording.Wording;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.Optional;

/**
 * Finds the practice that can no longer be started, since its game has gone or no longer takes its mode or options, or its
 * set has lost its questions. It goes by the listing, so that no page waits for a game's code.
 */
@Singleton
public record Obstacles(AssignmentStore store, GameCatalog games, Sets sets) {
    @Inject
    public Obstacles {}

    /** Returns what to tell the teacher, if there is one. A test needs no game and no set. */
    public Optional<Text> to(Assignment work) {
        return Optional.of(work)
                .filter(any -> !work.isTest())
                .flatMap(any -> inGame(work).or(() -> inSet(work)))
                .map(cause -> Wording.text("work.blocked", cause));
    }

    Optional<Text> inSet(Assignment work) {
        return games.find(work.game())
                .flatMap(game -> game.findMode(work.mode()))
                .flatMap(mode -> sets.lack(store.options(work), mode, work.set()));
    }

    private Optional<Text> inGame(Assignment work) {
        InstalledGame game = games.find(work.game()).orElse(null);
        if (game == null) {
            return Optional.of(Wording.text("room.notInstalled", work.game()));
        }
        return game.findMode(work.mode())
                .map(mode -> misfit(mode, store.options(work)))
                .orElse(Optional.of(work.mode()))
                .map(name -> Wording.text("work.gameChanged", name));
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
