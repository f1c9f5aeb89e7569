package dev.parlor.launcher.web;

/** Ends a request with a status, and words for the person who made it. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    final int status;

    Refusal(int status, String message) {
        super(message, null, false, false);
        this.status = status;
    }

    /** Also the answer for what exists but is someone else's, so that ids cannot be probed. */
    static Refusal notFound() {
        return new Refusal(404, "There is nothing here.");
    }
}
