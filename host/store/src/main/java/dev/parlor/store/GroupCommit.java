package dev.parlor.store;

import dev.parlor.core.storage.StoreFailure;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Does each piece of work whole or not at all, and returns once it is on the disk. Waiting for the disk is most of the
 * cost, so the thread whose turn it is does all the work that has queued up, under one commit.
 */
final class GroupCommit {

    private final SqlConnection connection;
    private final LongConsumer onWrite;

    /** In order of arrival. The first has the turn, and each stays until its commit has ended. */
    private final Deque<Job<?>> waiting = new ArrayDeque<>();

    private static final class Job<T> {
        private final Supplier<T> work;
        private @Nullable T result;
        private @Nullable RuntimeException failure;
        private boolean ended;
        private boolean committed;

        /** Wakes its thread, when it has ended or has the turn. */
        private final Semaphore call = new Semaphore(0);

        Job(Supplier<T> work) {
            this.work = work;
        }

        void run() {
            result = work.get();
        }
    }

    /** Takes the connection over. The listener is told how many rows each commit has changed, if any. */
    GroupCommit(SqlConnection connection, LongConsumer onWrite) {
        this.connection = connection;
        this.onWrite = onWrite;
    }

    /** Returns whether the caller is inside a transaction. */
    boolean isOnThisThread() {
        return Thread.holdsLock(connection);
    }

    /** Returns the connection, for use inside a transaction. */
    SqlConnection connection() {
        return connection;
    }

    /** Uses the connection between two transactions. */
    void alone(Consumer<SqlConnection> work) {
        synchronized (connection) {
            work.accept(connection);
        }
    }

    /** The work may run on another thread, so it must take no lock that its caller holds. */
    <T> T run(Supplier<T> work) {
        if (isOnThisThread()) {
            return work.get();
        }
        Job<T> job = new Job<>(work);
        // Waiting for the connection itself would keep a job that has ended behind the next commits too.
        if (!joinAsFirst(job)) {
            job.call.acquireUninterruptibly();
        }
        if (!job.ended) {
            takeTurn();
        }
        if (job.failure != null) {
            throw job.failure;
        }
        if (!job.committed || job.result == null) {
            throw new IllegalStateException("The work was cut short, or gave no result");
        }
        return job.result;
    }

    private synchronized boolean joinAsFirst(Job<?> job) {
        waiting.add(job);
        return waiting.size() == 1;
    }

    private void takeTurn() {
        List<Job<?>> jobs;
        synchronized (this) {
            jobs = List.copyOf(waiting);
        }
        try {
            synchronized (connection) {
                commit(jobs);
            }
        } finally {
            Job<?> next;
            synchronized (this) {
                jobs.forEach(job -> waiting.remove().ended = true);
                next = waiting.peek();
            }
            if (next != null) {
                next.call.release();
            }
            jobs.forEach(job -> job.call.release());
        }
    }

    private void commit(List<Job<?>> jobs) {
        boolean open = false;
        try {
            // Taking the write lock first makes a writer wait its turn, where an upgrade from reading would fail.
            connection.update("BEGIN IMMEDIATE");
            open = true;
            long changesBefore = connection.changes();
            for (Job<?> job : jobs) {
                if (jobs.size() == 1) {
                    job.run();
                } else {
                    runApart(job);
                }
            }
            long changes = connection.changes() - changesBefore;
            boolean wrote = changes != 0 && jobs.stream().anyMatch(job -> job.failure == null);
            connection.update("COMMIT");
            open = false;
            for (Job<?> job : jobs) {
                job.committed = true;
            }
            if (wrote) {
                onWrite.accept(changes);
            }
        } catch (RuntimeException e) {
            for (Job<?> job : jobs) {
                job.failure = e;
            }
        } finally {
            if (open) {
                connection.rollBack();
            }
        }
    }

    /** One job's failure undoes only that job, unless SQLite has undone the whole transaction. */
    private void runApart(Job<?> job) {
        connection.update("SAVEPOINT job");
        try {
            job.run();
        } catch (RuntimeException e) {
            job.failure = e;
            try {
                connection.update("ROLLBACK TO job");
            } catch (StoreFailure alreadyRolledBack) {
                throw e;
            }
        }
        connection.update("RELEASE job");
    }
}
