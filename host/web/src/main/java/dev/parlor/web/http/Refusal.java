package dev.parlor.web.http;

import dev.parlor.api.Text;
import dev.parlor.wording.Failure;
import dev.parlor.wording.Wording;

/** Ends a request with a status, and words for the person who made it. */
public final class Refusal extends Failure {
    private static final long serialVersionUID = 1;

    private final int status;

    public Refusal(int status, Text text) {
        super(text);
        this.status = status;
    }

    public Refusal(int status, String key) {
        this(status, Wording.text(key));
    }

    /** Also the answer for what exists but is someone else's, so that ids cannot be probed. */
    public static Refusal notFound() {
        return new Refusal(404, "web.notFound");
    }

    public int status() {
        return status;
    }
}
