package dev.detent.tick.scheduler.workers;

import dev.detent.tick.scheduler.call.CallThread;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The worker threads of one scheduler or of many. They start when first needed, and park when there is nothing to do.
 *
 * <p>Each scheduler has a board of its own. A worker stays at one until it has no ready work, which happens at every
 * barrier at the latest, and then goes on to the next. It never waits for a job, and leaves no chunk unfinished; so a
 * game thread that may run all its own jobs needs nothing of a crew that is busy elsewhere, or closed.
 */
public final class Crew implements AutoCloseable {
    private final Worker[] workers;
    /** Replaced on every change, so that workers read it with no lock. */
    private volatile Client[] clients = {};

    private volatile boolean closed;
    private boolean started;

    /** A crew of so many threads. */
    public Crew(int size) {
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
            for (Worker worker : workers) {
                worker.thread.start();
            }
        }
    }

    /** Forgets a client whose jobs are all done. */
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

        Worker(int index) {
            this.index = index;
            thread = new CallThread(this::work, "detent-worker-" + (index + 1));
            sleeper = new Sleeper(thread, Crew.this::hasWorkOrIsClosed);
        }

        private void work() {
            while (!closed) {
                goRound();
                sleeper.await();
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
                chunk.run();
                // One function's interrupt is not the next one's.
                Thread.interrupted();
            }
            thread.serve(null, null);
        }
    }
}
