package dev.parlor.engine.load;

import dev.parlor.api.GameInfo;
import dev.parlor.api.InputException;
import dev.parlor.api.Mode;
import dev.parlor.api.Option;
import dev.parlor.engine.text.Suggestions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A {@link Mode} without its classes.
 *
 * @param revision of its rules, which rises with its own and with its game's
 * @param seats the fewest that a match has
 */
public record ModeInfo(
        String id,
        String summary,
        String rules,
        int revision,
        int seats,
        int mostSeats,
        boolean latecomers,
        boolean adaptive,
        List<OptionInfo> options) {
    /** The most seats of a mode that a class plays at several tables. */
    public static final int LARGEST_TABLE = 8;

    public static int revision(GameInfo game, Mode mode) {
        return game.revision() + mode.revision() - 1;
    }

    public static ModeInfo of(GameInfo game, Mode mode) {
        List<OptionInfo> options = new ArrayList<>();
        for (Option<?> option : mode.options()) {
            options.add(OptionInfo.of(option));
        }
        return new ModeInfo(
                mode.id(),
                mode.summary(),
                mode.rules(),
                revision(game, mode),
                mode.seats(),
                mode.mostSeats(),
                mode.takesLatecomers(),
                mode.isAdaptive(),
                List.copyOf(options));
    }

    public Optional<OptionInfo> findOption(String name) {
        return options.stream().filter(option -> option.name().equals(name)).findFirst();
    }

    /** Finds an option, or throws an {@link InputException} that suggests the nearest. */
    public OptionInfo option(String name) {
        return findOption(name)
                .orElseThrow(() -> Suggestions.unknownIn(
                        id,
                        "modeOption",
                        "--" + name,
                        options.stream().map(option -> "--" + option.name()).toList()));
    }

    /** Returns whether a match cannot start until some option is given. */
    public boolean needsOptions() {
        return options.stream().anyMatch(OptionInfo::required);
    }

    /** Returns whether a whole room plays it as one match, and not at small tables. */
    public boolean isParty() {
        return mostSeats > LARGEST_TABLE;
    }

    /** Returns whether it can be played both alone and with others. */
    public boolean takesFriends() {
        return seats == 1 && mostSeats > 1;
    }

    /** Returns the option that takes a set of questions, if it has one. */
    public Optional<OptionInfo> setOption() {
        return optionWith(Option.Trait.QUESTIONS);
    }

    public Optional<OptionInfo> optionWith(Option.Trait trait) {
        return options.stream()
                .filter(option -> option.traits().contains(trait))
                .findFirst();
    }

    /** Returns it as a form has it that offers other options. */
    public ModeInfo offering(List<OptionInfo> offered) {
        return new ModeInfo(id, summary, rules, revision, seats, mostSeats, latecomers, adaptive, offered);
    }

    /** Returns whether a pupil can be given it to do by themselves. */
    public boolean isSolo() {
        return seats == 1 && !isParty();
    }

    /** Returns whether a match cannot start without a file. */
    public boolean needsFile() {
        return options.stream().anyMatch(option -> option.required() && option.needsFile());
    }
}
