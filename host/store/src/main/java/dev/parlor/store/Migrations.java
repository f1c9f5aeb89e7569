package dev.parlor.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** Brings a store up to this version's format, by the numbered scripts beside this class. */
final class Migrations {
    /** The number of the last migration. */
    static final int LATEST = 12;

    /** "Parl", in the file's header. */
    static final int APPLICATION_ID = 0x5061726C;

    private Migrations() {}

    /** Applies those after a format, in the caller's transaction. */
    static void apply(SqlConnection connection, long format) {
        for (long number = format + 1; number <= LATEST; number++) {
            String name = Long.toString(1000 + number).substring(1) + ".sql";
            try (InputStream script = requireNonNull(Migrations.class.getResourceAsStream(name))) {
                connection.script(new String(script.readAllBytes(), UTF_8));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        connection.script("PRAGMA user_version = " + LATEST + "; PRAGMA application_id = " + APPLICATION_ID);
    }
}
