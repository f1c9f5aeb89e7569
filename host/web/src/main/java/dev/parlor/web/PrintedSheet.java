package dev.parlor.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.parlor.school.paper.Worksheet;
import dev.parlor.wording.Language;
import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;

/** Writes a worksheet as one HTML file that needs no server. */
public final class PrintedSheet {
    private PrintedSheet() {}

    public static String html(Worksheet sheet, Language reader) throws IOException {
        try (InputStream style = requireNonNull(PrintedSheet.class.getResourceAsStream("assets/paper.css"))) {
            StringOutput html = new StringOutput();
            TemplateEngine.createPrecompiled(ContentType.Html)
                    .render(
                            "printed.jte",
                            Map.of("sheet", sheet, "reader", reader, "style", new String(style.readAllBytes(), UTF_8)),
                            html);
            return html.toString().strip();
        }
    }
}
