package dev.parlor.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.URI;

/** One browser, as much of it as a load run needs: a cookie, a script's requests and an event stream. */
final class Tablet {
    /** What a request got: its text, and where the script is told to go next. */
    record Answer(String text, String next) {}

    static final String LANGUAGES = "en-GB,en-US;q=0.9,en;q=0.8";

    private final String address;
    private volatile String cookie = "";

    Tablet(String address) {
        this.address = address;
    }

    Answer get(String path) throws IOException {
        return read(open(path));
    }

    Answer post(String path, String form) throws IOException {
        return send(open(path), form);
    }

    Answer upload(String path, String field, String content) throws IOException {
        HttpURLConnection request = open(path);
        request.setRequestProperty("Content-Type", "multipart/form-data; boundary=PART");
        return send(
                request,
                "--PART\r\nContent-Disposition: form-data; name=\"" + field + "\"; filename=\"pack\"\r\n\r\n" + content
                        + "\r\n--PART--\r\n");
    }

    private Answer send(HttpURLConnection request, String body) throws IOException {
        request.setDoOutput(true);
        try (OutputStream out = request.getOutputStream()) {
            out.write(body.getBytes(UTF_8));
        }
        return read(request);
    }

    InputStream listen(String path) throws IOException {
        HttpURLConnection request = open(path);
        request.setRequestProperty("Accept", "text/event-stream");
        return request.getInputStream();
    }

    private HttpURLConnection open(String path) throws IOException {
        HttpURLConnection request =
                (HttpURLConnection) URI.create(address + path).toURL().openConnection();
        request.setReadTimeout(60_000);
        // Java would follow without the cookie.
        request.setInstanceFollowRedirects(false);
        request.setRequestProperty("HX-Request", "true");
        request.setRequestProperty("Accept-Language", LANGUAGES);
        request.setRequestProperty("Cookie", cookie);
        return request;
    }

    private Answer read(HttpURLConnection request) throws IOException {
        try (InputStream in = request.getInputStream()) {
            cookie = requireNonNullElse(request.getHeaderField("Set-Cookie"), cookie)
                    .replaceFirst(";.*", "");
            return new Answer(
                    new String(in.readAllBytes(), UTF_8),
                    requireNonNullElse(request.getHeaderField("HX-Redirect"), ""));
        }
    }
}
