package dev.parlor.core.play;

import dev.parlor.api.InputException;
import dev.parlor.core.games.GameCatalog;
import dev.parlor.core.rules.Origin;
import dev.parlor.core.storage.StoreFailure;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.load.ModeInfo;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.engine.text.SafeText;
import dev.parlor.wording.BadInput;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Turns a share code back into its match. Each method throws an {@link InputException} that says what is missing. */
@Singleton
public record ShareCodes(GameCatalog games, SaveStore saves) {
    @Inject
    public ShareCodes {}

    public InstalledGame game(ShareCode code) {
        return games.find(code.game()).orElseThrow(() -> new BadInput("code.needsGame", code.game()));
    }

    /**
     * Returns the match.
     *
     * @param files those that the player has named, by option; one that was played here before need not be
     */
    public Plan plan(ShareCode code, Map<String, OptionValue> files) {
        InstalledGame game = game(code);
        ModeInfo mode = code.modeOf(game);
        Map<String, OptionValue> options = new HashMap<>();
        code.options().forEach((place, value) -> {
            String name = mode.options().get(place).name();
            options.put(
                    name, value.file() ? file(name, value.text(), files.get(name)) : OptionValue.text(value.text()));
        });
        for (String name : files.keySet()) {
            if (!options.containsKey(name) || !options.get(name).isFile()) {
                throw new BadInput("code.settles", name);
            }
        }
        return new Plan(
                games.prepareShared(game, mode.id(), options),
                OptionalLong.of(code.seed()),
                code.scoring(),
                Origin.Own.CODE);
    }

    /** Returns whether each file that the code needs has been played here before. */
    public boolean hasFiles(ShareCode code) {
        return code.options().values().stream()
                .allMatch(value -> !value.file() || saves.file(value.text()).isPresent());
    }

    private OptionValue file(String option, String hashStart, @Nullable OptionValue named) {
        if (named == null) {
            return StoreFailure.orElse(() -> saves.file(hashStart), Optional.<OptionValue>empty())
                    .orElseThrow(() -> new BadInput("code.needsFile", option));
        }
        if (!named.hash().startsWith(hashStart)) {
            throw new BadInput("code.otherFile", SafeText.quote(named.text()), option);
        }
        return named;
    }
}
