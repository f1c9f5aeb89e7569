package dev.parlor.api;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Words from the game's resource bundle: a key, and arguments for the {@code {0}} and {@code {1}} in its message.
 *
 * <p>The bundle lies beside the plugin's class. {@code wording.properties} is the root wording, which line mode prints.
 * {@code wording_en.properties} may say any key in another way for screens, and a line whose message is empty there is
 * left off the screen. {@code wording_de.properties} and the like translate it, and may use ICU's plurals. No save
 * depends on any of them.
 */
public final class Text {
    private final String key;
    private final List<Object> arguments;
    private final boolean literal;

    private Text(String key, List<Object> arguments, boolean literal) {
        this.key = requireNonNull(key);
        this.arguments = arguments;
        this.literal = literal;
    }

    /** Names a message. Each argument is a number, a string or another text. A screen writes a number as its reader does, so give a year as a string. */
    public static Text of(String key, Object... arguments) {
        for (Object argument : arguments) {
            if (!(argument instanceof Number || argument instanceof String || argument instanceof Text)) {
                throw new IllegalArgumentException("An argument of '" + key + "' is not a number, a string or a Text");
            }
        }
        return new Text(key, List.of(arguments), false);
    }

    /** Words that are the same everywhere, such as a question from a file. */
    public static Text literal(String words) {
        return new Text(words, List.of(), true);
    }

    /** Returns the key, or the words of a literal. */
    public String key() {
        return key;
    }

    /** Returns the arguments. */
    public List<Object> arguments() {
        return arguments;
    }

    /** Returns whether it is its own words, and needs no bundle. */
    public boolean isLiteral() {
        return literal;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Text text
                && literal == text.literal
                && key.equals(text.key)
                && arguments.equals(text.arguments);
    }

    @Override
    public int hashCode() {
        return 31 * key.hashCode() + arguments.hashCode();
    }

    /** Returns the key, or the words of a literal. Only the host can word a message. */
    @Override
    public String toString() {
        return key;
    }
}
