package dev.parlor.engine.load;

import static java.util.Objects.requireNonNullElse;

import dev.parlor.api.Text;
import dev.parlor.wording.GameWording;
import dev.parlor.wording.GameWords;
import dev.parlor.wording.Messages;
import dev.parlor.wording.Wording;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** What menus and forms call a game's modes and options, for one reader. */
public record GameLabels(GameWords words) {
    /** Returns a mode's name. */
    public String name(String mode) {
        return label(mode, asWords(mode));
    }

    public String summary(ModeInfo mode) {
        return translated("menu." + mode.id() + ".summary", mode.summary());
    }

    public String rules(ModeInfo mode) {
        return label(mode.id() + ".rules", mode.rules());
    }

    /** Returns the rules for a terminal, where nothing is tapped. */
    public String typedRules(ModeInfo mode) {
        return translated("menu." + mode.id() + ".rules", mode.rules());
    }

    /** Returns what a terminal says of an option, which unlike its help is never left out. */
    public String description(ModeInfo mode, OptionInfo option) {
        String key = "option." + option.name() + ".help";
        String own = words.translation("menu." + mode.id() + "." + key);
        return own != null ? own : translated("menu." + key, ofHost(option, ".help", option.description()));
    }

    /** Returns the options to which the reader's language gives a default of its own. */
    public Map<String, String> defaults(ModeInfo mode) {
        Map<String, String> defaults = new HashMap<>();
        for (OptionInfo option : words.reader().isRoot() ? List.<OptionInfo>of() : mode.options()) {
            String text = words.label("menu.option." + option.name() + ".default");
            if (text != null) {
                defaults.put(option.name(), text);
            }
        }
        return defaults;
    }

    public String label(ModeInfo mode, OptionInfo option) {
        return ofOption(mode, option.name(), ofHost(option, "", asWords(option.name())));
    }

    public String help(ModeInfo mode, OptionInfo option) {
        return ofOption(mode, option.name() + ".help", ofHost(option, ".help", option.description()));
    }

    /** Returns the words for one of an option's choices or suggestions. */
    public String value(ModeInfo mode, OptionInfo option, String value) {
        return ofOption(mode, option.name() + ".is." + value, value);
    }

    /** Returns what the game calls a row of its grid of skills, if it has a name for one. */
    public Optional<String> row(int number) {
        return Optional.ofNullable(words.label("menu.skills.row"))
                .map(any -> words.shown(Text.of("menu.skills.row", number)));
    }

    /** Returns the language of the game's own questions, if it names one that is not the reader's. */
    public Optional<Locale> foreignLanguage() {
        return Optional.ofNullable(words.label("menu.for.language"))
                .map(Locale::forLanguageTag)
                .filter(own -> !own.getLanguage().equals(words.reader().spoken().getLanguage()));
    }

    /** Returns English from the game's code in the reader's language. */
    private String translated(String key, String english) {
        return words.printed(GameWording.translatable(key, english));
    }

    private String label(String key, String otherwise) {
        return Messages.format(requireNonNullElse(words.label("menu." + key), otherwise), true, words.reader());
    }

    private String ofOption(ModeInfo mode, String key, String otherwise) {
        String own = mode.id() + ".option." + key;
        return label(words.label("menu." + own) != null ? own : "option." + key, otherwise);
    }

    /** The options for reading a file come from the host, and so do their words. */
    private String ofHost(OptionInfo option, String suffix, String otherwise) {
        return option.needsFile() && Wording.has("option.about." + option.name())
                ? words.reader().words("option.about." + option.name() + suffix)
                : otherwise;
    }

    private static String asWords(String id) {
        return Character.toUpperCase(id.charAt(0)) + id.substring(1).replace('-', ' ');
    }
}
