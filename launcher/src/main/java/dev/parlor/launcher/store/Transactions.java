package dev.parlor.launcher.store;

import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Does each piece of work whole or not at all, and returns once it is on the disk. Waiting for the disk is most of the
 * cost, so the thread whose turn it is does all the work that has queued up, under one commit.
 */
final class Transactions {
    private final Database database;
    private final Queue<Job<?>> waiting = new ConcurrentLinkedQueue<>();

    private static final class Job<T> {
        private final Supplier<T> work;
        private @Nullable T result;
        private @Nullable RuntimeException failure;
        private boolean taken;
        private boolean committed;

        Job(Supplier<T> work) {
            this.work = work;
        }

        void run() {
            result = work.get();
        }
    }

    Transactions(Database database) {
        this.database = database;
    }

    /** The work may run on another thread, so it must take no lock that its caller holds. */
    <T> T run(Supplier<T> work) {
        Job<T> job = new Job<>(work);
        waiting.add(job);
        synchronized (database) {
            if (!job.taken) {
                commit(takeWaiting());
            }
        }
        if (job.failure != null) {
            throw job.failure;
        }
        if (!job.committed || job.result == null) {
            throw new IllegalStateException("The work was cut short, or gave no result");
        }
        return job.result;
    }

    private List<Job<?>> takeWaiting() {
        List<Job<?>> jobs = new ArrayList<>();
        for (Job<?> job = waiting.poll(); job != null; job = waiting.poll()) {
            job.taken = true;
            jobs.add(job);
        }
        return jobs;
    }

    private void commit(List<Job<?>> jobs) {
        boolean open = false;
        try {
            // Taking the write lock first makes a writer wait its turn, where an upgrade from reading would fail.
            database.update("BEGIN IMMEDIATE");
            open = true;
            for (Job<?> job : jobs) {
                if (jobs.size() == 1) {
                    job.run();
                } else {
                    runApart(job);
                }
            }
            database.update("COMMIT");
            open = false;
            for (Job<?> job : jobs) {
                job.committed = true;
            }
        } catch (RuntimeException e) {
            for (Job<?> job : jobs) {
                job.failure = e;
            }
        } finally {
            if (open) {
                database.rollBack();
            }
        }
    }

    /** One job's failure undoes only that job, unless SQLite has undone the whole transaction. */
    private void runApart(Job<?> job) {
        database.update("SAVEPOINT job");
        try {
            job.run();
        } catch (RuntimeException e) {
            job.failure = e;
            try {
                database.update("ROLLBACK TO job");
            } catch (StoreException alreadyRolledBack) {
                throw e;
            }
        }
        database.update("RELEASE job");
    }
}
