package dev.detent.tick.scheduler.call;

/** A worker thread, which carries its context so that finding it needs no thread-local lookup. */
public final class CallThread extends Thread {
    final ThreadGate gate;
    final CallContext context;

    /** A daemon thread whose any-thread calls belong to the scheduler with this gate. */
    public CallThread(ThreadGate gate, CallContext context, Runnable work, String name) {
        super(null, work, name, 0, false);
        this.gate = gate;
        this.context = context;
        setDaemon(true);
    }
}
