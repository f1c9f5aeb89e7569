package dev.parlor.store;

import static java.util.Objects.requireNonNull;

import dev.parlor.core.PrivateFiles;
import dev.parlor.core.storage.StoreFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.SQLException;
import java.util.Properties;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.sqlite.SQLiteConfig;
import org.sqlite.jdbc4.JDBC4Connection;

/** Connects to a store's file, making or migrating it if need be. It never changes one that is damaged, foreign or newer. */
final class StoreFile {
    private static final int PATIENCE_MILLIS = 30_000;

    /** Up to this size a check of every page takes only milliseconds. */
    private static final long CHECKED_SIZE = 2_000_000;

    private record Header(long format, long application, long tables) {}

    private final Path file;
    private final Failures failures;
    /** Whether it is a home's own, and not a copy or in memory. */
    private final boolean own;

    private volatile String address;

    private StoreFile(Path file, String address, boolean own) {
        this.own = own;
        this.file = file;
        this.failures = new Failures(file);
        this.address = address;
    }

    static StoreFile at(Path file) {
        return new StoreFile(file, address(file), true);
    }

    static StoreFile ofCopy(Path file) {
        return new StoreFile(file, address(file), false);
    }

    /** SQLite takes no server's name in a URI, but does take a path that starts with one. */
    static String address(Path file) {
        return file.toUri().toASCIIString().replaceFirst("^file://(?=[^/])", "file:////");
    }

    /** Connections to one such address share a database. */
    static StoreFile inMemory() {
        return new StoreFile(Path.of("(memory)"), "file:/" + UUID.randomUUID() + "?vfs=memdb", false);
    }

    SqlConnection openWriter() {
        Path folder = file.getParent();
        try {
            if (!own || folder == null) {
                return open();
            }
            PrivateFiles.folder(folder);
            if (isMissing()
                    && !new NewStore(file).make(part -> ofCopy(part).open().close())) {
                throw failures.lost();
            }
            SqlConnection connection = open();
            new NewStore(file).remember();
            return connection;
        } catch (IOException e) {
            throw failures.unwritable(e);
        } catch (StoreFailure e) {
            if (e.kind().isLasting() || folder == null || !Files.exists(file) || Files.isWritable(folder)) {
                throw e;
            }
            return openReadOnly();
        }
    }

    boolean isMissing() {
        return size() == 0;
    }

    boolean hasBeenMade() {
        return new NewStore(file).wasMade();
    }

    long size() {
        return file.toFile().length();
    }

    /** Returns whether it is a store of any format in which every page is in order. */
    boolean isSound() {
        if (isMissing()) {
            return false;
        }
        try (SqlConnection connection = connect()) {
            return connection.text("PRAGMA application_id").equals("" + Migrations.APPLICATION_ID)
                    && connection.text("PRAGMA quick_check(1)").equals("ok");
        } catch (StoreFailure e) {
            if (e.kind().isLasting()) {
                return false;
            }
            throw e;
        }
    }

    /** The copying is done beside the replies, and they are held up only for the last few pages. */
    boolean emptyLog(Consumer<Consumer<SqlConnection>> betweenCommits) {
        AtomicBoolean empty = new AtomicBoolean();
        try (SqlConnection beside = connect()) {
            if (!beside.text("PRAGMA journal_mode").equals("wal")) {
                return true;
            }
            beside.script("PRAGMA busy_timeout = 20");
            for (int tries = 0; tries < 20 && !empty.get(); tries++) {
                LockSupport.parkNanos(tries == 0 ? 0 : 100_000_000);
                beside.text("PRAGMA wal_checkpoint(PASSIVE)");
                betweenCommits.accept(writer ->
                        empty.set(beside.text("PRAGMA wal_checkpoint(TRUNCATE)").equals("0")));
            }
        }
        return empty.get();
    }

    SqlConnection connect() {
        Properties settings = new Properties();
        settings.put(SQLiteConfig.Pragma.BUSY_TIMEOUT.pragmaName, Integer.toString(PATIENCE_MILLIS));
        settings.put(SQLiteConfig.Pragma.JDBC_GET_GENERATED_KEYS.pragmaName, "false");
        try {
            return new SqlConnection(failures, new JDBC4Connection("jdbc:sqlite:" + address, address, settings));
        } catch (SQLException e) {
            throw failures.of(e);
        }
    }

    private SqlConnection open() {
        SqlConnection connection = connect();
        try {
            long format = check(connection);
            // Syncing at each commit lets a reply survive a power cut. On macOS only fullfsync reaches the disk.
            connection.script("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON");
            // A write-ahead log needs memory that all its users share, which a network folder cannot give. A store may
            // have been moved or restored, so this is settled at each opening.
            useJournal(connection, !own || isOnNetwork() ? "DELETE" : "WAL");
            if (format < Migrations.LATEST) {
                migrate(connection);
            }
            // Only now, or a migration that rebuilds a table would take the rows that refer to it too.
            connection.script("PRAGMA foreign_keys = ON");
            // The savepoints of a shared commit would otherwise spill into a file.
            connection.script("PRAGMA temp_store = MEMORY");
            // The Database copies the log beside the commits, and a commit does so only if that never catches up.
            connection.script("PRAGMA wal_autocheckpoint = 10000");
            return connection;
        } catch (StoreFailure e) {
            connection.close();
            throw e;
        }
    }

    private void migrate(SqlConnection connection) {
        connection.script("BEGIN IMMEDIATE");
        long format = check(connection);
        if (format > 0 && format < Migrations.LATEST && own && !address.contains("vfs=memdb")) {
            keepCopy(format);
        }
        Migrations.apply(connection, format);
        connection.script("COMMIT");
    }

    boolean isInUse() {
        if (isMissing()) {
            return false;
        }
        try (SqlConnection only = connect()) {
            only.script("PRAGMA busy_timeout = 500; PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK");
            return false;
        } catch (StoreFailure e) {
            return e.kind() == StoreFailure.Kind.BUSY;
        }
    }

    void copyTo(Path copy) {
        boolean opened = false;
        try (SqlConnection reader = connect()) {
            check(reader);
            opened = true;
            reader.update("VACUUM INTO ?", address(copy));
        } catch (StoreFailure e) {
            if (opened || e.kind().isLasting()) {
                throw e;
            }
            copyAlone(copy);
        }
    }

    /** On a full disk there is no room for the file that readers share. One that has the store to itself needs none. */
    private void copyAlone(Path copy) {
        StoreFile plain = new StoreFile(
                file, address(file) + (Files.exists(Path.of(file + "-wal")) ? "" : "?immutable=1"), false);
        try (SqlConnection reader = plain.connect()) {
            reader.script("PRAGMA locking_mode = EXCLUSIVE");
            reader.update("VACUUM INTO ?", address(copy));
        }
    }

    /** The caller holds the write lock, so the copy is of that format whatever other launchers do. */
    private void keepCopy(long format) {
        Path copy = file.resolveSibling("backups").resolve("format-" + format + ".db");
        Path part = copy.resolveSibling(".part");
        try {
            PrivateFiles.folder(requireNonNull(copy.getParent()));
            Files.deleteIfExists(copy.resolveSibling(".part-journal"));
            copyTo(PrivateFiles.create(part));
            PrivateFiles.sync(part);
            if (!ofCopy(part).isSound()) {
                throw failures.damaged(null);
            }
            Files.move(part, copy, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw failures.unwritable(e);
        }
    }

    private boolean isOnNetwork() {
        try {
            // A drive letter that stands for a share resolves to it.
            return file.toRealPath().toString().startsWith("\\\\")
                    || Files.getFileStore(file).type().matches("nfs.*|cifs|smb.*|afpfs|webdav|fuse\\.sshfs");
        } catch (IOException inMemory) {
            return false;
        }
    }

    /** Opens a file in a folder that cannot be written. An older one is read from a migrated copy in memory. */
    private SqlConnection openReadOnly() {
        // Reading a WAL file needs files beside it, unless SQLite is told that nothing can change it.
        address = address(file) + "?immutable=1";
        SqlConnection connection = connect();
        try {
            if (check(connection) == Migrations.LATEST) {
                return connection;
            }
            address = inMemory().address;
            SqlConnection copy = connect();
            connection.update("VACUUM INTO ?", address);
            connection.close();
            migrate(copy);
            copy.script("PRAGMA query_only = ON");
            return copy;
        } catch (StoreFailure e) {
            connection.close();
            throw e;
        }
    }

    /** Returns the format of a file that may be used. */
    private long check(SqlConnection connection) {
        // One statement, since another launcher may be making the file this very moment.
        Header header = connection.row(
                "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema) FROM pragma_user_version, pragma_application_id",
                row -> new Header(row.getLong(1), row.getLong(2), row.getLong(3)));
        if (header.format() > Migrations.LATEST) {
            throw failures.newer(header.format());
        }
        boolean foreign =
                header.application() != Migrations.APPLICATION_ID && (header.format() != 0 || header.tables() != 0);
        // SQLite takes a file of one byte for an empty one.
        long size = size();
        if (foreign
                || size == 1
                || (size < CHECKED_SIZE
                        && !connection.text("PRAGMA quick_check(1)").equals("ok"))) {
            throw failures.damaged(null);
        }
        return header.format();
    }

    /** SQLite does not wait for this lock, so launchers that start together on a new file must try again. */
    private static void useJournal(SqlConnection connection, String mode) {
        for (int waited = 0; ; waited += 10) {
            try {
                connection.script("PRAGMA journal_mode = " + mode);
                return;
            } catch (StoreFailure e) {
                if (e.kind() != StoreFailure.Kind.BUSY || waited > PATIENCE_MILLIS) {
                    throw e;
                }
                LockSupport.parkNanos(10_000_000);
            }
        }
    }
}
