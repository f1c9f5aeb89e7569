package dev.parlor.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.jspecify.annotations.Nullable;

/** What goes back for a request. Nothing leaves until its route has ended, so a failure can still take its place. */
public final class Answer {
    private final Response response;
    private final Callback done;
    private @Nullable Runnable sending;
    private boolean stream;

    Answer(Response response, Callback done) {
        this.response = response;
        this.done = done;
    }

    public Answer status(int status) {
        response.setStatus(status);
        return this;
    }

    public Answer header(String name, String value) {
        response.getHeaders().put(name, value);
        return this;
    }

    public boolean hasHeader(String name) {
        return response.getHeaders().contains(name);
    }

    public void send(String type, byte[] content) {
        header("Content-Type", type);
        sending = () -> response.write(true, ByteBuffer.wrap(content), done);
    }

    /** Sends what may be too large for the memory, and closes it. */
    public void send(String type, InputStream content, long size) {
        header("Content-Type", type);
        sending = () -> {
            header("Content-Length", "" + size);
            Content.copy(Content.Source.from(content), response, done);
        };
    }

    void addCookie(String cookie) {
        response.getHeaders().add("Set-Cookie", cookie);
    }

    /** A script follows a redirect itself, since the browser would hand it the next page instead. */
    void redirect(String address, boolean toScript) {
        if (toScript) {
            header("HX-Redirect", address);
        } else {
            status(303).header("Location", address);
        }
        sending = done::succeeded;
    }

    /** Keeps it open for events, until {@link #endStream}. */
    void beginStream() {
        header("Content-Type", "text/event-stream")
                .header("Connection", "close")
                .header("X-Accel-Buffering", "no");
        stream = true;
    }

    /** Returns whether the page is still there. */
    boolean event(String name, String data) {
        try {
            Content.Sink.write(
                    response, false, ByteBuffer.wrap(("event: " + name + "\ndata: " + data + "\n\n").getBytes(UTF_8)));
            return true;
        } catch (IOException | RuntimeException gone) {
            done.failed(gone);
            return false;
        }
    }

    void endStream() {
        done.succeeded();
    }

    boolean isStream() {
        return stream;
    }

    boolean isGiven() {
        return sending != null;
    }

    void finish() {
        if (!stream) {
            requireNonNullElse(sending, (Runnable) done::succeeded).run();
        }
    }
}
