package dev.detent.tick.scheduler.probe;

/** A mutable reading of the clock, with the number of the thread that took it. */
public final class ThreadTimestamp {
    long nanos;
    int thread;

    public void set(ThreadTimestamp other) {
        nanos = other.nanos;
        thread = other.thread;
    }

    /** Becomes the present, on the game thread. */
    public void setToNow() {
        nanos = System.nanoTime();
        thread = 0;
    }

    /** Becomes the later of itself and another. */
    public void advanceTo(ThreadTimestamp other) {
        if (other.nanos - nanos > 0) {
            set(other);
        }
    }
}
