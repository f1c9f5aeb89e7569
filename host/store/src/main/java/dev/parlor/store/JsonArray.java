package dev.parlor.store;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.util.List;

/** Makes one value of a list, for SQLite's {@code json_each}. */
final class JsonArray {
    private JsonArray() {}

    static String of(List<String> items) {
        return items.stream()
                .map(item -> '"' + new String(JsonStringEncoder.getInstance().quoteAsString(item)) + '"')
                .collect(joining(",", "[", "]"));
    }
}
