package dev.parlor.launcher.commands;

import dev.parlor.api.Option;
import dev.parlor.core.games.GameCatalog;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.load.ModeInfo;
import dev.parlor.engine.load.OptionInfo;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.engine.text.SafeText;
import dev.parlor.terminal.OptionText;
import dev.parlor.wording.BadInput;
import dev.parlor.wording.Language;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The words of a command line that the host left over, sorted into operands and a game's own flags. */
final class GameFlags {
    private final InstalledGame game;
    private final List<String> operands = new ArrayList<>();
    private final Map<String, String> values = new LinkedHashMap<>();

    /** The mode is not known until the words are sorted, so this takes the options of all, the likely ones first. */
    GameFlags(InstalledGame game, List<ModeInfo> likely, List<String> words, List<String> hostFlags) {
        this.game = game;
        Map<String, OptionInfo> known = new LinkedHashMap<>();
        for (List<ModeInfo> modes : List.of(likely, game.modes())) {
            for (ModeInfo mode : modes) {
                for (OptionInfo option : mode.options()) {
                    known.putIfAbsent("--" + option.name(), option);
                }
            }
        }
        for (Iterator<String> rest = words.iterator(); rest.hasNext(); ) {
            String word = rest.next();
            String[] nameAndValue = word.split("=", 2);
            OptionInfo option = known.get(nameAndValue[0]);
            if (option != null) {
                values.put(option.name(), nameAndValue.length > 1 ? nameAndValue[1] : value(option, rest));
            } else if (word.startsWith("-")) {
                throw UsageErrors.unknownFlag(
                        word,
                        Stream.concat(hostFlags.stream(), known.keySet().stream())
                                .toList());
            } else {
                operands.add(word);
            }
        }
    }

    /** Sorts words that start with a game's id. The form is the command's, for an error. */
    static GameFlags of(List<String> words, GameCatalog games, List<String> hostFlags, String form) {
        if (words.isEmpty()) {
            throw UsageErrors.missing("GAME", form);
        }
        if (words.get(0).startsWith("-")) {
            throw UsageErrors.unknownFlag(words.get(0), hostFlags);
        }
        InstalledGame game = games.game(words.get(0));
        return new GameFlags(
                game,
                game.modes().stream().filter(mode -> words.contains(mode.id())).toList(),
                words,
                hostFlags);
    }

    InstalledGame game() {
        return game;
    }

    /** Returns the mode that follows the game's id, or else its first. */
    ModeInfo mode(String form) {
        if (operands.size() > 2) {
            throw UsageErrors.unexpected(operands.get(2), form);
        }
        return operands.size() > 1 ? game.mode(operands.get(1)) : game.modes().get(0);
    }

    /** Returns what help shows for an option's value, which is nothing if it takes none. */
    static String label(OptionInfo option) {
        return switch (option.kind()) {
            case NUMBER -> "N";
            case CHOICE -> String.join("|", option.choices());
            case FLAG -> "";
            case TEXT -> "TEXT";
            case FILE -> "FILE";
        };
    }

    List<String> operands() {
        return operands;
    }

    /** Returns what the flags and these values of {@code --set} give for a mode's options, with any files read. */
    Map<String, OptionValue> given(ModeInfo mode, List<String> settings, Language typist) {
        Map<String, String> texts = new LinkedHashMap<>(values);
        for (String setting : settings) {
            int equals = setting.indexOf('=');
            if (equals < 1) {
                throw new BadInput("usage.set", SafeText.quote(setting));
            }
            texts.put(setting.substring(0, equals), setting.substring(equals + 1));
        }
        Map<String, OptionValue> given = new HashMap<>();
        texts.forEach((name, text) -> given.put(name, OptionText.read(option(mode, name), text, typist)));
        return given;
    }

    private OptionInfo option(ModeInfo mode, String name) {
        for (ModeInfo other : mode.findOption(name).isPresent() ? List.<ModeInfo>of() : game.modes()) {
            if (other.findOption(name).isPresent()) {
                throw new BadInput("usage.otherMode", mode.id(), name, game.id(), other.id());
            }
        }
        return mode.option(name);
    }

    private static String value(OptionInfo option, Iterator<String> rest) {
        if (option.kind() == Option.Kind.FLAG) {
            return "true";
        }
        if (!rest.hasNext()) {
            throw UsageErrors.needsValue("--" + option.name(), label(option));
        }
        return rest.next();
    }
}
