package dev.parlor.api;

import org.jspecify.annotations.Nullable;

/**
 * Says that what a person gave cannot be used. The host shows the message as it is, so make it one sentence or two
 * that name the cause and the way out.
 */
public class InputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient @Nullable Text text;

    /** Makes one with the message that the person will read. */
    public InputException(String message) {
        super(message);
        this.text = null;
    }

    /** Takes the reason from the game's bundle. Only the host can word it, so {@link #getMessage} is its key. */
    public InputException(Text reason) {
        super(reason.toString());
        this.text = reason;
    }

    /** Returns the reason. */
    public Text text() {
        return text != null ? text : Text.literal(String.valueOf(getMessage()));
    }
}
