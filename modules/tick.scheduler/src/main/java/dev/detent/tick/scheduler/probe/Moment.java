package dev.detent.tick.scheduler.probe;

/** When something was done, and by which thread. */
public final class Moment {
    long nanos;
    int thread;

    /** Becomes the same as another. */
    public void set(Moment other) {
        nanos = other.nanos;
        thread = other.thread;
    }

    /** Becomes the present, on the game thread. */
    public void setToNow() {
        nanos = System.nanoTime();
        thread = 0;
    }

    /** Becomes the later of itself and another. */
    public void advanceTo(Moment other) {
        if (other.nanos - nanos > 0) {
            set(other);
        }
    }
}
