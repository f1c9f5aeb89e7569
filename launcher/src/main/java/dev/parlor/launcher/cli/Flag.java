package dev.parlor.launcher.cli;

import dev.parlor.api.Option;
import java.util.ArrayList;
import java.util.List;

/**
 * An option on the command line.
 *
 * @param name without its dashes
 * @param label what help shows for its value, and empty if it takes none
 */
record Flag(String name, String label, String description) {
    static final Flag HELP = new Flag("help", "", "Show this help.");
    static final Flag VERBOSE = new Flag("verbose", "", "Also show the log.");
    static final Flag VERSION = new Flag("version", "", "Show the version.");
    static final Flag JSON = new Flag("json", "", "Print JSON.");
    static final Flag PLAIN = new Flag("plain", "", "Play in line mode, as over a pipe.");
    static final Flag PLAYER =
            new Flag("player", "NAME", "Who plays (default: whoever played last); repeat it for each further seat.");
    static final Flag WHOSE = new Flag("player", "NAME", "Only this player's.");
    static final Flag SCORING =
            new Flag("scoring", "accuracy|speed|streak", "Score this way, in place of the mode's own.");
    static final Flag CODE = new Flag("code", "CODE", "Play the match that a friend played; it needs no GAME.");
    static final Flag SEED = new Flag("seed", "N", "Play the match that this number gives.");
    static final Flag SET = new Flag("set", "NAME=VALUE", "Give the game an option, whatever its name.");

    /** The flag for one of a game's options. */
    static Flag of(Option<?> option) {
        String label = switch (option.kind()) {
            case NUMBER -> "N";
            case CHOICE -> String.join("|", option.choices());
            case FLAG -> "";
            case TEXT -> "TEXT";
            case FILE -> "FILE";
        };
        List<String> notes = new ArrayList<>();
        if (option.kind() == Option.Kind.NUMBER) {
            notes.add(option.min() + " to " + option.max());
        }
        if (option.question().isPresent()) {
            notes.add("asked if left out");
        } else if (option.defaultText().isPresent() && !label.isEmpty()) {
            notes.add("default " + option.defaultText().get());
        } else if (option.isRequired()) {
            notes.add("required");
        }
        String note = notes.isEmpty() ? "" : " (" + String.join("; ", notes) + ")";
        return new Flag(option.name(), label, option.description() + note);
    }

    boolean takesValue() {
        return !label.isEmpty();
    }

    String dashed() {
        return "--" + name;
    }
}
