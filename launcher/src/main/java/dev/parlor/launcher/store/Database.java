package dev.parlor.launcher.store;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One connection, for one thread at a time. Every {@link SQLException} becomes a {@link StoreException}. */
final class Database implements AutoCloseable {
    /** Turns the current row into a value. */
    interface Mapper<T> {
        T map(ResultSet row) throws SQLException;
    }

    private final Path file;
    private final Connection connection;
    private final Map<String, PreparedStatement> statements = new HashMap<>();
    private final Transactions transactions = new Transactions(this);
    private @Nullable StoreException damage;

    Database(Path file, Connection connection) {
        this.file = file;
        this.connection = connection;
    }

    /** Does the work whole or not at all, as {@link Transactions} describes. */
    <T> T transaction(Supplier<T> work) {
        return transactions.run(work);
    }

    /** Works on a damaged file too, and where SQLite has rolled back by itself. */
    synchronized void rollBack() {
        try (Statement rollback = connection.createStatement()) {
            rollback.execute("ROLLBACK");
        } catch (SQLException alreadyRolledBack) {
            // There is nothing left to undo.
        }
    }

    /** Returns how many rows changed. */
    synchronized int update(String sql, @Nullable Object... values) {
        try {
            return prepare(sql, values).executeUpdate();
        } catch (SQLException e) {
            throw failure(sql, e);
        }
    }

    /** Hands over the rows one by one, without holding them all. */
    synchronized <T> void each(String sql, Mapper<T> mapper, Consumer<T> consumer, @Nullable Object... values) {
        try (ResultSet rows = prepare(sql, values).executeQuery()) {
            while (rows.next()) {
                consumer.accept(mapper.map(rows));
            }
        } catch (SQLException e) {
            throw failure(sql, e);
        }
    }

    <T> List<T> list(String sql, Mapper<T> mapper, @Nullable Object... values) {
        List<T> all = new ArrayList<>();
        each(sql, mapper, all::add, values);
        return all;
    }

    <T> Optional<T> first(String sql, Mapper<T> mapper, @Nullable Object... values) {
        List<T> all = list(sql, mapper, values);
        return all.isEmpty() ? Optional.empty() : Optional.of(all.get(0));
    }

    Optional<Long> number(String sql, @Nullable Object... values) {
        return first(sql, row -> row.getLong(1), values);
    }

    /** Runs statements that take no values, such as a migration's. */
    synchronized void script(String sql) {
        try (Statement statement = connection.createStatement()) {
            statement.executeUpdate(sql);
        } catch (SQLException e) {
            throw failure(sql, e);
        }
    }

    @Override
    public synchronized void close() {
        try {
            connection.close();
        } catch (SQLException e) {
            throw StoreException.of(file, e);
        }
    }

    private PreparedStatement prepare(String sql, @Nullable Object... values) throws SQLException {
        if (damage != null) {
            throw damage;
        }
        PreparedStatement statement = statements.get(sql);
        if (statement == null) {
            statement = connection.prepareStatement(sql);
            statements.put(sql, statement);
        }
        for (int i = 0; i < values.length; i++) {
            statement.setObject(i + 1, values[i] instanceof Enum<?> constant ? constant.name() : values[i]);
        }
        return statement;
    }

    private StoreException failure(String sql, SQLException cause) {
        // The driver closes a statement that failed.
        statements.remove(sql);
        StoreException failure = StoreException.of(file, cause);
        if (failure.isLasting()) {
            damage = failure;
        }
        return failure;
    }
}
