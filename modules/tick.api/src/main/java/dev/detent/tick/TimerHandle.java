package dev.detent.tick;

/**
 * A started timer. Only the SDK implements it. The game thread and any-thread functions may cancel it; queries are for
 * the game thread.
 */
public interface TimerHandle {
    /** Stops the timer for good. Does nothing if it has stopped. */
    void cancel();

    /** Whether it will fire again. */
    boolean isActive();

    /** Time on its clock until it is due; 0 if it is due or has stopped. */
    long remainingNanos();
}
