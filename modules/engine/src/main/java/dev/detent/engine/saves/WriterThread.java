package dev.detent.engine.saves;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Runs file operations in their order, on a thread that lives only while there are some. For the game thread. */
final class WriterThread implements AutoCloseable {
    /** Each holds a whole save, so a game that saves faster than the disk writes must wait. */
    private static final int MAX_UNFINISHED = 4;

    private final Semaphore places = new Semaphore(MAX_UNFINISHED);
    private final ExecutorService executor =
            new ThreadPoolExecutor(0, 1, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), WriterThread::newThread);

    void execute(Runnable operation) {
        places.acquireUninterruptibly();
        try {
            executor.execute(() -> {
                try {
                    operation.run();
                } finally {
                    places.release();
                }
            });
        } catch (OutOfMemoryError noThread) {
            places.release();
            throw noThread;
        }
    }

    void awaitAll() {
        places.acquireUninterruptibly(MAX_UNFINISHED);
        places.release(MAX_UNFINISHED);
    }

    @Override
    public void close() {
        awaitAll();
        executor.shutdown();
    }

    /** It is no daemon, so that a program which forgets to close its engine still gets its save. */
    private static Thread newThread(Runnable work) {
        Thread thread = new Thread(work, "detent-saves");
        thread.setDaemon(false);
        return thread;
    }
}
