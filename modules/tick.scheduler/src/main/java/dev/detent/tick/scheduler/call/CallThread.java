package dev.detent.tick.scheduler.call;

import org.jspecify.annotations.Nullable;

/** A worker thread, which carries its context so that finding it needs no thread-local lookup. */
public final class CallThread extends Thread {
    /** Only the thread itself reads and writes these. */
    @Nullable
    ThreadGate gate;

    @Nullable
    CallContext context;

    /** A daemon thread that serves no scheduler yet. */
    public CallThread(Runnable work, String name) {
        super(null, work, name, 0, false);
        setDaemon(true);
    }

    /** Makes its any-thread calls belong to the scheduler with a gate, or to none. For the thread itself. */
    public void serve(@Nullable ThreadGate served, @Nullable CallContext its) {
        gate = served;
        context = its;
    }
}
