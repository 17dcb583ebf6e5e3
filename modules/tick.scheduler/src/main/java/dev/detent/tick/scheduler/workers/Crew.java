package dev.detent.tick.scheduler.workers;

import dev.detent.tick.scheduler.call.CallContext;
import dev.detent.tick.scheduler.call.CallThread;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The worker threads of one scheduler or of many. They start when first needed, and park when there is nothing to do.
 *
 * <p>Each scheduler has a board of its own. A worker stays at one until it has no ready work, which happens at every
 * barrier at the latest, and then goes on to the next. It never waits for a job, and leaves no chunk unfinished; so a
 * game thread that may run all its own jobs needs nothing of a crew that is busy elsewhere, or closed.
 *
 * <p>An error outside a function, such as a heap too full to record what the function threw, abandons that one board.
 * If a thread cannot start or dies, the game threads run what they would have left to it.
 */
public final class Crew implements AutoCloseable {
    private final Worker[] workers;
    private final Consumer<Thread> starter;
    /** Replaced on every change, so that workers read it with no lock. */
    private volatile Client[] clients = {};

    private volatile boolean closed;
    private volatile boolean lostWorker;
    private boolean started;

    /** A crew of so many threads. */
    public Crew(int size) {
        this(size, Thread::start);
    }

    Crew(int size, Consumer<Thread> starter) {
        this.starter = starter;
        workers = new Worker[size];
        Arrays.setAll(workers, Worker::new);
    }

    /** The number of threads. */
    public int size() {
        return workers.length;
    }

    /** Has the workers watch a client's board, and starts them if they have not started. */
    synchronized void add(Client client) {
        Client[] more = Arrays.copyOf(clients, clients.length + 1);
        more[more.length - 1] = client;
        clients = more;
        if (!started && !closed) {
            started = true;
            try {
                for (Worker worker : workers) {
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

    /** Whether a worker is at a client's board, or making its calls. */
    boolean isServing(Client client) {
        for (Worker worker : workers) {
            if (worker.served == client) {
                return true;
            }
        }
        return false;
    }

    /** Shows the thread and the context of each worker that serves a client. Safe on any thread. */
    void forEachServing(Client client, BiConsumer<Thread, CallContext> visitor) {
        for (Worker worker : workers) {
            CallContext context = client.peekContext(worker.index);
            if (worker.served == client && context != null) {
                visitor.accept(worker.thread, context);
            }
        }
    }

    /** Forgets a client whose jobs are all done or abandoned. */
    synchronized void remove(Client client) {
        List<Client> rest = new ArrayList<>(Arrays.asList(clients));
        rest.remove(client);
        clients = rest.toArray(new Client[0]);
    }

    /** Wakes one worker if a board has work for it. That one wakes the next, and so on while work is left. */
    void wakeIfWanted(JobBoard board) {
        if (board.isWorkerWanted()) {
            wakeIfReady(board);
        }
    }

    /** Wakes one worker for any ready work, however little. */
    void wakeIfReady(JobBoard board) {
        for (int i = 0; i < workers.length && board.isWorkReady(); i++) {
            if (workers[i].sleeper.wake()) {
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
        for (Worker worker : workers) {
            worker.sleeper.wake();
            fromWorker |= worker.thread == Thread.currentThread();
        }
        boolean interrupted = false;
        for (Worker worker : workers) {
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
        for (Client client : clients) {
            if (client.board.isWorkReady()) {
                return true;
            }
        }
        return closed;
    }

    private final class Worker {
        private final int index;
        private final CallThread thread;
        private final Sleeper sleeper;
        private volatile @Nullable Client served;

        Worker(int index) {
            this.index = index;
            thread = new CallThread(this::work, "detent-worker-" + (index + 1));
            sleeper = new Sleeper(thread, Crew.this::hasWorkOrIsClosed);
        }

        private void work() {
            try {
                while (!closed) {
                    goRound();
                    sleeper.await();
                }
            } finally {
                lostWorker = true;
                for (Client client : clients) {
                    client.gameThread.wake();
                }
            }
        }

        /** A method of its own, so that a parked worker's stack holds no client. */
        private void goRound() {
            for (Client client : clients) {
                if (client.board.isWorkReady()) {
                    serve(client);
                }
            }
        }

        private void serve(Client client) {
            // It is set before the board is used, so a game thread that abandons the board sees it or is seen.
            served = client;
            try {
                runChunks(client);
            } catch (Throwable failure) {
                client.board.abandon(failure);
            } finally {
                thread.serve(null, null);
                served = null;
                if (client.board.isAbandoned()) {
                    client.gameThread.wake();
                }
            }
        }

        private void runChunks(Client client) {
            JobBoard board = client.board;
            Chunk chunk = client.chunkOf(index);
            thread.serve(client.gate, chunk.context);
            while (true) {
                board.exchangeAsWorker(chunk);
                if (board.mayGameThreadGo()) {
                    client.gameThread.wake();
                }
                if (chunk.job == null) {
                    break;
                }
                wakeIfWanted(board);
                // An earlier function's interrupt is not this one's.
                Thread.interrupted();
                chunk.run();
            }
        }
    }
}
