package dev.detent.assets.cache;

import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** The threads that load models in the background. They exist only while there is work. */
final class LoaderThreads implements AutoCloseable {
    private static final int MAX_THREADS = 4;
    private static final int IDLE_SECONDS = 2;
    private static final int CLOSING_SECONDS = 10;

    private final ThreadPoolExecutor pool;

    LoaderThreads() {
        int threads = Math.max(1, Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors() / 2));
        pool = new ThreadPoolExecutor(
                threads,
                threads,
                IDLE_SECONDS,
                TimeUnit.SECONDS,
                new LinkedBlockingQueue<>(),
                LoaderThreads::newThread,
                new ThreadPoolExecutor.DiscardPolicy());
        pool.allowCoreThreadTimeOut(true);
    }

    boolean isClosed() {
        return pool.isShutdown();
    }

    /** Does nothing once it is closed. */
    void execute(Runnable load) {
        pool.execute(load);
    }

    /**
     * Drops the loads that have not begun, and waits for the others. They are not interrupted, since that would close
     * any channel that their loader shares. One that hangs is left to its daemon thread.
     */
    @Override
    public void close() {
        pool.getQueue().clear();
        pool.shutdown();
        try {
            pool.awaitTermination(CLOSING_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static Thread newThread(Runnable work) {
        Thread thread = new Thread(work, "detent-model-loader");
        thread.setDaemon(true);
        // It would otherwise keep the class loader of whichever plugin asked first.
        thread.setContextClassLoader(LoaderThreads.class.getClassLoader());
        return thread;
    }
}
