package dev.parlor.launcher.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Properties;
import java.util.concurrent.locks.LockSupport;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.jdbc4.JDBC4Connection;

/** Opens the file, making or migrating it if need be, and never changes one that is damaged, foreign or newer. */
final class Opening {
    /** The number of the last migration. */
    static final int VERSION = 3;

    /** "Parl", in the file's header. */
    private static final int APPLICATION_ID = 0x5061726C;

    private static final int PATIENCE_MILLIS = 30_000;

    /** Up to this size a check of every page takes only milliseconds. */
    private static final long CHECKED_SIZE = 2_000_000;

    private Opening() {}

    static Database open(Path file) {
        try {
            Files.createDirectories(requireNonNull(file.getParent()));
            return open(file, "");
        } catch (IOException e) {
            throw StoreException.unwritable(file, e);
        } catch (StoreException e) {
            boolean readOnly = Files.exists(file) && !Files.isWritable(requireNonNull(file.getParent()));
            if (e.isLasting() || !readOnly) {
                throw e;
            }
            // Reading a WAL file needs files beside it, unless SQLite is told that nothing can change it.
            return open(file, "?immutable=1");
        }
    }

    private static Database open(Path file, String parameters) {
        Properties settings = new Properties();
        settings.put(SQLiteConfig.Pragma.BUSY_TIMEOUT.pragmaName, Integer.toString(PATIENCE_MILLIS));
        settings.put(SQLiteConfig.Pragma.JDBC_GET_GENERATED_KEYS.pragmaName, "false");
        String address = file.toUri().toASCIIString() + parameters;
        Database database;
        try {
            database = new Database(file, new JDBC4Connection("jdbc:sqlite:" + address, address, settings));
        } catch (SQLException e) {
            throw StoreException.of(file, e);
        }
        try {
            long version = check(database, file);
            // FULL syncs the log at each commit, so a reply survives a power cut.
            database.script("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON");
            if (version < VERSION) {
                useWal(database);
                database.transaction(() -> migrate(database, check(database, file)));
            }
            return database;
        } catch (StoreException e) {
            database.close();
            throw e;
        }
    }

    /** Returns the version of a file that may be used. */
    private static long check(Database database, Path file) {
        // One statement, since another launcher may be making the file this very moment.
        long[] header = database.first(
                        "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema) FROM pragma_user_version, pragma_application_id",
                        row -> new long[] {row.getLong(1), row.getLong(2), row.getLong(3)})
                .orElseThrow();
        if (header[0] > VERSION) {
            throw new StoreException(
                    file + " is from a newer Parlor (format " + header[0] + ", and this one reads " + VERSION
                            + "), and is left as it is. Upgrade Parlor, or set PARLOR_HOME to another folder.",
                    true,
                    null);
        }
        boolean foreign = header[1] != APPLICATION_ID && (header[0] != 0 || header[2] != 0);
        // SQLite takes a file of one byte for an empty one.
        long size = file.toFile().length();
        if (foreign
                || size == 1
                || (size < CHECKED_SIZE
                        && !database.list("PRAGMA quick_check(1)", row -> row.getString(1))
                                .contains("ok"))) {
            throw StoreException.damaged(file, null);
        }
        return header[0];
    }

    /** SQLite does not wait for this lock, so launchers that start together on a new file must try again. */
    private static void useWal(Database database) {
        for (int waited = 0; ; waited += 10) {
            try {
                database.script("PRAGMA journal_mode = WAL");
                return;
            } catch (StoreException e) {
                boolean busy = e.getCause() instanceof SQLException cause
                        && (cause.getErrorCode() & 0xFF) == SQLiteErrorCode.SQLITE_BUSY.code;
                if (!busy || waited > PATIENCE_MILLIS) {
                    throw e;
                }
                LockSupport.parkNanos(10_000_000);
            }
        }
    }

    private static int migrate(Database database, long from) {
        for (long number = from + 1; number <= VERSION; number++) {
            String name = Long.toString(1000 + number).substring(1) + ".sql";
            try (InputStream script = requireNonNull(Opening.class.getResourceAsStream(name))) {
                database.script(new String(script.readAllBytes(), UTF_8));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        database.script("PRAGMA user_version = " + VERSION + "; PRAGMA application_id = " + APPLICATION_ID);
        return VERSION;
    }
}
