package dev.detent.tick.scheduler.call;

import org.jspecify.annotations.Nullable;

/** A worker thread, which carries its context so that finding it needs no thread-local lookup. */
public final class TickWorkerThread extends Thread {
    /** Only the thread itself reads and writes these. */
    @Nullable
    GameThreadGuard guard;

    @Nullable
    ThreadTickContext context;

    /** A daemon thread that serves no scheduler yet. */
    public TickWorkerThread(Runnable work, String name) {
        super(null, work, name, 0, false);
        setDaemon(true);
    }

    /**
     * Sets the scheduler whose functions this thread is calling, or null for none. Only the thread itself calls this.
     */
    public void setScheduler(@Nullable GameThreadGuard served, @Nullable ThreadTickContext its) {
        guard = served;
        context = its;
    }
}
