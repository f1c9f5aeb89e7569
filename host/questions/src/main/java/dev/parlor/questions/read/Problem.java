package dev.parlor.questions.read;

import dev.parlor.api.Text;
import dev.parlor.wording.Wording;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What is wrong or doubtful in a file. A terminal names its setting as a flag, and a page points at that field.
 *
 * @param text what is wrong, without its place or its setting
 * @param line where it is, from 1, or 0 for the whole file
 * @param setting what would help
 * @param example a value for that setting, or empty
 */
public record Problem(Text text, int line, Optional<Dialect.Setting> setting, String example) {
    public static Problem of(String cause, Object... details) {
        return new Problem(phrase(cause, details), 0, Optional.empty(), "");
    }

    /** Takes a key of the bundle after {@code read.}, and details that are texts or else are made safe to print. */
    static Text phrase(String cause, Object... details) {
        return Wording.text(
                "read." + cause,
                Stream.of(details)
                        .map(detail -> detail instanceof Text ? detail : FileText.printable(detail.toString()))
                        .toArray());
    }

    public Problem at(int place) {
        return new Problem(text, place, setting, example);
    }

    public Problem helpedBy(Dialect.Setting help) {
        return helpedBy(help, "");
    }

    public Problem helpedBy(Dialect.Setting help, String value) {
        return new Problem(text, line, Optional.of(help), value);
    }

    /** Names the flag that would help, if one would. */
    Optional<Text> flag() {
        String value = example.matches("[\\w,.-]*") ? example : "'" + example + "'";
        return setting.map(
                help -> example.isEmpty() ? phrase("flag.see", help.id()) : phrase("flag.try", help.id(), value));
    }

    /** Returns the same for a form, in which only a separator is typed and the rest are picked. */
    Optional<Text> hint() {
        return example.isEmpty() || !setting.equals(Optional.of(Dialect.Setting.SEPARATOR))
                ? Optional.empty()
                : Optional.of(phrase("flag.example", example));
    }
}
