package dev.parlor.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.core.history.Csv;
import dev.parlor.core.speech.Sound;
import io.javalin.http.Context;
import java.io.ByteArrayInputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URLEncoder;
import java.util.function.Consumer;

/** Sends files to be saved. Each is made whole first, so that a failure is an error and never a cut file. */
public final class Downloads {
    private Downloads() {}

    public static void csv(Request request, String name, Consumer<Csv> rows) {
        StringWriter text = new StringWriter();
        try (Csv csv = new Csv(new PrintWriter(text))) {
            rows.accept(csv);
        }
        attach(request, name + ".csv", "text/csv; charset=utf-8")
                .result(text.toString().getBytes(UTF_8));
    }

    /** Safari plays only what it can ask for in parts. */
    public static void sound(Request request, Sound sound) {
        request.context().writeSeekableStream(new ByteArrayInputStream(sound.bytes()), "audio/wav", sound.size());
    }

    /** Names the answer as a file, and returns it to be given its content. */
    public static Context attach(Request request, String name, String type) {
        String safe = name.replaceAll("[^\\p{L}\\p{M}\\p{N}.]+", "-");
        String encoded = URLEncoder.encode(safe, UTF_8);
        return request.context()
                .header(
                        "Content-Disposition",
                        "attachment; " + (encoded.equals(safe) ? "filename=" : "filename*=UTF-8''") + encoded)
                .contentType(type);
    }
}
