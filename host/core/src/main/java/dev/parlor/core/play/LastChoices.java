package dev.parlor.core.play;

import dev.parlor.core.games.GameCatalog;
import dev.parlor.core.players.Pupil;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.load.ModeInfo;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.engine.match.ScoringChoice;
import dev.parlor.wording.Language;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The options that players used before, read from their matches. */
@Singleton
public record LastChoices(SaveStore saves, GameCatalog games) {
    @Inject
    public LastChoices {}

    /** Returns what a player last chose for a mode, as far as it still has those options. Matches on a file are passed over. */
    public SaveStore.Choices last(Pupil player, InstalledGame game, ModeInfo mode, Language language) {
        Optional<Long> match = saves.lastOwnMatch(player, game.id(), mode.id());
        SaveStore.Choices last = match.map(id -> of(id, mode)).orElse(SaveStore.Choices.NONE);
        // What a language has picked follows the player into another, and what they picked in this one stays.
        boolean sameLanguage =
                match.filter(id -> saves.language(id).equals(language)).isPresent();
        Map<String, OptionValue> options = new HashMap<>(last.options());
        options.putAll(sameLanguage ? Map.of() : games.defaults(game, mode, language));
        return new SaveStore.Choices(options, last.scoring());
    }

    /** Returns what a player gets who has chosen nothing. */
    public SaveStore.Choices usual(InstalledGame game, ModeInfo mode, Language language) {
        return new SaveStore.Choices(games.defaults(game, mode, language), ScoringChoice.OWN);
    }

    /** Returns what a match was played with, as far as the mode still has those options. */
    public SaveStore.Choices of(long match, ModeInfo mode) {
        SaveStore.Choices choices = saves.choices(match);
        Map<String, OptionValue> options = new HashMap<>(choices.options());
        options.keySet().removeIf(name -> mode.findOption(name).isEmpty());
        return new SaveStore.Choices(options, choices.scoring());
    }
}
