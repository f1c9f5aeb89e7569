package dev.parlor.core.progress;

import dev.parlor.api.Option;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.load.ModeInfo;
import dev.parlor.engine.load.OptionInfo;
import dev.parlor.wording.Language;
import java.util.Optional;

/** A mode that takes a player through levels. */
public record Course(InstalledGame game, ModeInfo mode, OptionInfo option) {
    public static Optional<Course> of(InstalledGame game) {
        return game.menu().stream()
                .filter(mode -> mode.isSolo() && !mode.needsOptions())
                .flatMap(mode ->
                        mode.optionWith(Option.Trait.LEVEL).map(option -> new Course(game, mode, option)).stream())
                .findFirst();
    }

    public int size() {
        return option.choices().size();
    }

    /** Returns the level, from 0, that a bookmark starts with. */
    public Optional<Integer> level(String bookmark) {
        return Optional.of(option.choices().indexOf(bookmark.split(" ", 2)[0])).filter(level -> level >= 0);
    }

    public String name(int level, Language reader) {
        return game.labels(reader).value(mode, option, option.choices().get(level));
    }

    /** Returns what a child calls it: the game where menus lead with this mode, and otherwise the mode. */
    public String title(Language reader) {
        return mode.id().equals(game.presentation().featured())
                ? game.title(reader)
                : game.labels(reader).name(mode.id());
    }
}
