package dev.detent.tick.scheduler.workers;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.api.workers.ParallelLoop;
import java.lang.reflect.UndeclaredThrowableException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * One scheduler's {@link ParallelLoop}. Threads claim chunks by counting {@link #unclaimed} down. A thread reads the
 * plain fields only between claiming a chunk and finishing it, when the game thread cannot have gone on to another
 * loop.
 */
final class SharedLoop implements ParallelLoop {
    private final WorkerThreads workers;
    private final Runnable joinWorkers;
    private final AtomicInteger unclaimed = new AtomicInteger();
    private final AtomicInteger unfinished = new AtomicInteger();
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
    private final SpinThenParkWaiter gameThread =
            new SpinThenParkWaiter(Thread.currentThread(), () -> unfinished.get() == 0);
    private ParallelLoop.@Nullable Body body;
    private int count;
    private int chunkSize;
    private int chunks;

    /** Takes the calling thread as the game thread. {@code joinWorkers} makes the workers watch this loop. */
    SharedLoop(WorkerThreads workers, Runnable joinWorkers) {
        this.workers = workers;
        this.joinWorkers = joinWorkers;
    }

    @Override
    public int threadCount() {
        return workers.size() + 1;
    }

    @Override
    public void run(int newCount, int newChunkSize, ParallelLoop.Body newBody) {
        if (workers.size() == 0 || newCount <= newChunkSize) {
            if (newCount > 0) {
                newBody.run(0, 0, newCount);
            }
            return;
        }
        joinWorkers.run();
        body = newBody;
        count = newCount;
        chunkSize = newChunkSize;
        chunks = (count - 1) / chunkSize + 1;
        unfinished.set(chunks);
        unclaimed.set(chunks);
        help(0);
        while (unfinished.get() > 0) {
            gameThread.await();
        }
        body = null;
        throwFailure();
    }

    boolean isWorkReady() {
        return unclaimed.get() > 0;
    }

    /** Runs chunks until none is left. Each thread that joins in wakes one more. */
    void help(int thread) {
        if (unclaimed.get() > 1) {
            workers.wakeOne();
        }
        for (int left = unclaimed.get(); left > 0; left = unclaimed.get()) {
            if (unclaimed.compareAndSet(left, left - 1)) {
                runChunk(thread, (chunks - left) * chunkSize);
            }
        }
    }

    private void runChunk(int thread, int from) {
        try {
            if (failure.get() == null) {
                requireNonNull(body).run(thread, from, from + Math.min(chunkSize, count - from));
            }
        } catch (Throwable thrown) {
            failure.compareAndSet(null, thrown);
        }
        if (unfinished.decrementAndGet() == 0) {
            gameThread.wake();
        }
    }

    private void throwFailure() {
        Throwable thrown = failure.getAndSet(null);
        if (thrown instanceof Error error) {
            throw error;
        }
        if (thrown != null) {
            throw thrown instanceof RuntimeException unchecked ? unchecked : new UndeclaredThrowableException(thrown);
        }
    }
}
