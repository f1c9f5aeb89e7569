package dev.parlor.launcher.commands;

import dev.parlor.engine.text.TextColumns;
import dev.parlor.terminal.io.Streams;
import java.util.List;
import java.util.stream.Stream;

/** Prints rows in columns. */
final class Table {
    private Table() {}

    /** Takes the names of the columns with commas between them. */
    static void print(Streams streams, String columns, Stream<List<String>> rows) {
        List<String> header = List.of(columns.split(","));
        streams.print(TextColumns.align(Stream.concat(Stream.of(header), rows).toList()));
    }
}
