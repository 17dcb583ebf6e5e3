package dev.detent.tick.scheduler.workers;

import dev.detent.tick.scheduler.call.CallContext;
import dev.detent.tick.scheduler.call.CallThread;
import dev.detent.tick.scheduler.call.ThreadGate;
import dev.detent.tick.scheduler.time.Clocks;
import java.util.Arrays;

/** The worker threads, which start when they are first needed and park when there is nothing to do. */
final class WorkerPool implements AutoCloseable {
    private final JobBoard board;
    private final Sleeper gameThread;
    private final Worker[] workers;
    private boolean started;
    private volatile boolean closed;

    WorkerPool(int size, JobBoard board, Sleeper gameThread, ThreadGate gate, Clocks clocks) {
        this.board = board;
        this.gameThread = gameThread;
        workers = new Worker[size];
        Arrays.setAll(workers, index -> new Worker(gate, new CallContext(clocks), "detent-worker-" + (index + 1)));
    }

    /** Starts the threads if they have not started. For the game thread. */
    void start() {
        if (!started) {
            started = true;
            for (Worker worker : workers) {
                worker.thread.start();
            }
        }
    }

    /** Wakes one worker if there is work for it. That one wakes the next, and so on while work is left. */
    void wakeIfWanted() {
        if (board.isWorkerWanted()) {
            wakeIfReady();
        }
    }

    /** Wakes one worker for any ready work, however little. */
    void wakeIfReady() {
        for (int i = 0; i < workers.length && board.isWorkReady(); i++) {
            if (workers[i].sleeper.wake()) {
                return;
            }
        }
    }

    @Override
    public void close() {
        closed = true;
        boolean interrupted = false;
        for (Worker worker : workers) {
            worker.sleeper.wake();
            while (worker.thread.isAlive()) {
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

    private final class Worker {
        private final Chunk chunk;
        private final Thread thread;
        private final Sleeper sleeper;

        Worker(ThreadGate gate, CallContext context, String name) {
            chunk = new Chunk(context);
            thread = new CallThread(gate, context, this::work, name);
            sleeper = new Sleeper(thread, () -> board.isWorkReady() || closed);
        }

        private void work() {
            while (!closed) {
                board.exchangeAsWorker(chunk);
                if (board.mayGameThreadGo()) {
                    gameThread.wake();
                }
                if (chunk.job == null) {
                    sleeper.await();
                } else {
                    wakeIfWanted();
                    chunk.run();
                    // One function's interrupt is not the next one's.
                    Thread.interrupted();
                }
            }
        }
    }
}
