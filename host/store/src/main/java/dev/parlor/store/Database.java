package dev.parlor.store;

import static java.util.Objects.requireNonNull;

import dev.parlor.api.Text;
import dev.parlor.core.storage.StoreFailure;
import dev.parlor.core.storage.StoreHealth;
import dev.parlor.core.storage.Transactions;
import dev.parlor.wording.Wording;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The store's file, opened on first use. It has one connection that writes, and each reader has one of its own, so a
 * long report never holds up a reply. Every failure is passed to its {@link StoreHealth}. It is thread-safe.
 */
public final class Database implements Transactions, AutoCloseable {
    /** Opening one costs more than a whole reply, so a burst of requests must not close any. */
    private static final int MOST_IDLE_READERS = 32;

    private static final int ROWS_A_CHECKPOINT = 3000;

    /** Turns the current row into a value. */
    interface Mapper<T> {
        T map(ResultSet row) throws SQLException;
    }

    private final StoreFile file;
    private final StoreHealth health = new StoreHealth();
    private final Deque<SqlConnection> idleReaders = new ArrayDeque<>();
    private volatile @Nullable GroupCommit writer;

    /** Why nothing more is tried: the file could not be opened, was found damaged, or has been closed. */
    private volatile @Nullable StoreFailure refusal;

    private final Semaphore oneCheckpoint = new Semaphore(1);
    private long rowsInLog;
    private volatile boolean closed;
    private Runnable preparation = () -> {};
    private Supplier<Text> advice = () -> Text.literal("");

    private Database(StoreFile file) {
        this.file = file;
    }

    /** A store in this file, which is made if need be. */
    public static Database at(Path file) {
        return new Database(StoreFile.at(file));
    }

    /** A copy of a store, which stays one file and is no home's. */
    static Database ofCopy(Path file) {
        return new Database(StoreFile.ofCopy(file));
    }

    /** An empty store that lasts until it is closed. */
    public static Database inMemory() {
        return new Database(StoreFile.inMemory());
    }

    public StoreHealth health() {
        return health;
    }

    /** Has this run just before the file is opened, if it ever is. */
    public synchronized void beforeOpening(Runnable preparation) {
        this.preparation = preparation;
    }

    /** Has this added to the message that says that the file is damaged. */
    public synchronized void whenDamaged(Supplier<Text> advice) {
        this.advice = advice;
    }

    /** Returns whether it has been used, and works. */
    public boolean isOpen() {
        return writer != null && refusal == null;
    }

    /** Opens it now, if that has not been tried. A failure is kept for whoever uses it. */
    public synchronized void open() {
        if (writer == null && refusal == null) {
            preparation.run();
            try {
                writer = new GroupCommit(file.openWriter(), this::wrote);
            } catch (StoreFailure e) {
                refusal = advised(e);
            }
        }
    }

    @Override
    public <T> T run(Supplier<T> work) {
        return withWriter(commits -> commits.run(work));
    }

    /** Closing the last connection folds the write-ahead log into the file. */
    @Override
    public synchronized void close() {
        closed = true;
        refusal = new StoreFailure(StoreFailure.Kind.OTHER, Wording.text("store.closed"), null);
        synchronized (idleReaders) {
            idleReaders.forEach(SqlConnection::close);
            idleReaders.clear();
        }
        GroupCommit open = writer;
        if (open != null) {
            open.alone(SqlConnection::close);
        }
    }

    /** Returns how many rows changed. */
    int update(String sql, @Nullable Object... values) {
        return withWriter(commits -> commits.run(() -> commits.connection().update(sql, values)));
    }

    /** Runs an insert that ends in {@code RETURNING id}. */
    long insert(String sql, @Nullable Object... values) {
        return run(() -> number(sql, values).orElseThrow());
    }

    /** Hands over the rows one by one, without holding them all. Inside a transaction it sees what that has written. */
    <T> void each(String sql, Mapper<T> mapper, Consumer<T> consumer, @Nullable Object... values) {
        withWriter(commits -> {
            if (commits.isOnThisThread()) {
                commits.connection().each(sql, mapper, consumer, values);
            } else {
                SqlConnection reader = takeReader();
                try {
                    reader.each(sql, mapper, consumer, values);
                } finally {
                    giveBack(reader);
                }
            }
            return true;
        });
    }

    <T> List<T> list(String sql, Mapper<T> mapper, @Nullable Object... values) {
        List<T> all = new ArrayList<>();
        each(sql, mapper, all::add, values);
        return all;
    }

    /** Keeps the order of the rows. */
    <K, V> Map<K, V> map(String sql, Mapper<Map.Entry<K, V>> mapper, @Nullable Object... values) {
        Map<K, V> all = new LinkedHashMap<>();
        each(sql, mapper, entry -> all.put(entry.getKey(), entry.getValue()), values);
        return all;
    }

    <T> Optional<T> first(String sql, Mapper<T> mapper, @Nullable Object... values) {
        List<T> all = list(sql, mapper, values);
        return all.isEmpty() ? Optional.empty() : Optional.of(all.get(0));
    }

    List<String> texts(String sql, @Nullable Object... values) {
        return list(sql, row -> row.getString(1), values);
    }

    Optional<String> text(String sql, @Nullable Object... values) {
        return first(sql, row -> row.getString(1), values);
    }

    Optional<Long> number(String sql, @Nullable Object... values) {
        return first(sql, row -> row.getLong(1), values);
    }

    /** Returns its file, to be looked at without opening the store itself. */
    StoreFile file() {
        preparation.run();
        return file;
    }

    /** Copies it on a connection of its own, so that nothing waits. A copy reads every page, and so finds any damage. */
    void copyTo(Path copy) {
        if (file().isMissing()) {
            withWriter(commits -> true);
        }
        try {
            file.copyTo(copy);
        } catch (StoreFailure e) {
            throw !e.kind().isLasting()
                    ? e
                    : this.<StoreFailure>withWriter(commits -> {
                        throw e;
                    });
        }
    }

    /** Writes the whole file afresh. */
    void vacuum() {
        withWriter(commits -> {
            commits.alone(
                    connection -> connection.script("PRAGMA temp_store = FILE; VACUUM; PRAGMA temp_store = MEMORY"));
            return true;
        });
    }

    /** Empties the write-ahead log, which still holds the pages of deleted rows, and returns false if a reader is in the way. */
    boolean emptyLog() {
        return withWriter(commits -> file.emptyLog(commits::alone));
    }

    /** SQLite would copy its log into the file during a commit, for which every reply would wait. */
    private void wrote(long rows) {
        health.wrote();
        rowsInLog += rows;
        if (rowsInLog >= ROWS_A_CHECKPOINT && oneCheckpoint.tryAcquire()) {
            rowsInLog = 0;
            Thread beside = new Thread(this::checkpoint, "checkpoint");
            beside.setDaemon(true);
            beside.start();
        }
    }

    private synchronized void checkpoint() {
        try {
            if (isOpen()) {
                SqlConnection reader = takeReader();
                try {
                    reader.script("PRAGMA checkpoint_fullfsync = ON; PRAGMA wal_checkpoint(PASSIVE)");
                } finally {
                    giveBack(reader);
                }
            }
        } catch (StoreFailure e) {
            // The log still has it all, and the next commit meets the same trouble.
        } finally {
            oneCheckpoint.release();
        }
    }

    private StoreFailure advised(StoreFailure failure) {
        return failure.kind() == StoreFailure.Kind.DAMAGED
                ? new StoreFailure(
                        failure.kind(), Wording.joined(" ", failure.text(), advice.get()), failure.getCause())
                : failure;
    }

    private <T> T withWriter(Function<GroupCommit, T> work) {
        if (writer == null) {
            open();
        }
        GroupCommit commits = writer;
        try {
            StoreFailure earlier = refusal;
            if (earlier != null) {
                throw earlier;
            }
            return work.apply(requireNonNull(commits));
        } catch (StoreFailure thrown) {
            if (thrown.kind().isLasting() && refusal == null) {
                refusal = advised(thrown);
            }
            StoreFailure e = thrown.kind().isLasting() ? requireNonNull(refusal) : thrown;
            // Inside a transaction it is reported by the thread that asked for the work.
            if (!closed && (commits == null || !commits.isOnThisThread())) {
                health.failed(e);
            }
            throw e;
        }
    }

    private SqlConnection takeReader() {
        SqlConnection idle;
        synchronized (idleReaders) {
            idle = idleReaders.poll();
        }
        return idle != null ? idle : file.connect();
    }

    private void giveBack(SqlConnection reader) {
        synchronized (idleReaders) {
            if (!closed && idleReaders.size() < MOST_IDLE_READERS) {
                idleReaders.push(reader);
                return;
            }
        }
        reader.close();
    }
}
