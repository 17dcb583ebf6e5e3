package dev.detent.tick.scheduler.workers;

import dev.detent.tick.scheduler.call.ThreadTickContext;
import dev.detent.tick.scheduler.call.TickWorkerThread;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The worker threads of one scheduler or of many. They start when first needed, and park when there is nothing to do.
 *
 * <p>Each scheduler has its own job queue. A worker stays with one queue until that has no ready work, which happens at
 * every barrier at the latest, and then goes on to the next. A worker never waits for a job, and finishes every chunk
 * that it claims. So a game thread that may run all its own jobs does not depend on workers that are busy elsewhere, or
 * closed.
 *
 * <p>An error outside a function, such as a heap too full to record what the function threw, abandons only that queue.
 * If a thread cannot start or dies, the game threads run what they would have left to it.
 */
public final class WorkerThreads implements AutoCloseable {
    private final PoolWorker[] workers;
    private final Consumer<Thread> starter;
    /** Replaced on every change, so that workers read it with no lock. */
    private volatile WorkerPoolClient[] clients = {};

    private volatile boolean closed;
    private volatile boolean lostWorker;
    private boolean started;

    /** Creates the threads, but does not start them. */
    public WorkerThreads(int size) {
        this(size, Thread::start);
    }

    WorkerThreads(int size, Consumer<Thread> starter) {
        this.starter = starter;
        workers = new PoolWorker[size];
        Arrays.setAll(workers, PoolWorker::new);
    }

    public int size() {
        return workers.length;
    }

    /** Makes the workers watch a client's job queue, and starts them if they have not started. */
    synchronized void add(WorkerPoolClient client) {
        WorkerPoolClient[] more = Arrays.copyOf(clients, clients.length + 1);
        more[more.length - 1] = client;
        clients = more;
        if (!started && !closed) {
            started = true;
            try {
                for (PoolWorker worker : workers) {
                    starter.accept(worker.thread);
                }
            } catch (OutOfMemoryError noMoreThreads) {
                // No result depends on the number of workers, and the JVM has logged the cause.
                lostWorker = true;
            }
        }
    }

    /** Whether a thread could not start, or has died. */
    boolean hasLostWorker() {
        return lostWorker;
    }

    /** Whether any worker is using a client's job queue or making its calls. */
    boolean isServing(WorkerPoolClient client) {
        for (PoolWorker worker : workers) {
            if (worker.served == client) {
                return true;
            }
        }
        return false;
    }

    /** Shows the thread and the context of each worker that serves a client. Safe on any thread. */
    void forEachServing(WorkerPoolClient client, BiConsumer<Thread, ThreadTickContext> visitor) {
        for (PoolWorker worker : workers) {
            ThreadTickContext context = client.peekContext(worker.index);
            if (worker.served == client && context != null) {
                visitor.accept(worker.thread, context);
            }
        }
    }

    /** Forgets a client whose jobs are all done or abandoned. */
    synchronized void remove(WorkerPoolClient client) {
        List<WorkerPoolClient> rest = new ArrayList<>(Arrays.asList(clients));
        rest.remove(client);
        clients = rest.toArray(new WorkerPoolClient[0]);
    }

    /** Wakes one worker if a queue has enough work for it. That worker wakes the next, and so on while work is left. */
    void wakeIfWanted(SharedJobQueue jobQueue) {
        if (jobQueue.isWorkerWanted()) {
            wakeIfReady(jobQueue);
        }
    }

    /** Wakes one worker for any ready work, however little. */
    void wakeIfReady(SharedJobQueue jobQueue) {
        for (int i = 0; i < workers.length && jobQueue.isWorkReady(); i++) {
            if (workers[i].waiter.wake()) {
                return;
            }
        }
    }

    /** Wakes one worker, if any is parked. */
    void wakeOne() {
        for (PoolWorker worker : workers) {
            if (worker.waiter.wake()) {
                return;
            }
        }
    }

    /** Ends the threads, and waits for them unless the caller is one of them. */
    @Override
    public void close() {
        synchronized (this) {
            closed = true;
        }
        boolean fromWorker = false;
        for (PoolWorker worker : workers) {
            worker.waiter.wake();
            fromWorker |= worker.thread == Thread.currentThread();
        }
        boolean interrupted = false;
        for (PoolWorker worker : workers) {
            while (!fromWorker && worker.thread.isAlive()) {
                try {
                    worker.thread.join();
                } catch (InterruptedException e) {
                    interrupted = true;
                }
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private boolean hasWorkOrIsClosed() {
        for (WorkerPoolClient client : clients) {
            if (client.jobQueue.isWorkReady() || client.loop.isWorkReady()) {
                return true;
            }
        }
        return closed;
    }

    private final class PoolWorker {
        private final int index;
        private final TickWorkerThread thread;
        private final SpinThenParkWaiter waiter;
        private volatile @Nullable WorkerPoolClient served;

        PoolWorker(int index) {
            this.index = index;
            thread = new TickWorkerThread(this::work, "detent-worker-" + (index + 1));
            waiter = new SpinThenParkWaiter(thread, WorkerThreads.this::hasWorkOrIsClosed);
        }

        private void work() {
            try {
                while (!closed) {
                    serveAllClients();
                    waiter.await();
                }
            } finally {
                lostWorker = true;
                for (WorkerPoolClient client : clients) {
                    client.gameThread.wake();
                }
            }
        }

        /** A method of its own, so that a parked worker's stack holds no client. */
        private void serveAllClients() {
            for (WorkerPoolClient client : clients) {
                if (client.jobQueue.isWorkReady()) {
                    serve(client);
                }
                if (client.loop.isWorkReady()) {
                    client.loop.help(index + 1);
                }
            }
        }

        private void serve(WorkerPoolClient client) {
            // Set before the queue is used: either a game thread that abandons the queue sees this worker, or this
            // worker sees that the queue is abandoned.
            served = client;
            try {
                runChunks(client);
            } catch (Throwable failure) {
                client.jobQueue.abandon(failure);
            } finally {
                thread.setScheduler(null, null);
                served = null;
                if (client.jobQueue.isAbandoned()) {
                    client.gameThread.wake();
                }
            }
        }

        private void runChunks(WorkerPoolClient client) {
            SharedJobQueue jobQueue = client.jobQueue;
            JobChunk chunk = client.chunkOf(index);
            thread.setScheduler(client.guard, chunk.context);
            while (true) {
                jobQueue.exchangeAsWorker(chunk);
                if (jobQueue.mayGameThreadGo()) {
                    client.gameThread.wake();
                }
                if (chunk.job == null) {
                    break;
                }
                wakeIfWanted(jobQueue);
                // Clear any interrupt that an earlier function left set.
                Thread.interrupted();
                chunk.run();
            }
        }
    }
}
