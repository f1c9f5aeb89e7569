package dev.parlor.web.http;

import com.google.common.base.Splitter;
import java.util.List;

/** An address, in which a name in braces stands for any one part, with who may call it and what it does. */
public record Route(String method, String path, List<String> parts, Role caller, Router.Action action) {
    private static final Splitter PARTS = Splitter.on('/').omitEmptyStrings();

    Route(String method, String path, Role caller, Router.Action action) {
        this(method, path, partsOf(path), caller, action);
    }

    static List<String> partsOf(String path) {
        return PARTS.splitToList(path);
    }

    boolean takes(String askedMethod, List<String> asked) {
        boolean fits = asked.size() == parts.size() && method.equals(askedMethod);
        for (int at = 0; fits && at < parts.size(); at++) {
            fits = parts.get(at).equals(asked.get(at)) || parts.get(at).startsWith("{");
        }
        return fits;
    }
}
