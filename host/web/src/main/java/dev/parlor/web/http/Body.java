package dev.parlor.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Throwables;
import dev.parlor.core.Log;
import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeoutException;
import org.eclipse.jetty.http.MultiPart;
import org.eclipse.jetty.http.MultiPartConfig;
import org.eclipse.jetty.http.MultiPartFormData;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.util.UrlEncoded;
import org.jspecify.annotations.Nullable;

/** The form that a request carries. It is read when it is first asked for, which is after the gate has seen its size. */
final class Body implements AutoCloseable {
    /** Only a backup or a game may be larger than what is kept in memory, and it goes to the disk. */
    private static final MultiPartConfig UPLOADS = new MultiPartConfig.Builder()
            .location(System.getProperty("java.io.tmpdir"))
            .maxParts(10_000)
            .maxSize(-1)
            .maxPartSize(-1)
            .maxMemoryPartSize(Limits.UPLOAD_BYTES)
            .build();

    private final org.eclipse.jetty.server.Request head;
    private final Answer answer;
    private @Nullable FormValues fields;
    private MultiPartFormData.@Nullable Parts parts;

    Body(org.eclipse.jetty.server.Request head, Answer answer) {
        this.head = head;
        this.answer = answer;
    }

    /** Reads the fields of a query or a plain form. */
    static Map<String, List<String>> decode(String text) {
        Map<String, List<String>> found = new HashMap<>();
        UrlEncoded.decodeUtf8To(text, 0, text.length(), (name, value) -> add(found, name, value), true, true, true);
        return found;
    }

    FormValues fields() {
        if (fields == null) {
            // What could not be read is not tried again for the page that says so.
            fields = new FormValues(Map.of());
            fields = head.getLength() > 0 ? new FormValues(read()) : fields;
        }
        return fields;
    }

    /** Returns the file in a field, unless none was chosen. */
    Optional<Upload> upload(String field) {
        fields();
        return Optional.ofNullable(parts)
                .map(all -> all.getFirst(field))
                .filter(part -> !requireNonNullElse(part.getFileName(), "").isEmpty())
                .map(Upload::new);
    }

    /** Reads what is left. Jetty would close the connection instead, and a client that is still sending would get a reset in place of the answer. */
    @Override
    public void close() {
        if (parts != null) {
            parts.close();
        }
        // A client that sends Expect holds its body back until it is read.
        if (head.getLength() > 0
                && head.getLength() <= Limits.DISCARDED_BYTES
                && !head.getHeaders().contains("Expect")) {
            try {
                Content.Source.consumeAll(head);
            } catch (IOException | RuntimeException gone) {
                // Nobody is left to answer.
            }
        }
    }

    private Map<String, List<String>> read() {
        String type = requireNonNullElse(head.getHeaders().get("Content-Type"), "");
        boolean inParts = type.toLowerCase(Locale.ROOT).startsWith("multipart/form-data");
        if (!inParts && head.getLength() > Limits.UPLOAD_BYTES) {
            throw new Refusal(413, "web.tooLarge");
        }
        try {
            if (!inParts) {
                return decode(new String(Content.Source.asInputStream(head).readNBytes((int) head.getLength()), UTF_8));
            }
            parts = MultiPartFormData.getParts(head, head, type, UPLOADS);
            Map<String, List<String>> found = new HashMap<>();
            for (MultiPart.Part part : parts) {
                if (part.getFileName() == null) {
                    add(found, part.getName(), part.getContentAsString(UTF_8));
                }
            }
            return found;
        } catch (IOException | RuntimeException e) {
            // Jetty drops the connection after this, and unless it says so the client sends its next request there.
            answer.header("Connection", "close");
            boolean cut = Throwables.getCausalChain(e).stream()
                    .anyMatch(cause -> cause instanceof EOFException || cause instanceof TimeoutException);
            if (!cut) {
                Log.warn("A form could not be read", e);
            }
            throw cut ? new Refusal(400, "web.cutOff") : new Refusal(400, "web.badRequest");
        }
    }

    private static void add(Map<String, List<String>> fields, String name, String value) {
        fields.computeIfAbsent(name, any -> new ArrayList<>()).add(value);
    }
}
