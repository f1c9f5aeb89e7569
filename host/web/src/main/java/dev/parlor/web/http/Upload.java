package dev.parlor.web.http;

import java.io.InputStream;
import org.eclipse.jetty.http.MultiPart;
import org.eclipse.jetty.io.Content;

/** A file that a form has sent. */
public record Upload(MultiPart.Part part) {
    /** Returns its name, without the folders that some browsers give. */
    public String name() {
        return part.getFileName().replaceFirst("(?s).*[/\\\\]", "");
    }

    public InputStream content() {
        return Content.Source.asInputStream(part.createContentSource());
    }
}
