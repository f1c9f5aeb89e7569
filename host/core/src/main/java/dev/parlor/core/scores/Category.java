package dev.parlor.core.scores;

import dev.parlor.api.Text;
import dev.parlor.core.rules.MatchRules;
import dev.parlor.engine.match.Journal;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.engine.match.ScoringChoice;
import dev.parlor.wording.Wording;
import java.time.LocalDate;
import java.util.SortedMap;
import java.util.StringJoiner;

/**
 * The matches whose scores can be compared.
 *
 * @param options the options as flags, with each file by its hash, since one name can hold many packs
 * @param daily a daily's date, and otherwise empty
 * @param label the options as flags, with each file by its name; it may hold any text that a player typed
 */
public record Category(
        String game, int revision, String mode, ScoringChoice scoring, String options, String daily, String label) {
    /** Returns the category of a match with these options, the answers to set-up questions included. */
    public static Category of(Journal journal, SortedMap<String, OptionValue> options, MatchRules rules) {
        StringJoiner label = new StringJoiner(" ");
        options.forEach((name, value) -> {
            if (value.isFile() || !value.text().equals("false")) {
                label.add("--" + name + (value.text().equals("true") ? "" : " " + value.text())
                        + (value.isFile() ? " (" + value.hash().substring(0, 4) + ")" : ""));
            }
        });
        return new Category(
                journal.game(),
                journal.revision(),
                journal.mode(),
                journal.setup().scoring(),
                flags(options),
                rules.daily().map(LocalDate::toString).orElse(""),
                label.toString());
    }

    static String flags(SortedMap<String, OptionValue> options) {
        StringJoiner flags = new StringJoiner(" ");
        options.forEach((name, value) -> flags.add("--" + name + " " + (value.isFile() ? value.hash() : value.text())));
        return flags.toString();
    }

    /** Returns the game and mode. */
    public String name() {
        return name(game, mode);
    }

    public static String name(String game, String mode) {
        return game + " " + mode;
    }

    /** Returns what else sets it apart, such as {@code --seconds 120, speed scoring}, which may be nothing. */
    public Text detail() {
        return Wording.joined(
                ", ",
                daily.isEmpty() ? label : Wording.text("scores.daily", daily),
                scoring == ScoringChoice.OWN ? "" : Wording.text("scores.scoring", scoring.id()),
                revision == 1 ? "" : Wording.text("scores.revision", revision));
    }
}
