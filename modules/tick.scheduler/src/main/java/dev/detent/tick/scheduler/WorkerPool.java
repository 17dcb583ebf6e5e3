package dev.detent.tick.scheduler;

import dev.detent.tick.scheduler.workers.WorkerThreads;

/**
 * Worker threads that many schedulers or engines share, whether those have one game thread or many. Safe on any thread.
 *
 * <p>The threads are daemons. They start when first needed, and park when idle. A scheduler never waits for a worker to
 * become free: at a barrier, its game thread runs whatever no worker has taken. So sharing a pool changes no result.
 */
public final class WorkerPool implements AutoCloseable {
    static final int MAX_WORKERS = 1024;

    final WorkerThreads workerThreads;

    private WorkerPool(int workers) {
        workerThreads = new WorkerThreads(workers);
    }

    /** A pool of 0 to 1024 threads. */
    public static WorkerPool of(int workers) {
        if (workers < 0 || workers > MAX_WORKERS) {
            throw new IllegalArgumentException(
                    "The number of workers must be from 0 to " + MAX_WORKERS + ", but is " + workers + ".");
        }
        return new WorkerPool(workers);
    }

    /**
     * Ends the threads, and waits for the calls that they are making unless it is called from one of those. Schedulers
     * that use the pool go on, and run everything on their game threads. Closing again does nothing.
     */
    @Override
    public void close() {
        workerThreads.close();
    }
}
