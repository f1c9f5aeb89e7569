package dev.parlor.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.core.history.Csv;
import dev.parlor.core.speech.Sound;
import dev.parlor.school.marks.Markbook;
import dev.parlor.school.marks.MarkbookCsv;
import dev.parlor.wording.Language;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URLEncoder;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.eclipse.jetty.http.ByteRange;

/** Sends files to be saved. Each is made whole first, so that a failure is an error and never a cut file. */
public final class Downloads {
    private Downloads() {}

    public static void csv(Request request, String name, Consumer<Csv> rows) {
        csv(request, name, ',', rows);
    }

    /** Sends marks as the reader's spreadsheet expects them. */
    public static void marks(Request request, String name, Markbook.Table table) {
        Language reader = request.reader();
        csv(request, name, reader.hasDecimalComma() ? ';' : ',', csv -> MarkbookCsv.write(table, csv, reader));
    }

    private static void csv(Request request, String name, char separator, Consumer<Csv> rows) {
        StringWriter text = new StringWriter();
        try (Csv csv = new Csv(new PrintWriter(text), separator)) {
            rows.accept(csv);
        }
        attach(request, name + ".csv")
                .send("text/csv; charset=utf-8", text.toString().getBytes(UTF_8));
    }

    /** Safari plays only what it can ask for in parts. */
    public static void sound(Request request, Sound sound) {
        Answer answer = request.answer().header("Accept-Ranges", "bytes");
        byte[] bytes = sound.bytes();
        List<ByteRange> parts = ByteRange.parse(request.head().getHeaders().getValuesList("Range"), bytes.length);
        if (parts.size() == 1) {
            answer.status(206).header("Content-Range", parts.get(0).toHeaderValue(bytes.length));
            bytes = Arrays.copyOfRange(
                    bytes, (int) parts.get(0).first(), (int) parts.get(0).last() + 1);
        }
        answer.send("audio/wav", bytes);
    }

    /** Names the answer as a file, and returns it to be given its content. */
    public static Answer attach(Request request, String name) {
        String safe = name.replaceAll("[^\\p{L}\\p{M}\\p{N}.]+", "-").replaceAll("^-|-(?=\\.)", "");
        String encoded = URLEncoder.encode(safe, UTF_8);
        return request.answer()
                .header(
                        "Content-Disposition",
                        "attachment; " + (encoded.equals(safe) ? "filename=" : "filename*=UTF-8''") + encoded);
    }
}
