package dev.parlor.terminal;

import dev.parlor.api.Option;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.load.ModeInfo;
import dev.parlor.engine.load.OptionInfo;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.engine.text.SafeText;
import dev.parlor.wording.BadInput;
import dev.parlor.wording.Language;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A game's options as a terminal's user reads and types them. */
public final class OptionText {
    private OptionText() {}

    /** Returns an option's description, with its range and its default. */
    public static String describe(InstalledGame game, ModeInfo mode, OptionInfo option, Language reader) {
        List<String> notes = new ArrayList<>();
        if (option.kind() == Option.Kind.NUMBER) {
            notes.add(reader.words("option.range", option.min(), option.max()));
        }
        if (option.asked()) {
            notes.add(reader.words("option.asked"));
        } else if (option.defaultText().isPresent() && option.kind() != Option.Kind.FLAG) {
            notes.add(reader.words("option.default", option.defaultText().get()));
        } else if (option.required()) {
            notes.add(reader.words("option.isRequired"));
        }
        return game.labels(reader).description(mode, option)
                + (notes.isEmpty() ? "" : " (" + String.join("; ", notes) + ")");
    }

    /** Returns what typed text gives for an option; for a file that is its content. */
    public static OptionValue read(OptionInfo option, String text, Language typist) {
        return option.kind() == Option.Kind.FILE
                ? OptionValue.read(path(text), option.traits().contains(Option.Trait.QUESTIONS))
                : OptionValue.text(text).inRoot(option, typist);
    }

    /** Turns a typed file name into a path, unless it cannot be told whether that exists, as in a folder that may not be entered. */
    public static Path path(String name) {
        Path path = anyPath(name);
        if (!Files.exists(path) && !Files.notExists(path)) {
            throw new BadInput("file.unreachable", SafeText.quote(name));
        }
        return path;
    }

    /** Takes a word that may be meant as something other than a file. */
    public static Path anyPath(String name) {
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw new BadInput("file.badName", SafeText.quote(name));
        }
    }
}
