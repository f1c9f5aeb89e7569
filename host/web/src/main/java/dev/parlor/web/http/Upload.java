package dev.parlor.web.http;

import java.io.InputStream;
import org.eclipse.jetty.http.MultiPart;
import org.eclipse.jetty.io.Content;

/** A file that a form has sent. */
public record Upload(MultiPart.Part part) {
    /** Returns its name, without the folders that some browsers give. They all send a quote as %22. */
    public String name() {
        return part.getFileName().replaceFirst("(?s).*[/\\\\]", "").replace("%22", "\"");
    }

    public InputStream content() {
        return Content.Source.asInputStream(part.createContentSource());
    }
}
