package dev.parlor.api;

/**
 * Says that what a person gave cannot be used. The host shows the message as it is, so make it one sentence or two
 * that name the cause and the way out.
 */
public final class InputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Makes one with the message that the person will read. */
    public InputException(String message) {
        super(message);
    }
}
