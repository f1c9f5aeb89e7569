package dev.parlor.launcher.commands;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.jr.ob.JSON;
import dev.parlor.terminal.io.Streams;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

/** Prints records and maps as JSON. */
final class Json {
    /** Escaping all but ASCII keeps every kind of control character from the terminal. */
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .build();

    private static final JSON RECORDS = JSON.builder(FACTORY)
            .enable(JSON.Feature.WRITE_NULL_PROPERTIES, JSON.Feature.WRITE_RECORD_FIELDS_IN_DECLARATION_ORDER)
            .disable(JSON.Feature.FLUSH_AFTER_WRITE_VALUE)
            .build();

    private Json() {}

    static void print(Streams streams, Object value) {
        try (JsonGenerator json = open(streams)) {
            RECORDS.write(value, json);
            json.writeRaw('\n');
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Prints an object for each row of numbers and texts that the source hands over, without holding them all. */
    static void printRows(Streams streams, List<String> names, Consumer<Consumer<List<Object>>> source) {
        try (JsonGenerator json = open(streams)) {
            json.writeStartArray();
            source.accept(row -> Uncheck.run(() -> {
                json.writeStartObject();
                for (int at = 0; at < names.size(); at++) {
                    json.writeObjectField(names.get(at), row.get(at));
                }
                json.writeEndObject();
            }));
            json.writeEndArray();
            json.writeRaw('\n');
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static void printAll(Streams streams, Stream<?> items) {
        print(streams, items.toList());
    }

    private static JsonGenerator open(Streams streams) throws IOException {
        return FACTORY.createGenerator(streams.out()).useDefaultPrettyPrinter();
    }
}
