package dev.parlor.store;

import dev.parlor.core.Log;
import dev.parlor.core.storage.StoreFailure;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConnection;

/** One connection, for one thread at a time. Every {@link SQLException} becomes a {@link StoreFailure}. */
final class SqlConnection implements AutoCloseable {
    private final Failures failures;
    private final SQLiteConnection connection;
    private final Map<String, PreparedStatement> statements = new HashMap<>();

    SqlConnection(Failures failures, SQLiteConnection connection) {
        this.failures = failures;
        this.connection = connection;
    }

    /** Returns how many rows changed. */
    int update(String sql, @Nullable Object... values) {
        try {
            return prepare(sql, values).executeUpdate();
        } catch (SQLException e) {
            throw failure(sql, e);
        }
    }

    <T> void each(String sql, Database.Mapper<T> mapper, Consumer<T> consumer, @Nullable Object... values) {
        try (ResultSet rows = prepare(sql, values).executeQuery()) {
            while (rows.next()) {
                consumer.accept(mapper.map(rows));
            }
        } catch (SQLException e) {
            throw failure(sql, e);
        }
    }

    /** Returns the first row of a query that always has one. */
    <T> T row(String sql, Database.Mapper<T> mapper) {
        List<T> rows = new ArrayList<>();
        each(sql, mapper, rows::add);
        return rows.get(0);
    }

    String text(String sql) {
        return row(sql, row -> row.getString(1));
    }

    /** Returns how many rows it has changed since it was opened. */
    long changes() {
        try {
            return connection.getDatabase().total_changes();
        } catch (SQLException e) {
            throw failures.of(e);
        }
    }

    /** Runs statements that take no values, such as a migration's. */
    void script(String sql) {
        try (Statement statement = connection.createStatement()) {
            statement.executeUpdate(sql);
        } catch (SQLException e) {
            throw failures.of(e);
        }
    }

    /** Works on a damaged file too, and where SQLite has rolled back by itself. */
    void rollBack() {
        try {
            script("ROLLBACK");
        } catch (StoreFailure alreadyRolledBack) {
            // There is nothing left to undo.
        }
    }

    @Override
    public void close() {
        try {
            connection.close();
        } catch (SQLException e) {
            // Every commit is on the disk already.
            Log.warn("The store could not be closed", e);
        }
    }

    private PreparedStatement prepare(String sql, @Nullable Object... values) throws SQLException {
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

    private StoreFailure failure(String sql, SQLException cause) {
        // The driver closes a statement that failed.
        statements.remove(sql);
        return failures.of(cause);
    }
}
