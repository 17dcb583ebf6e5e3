package dev.detent.tick;

/**
 * What a tick function is told about its call. Only the SDK implements it. It is valid during the call, on the calling
 * thread.
 */
public interface TickContext {
    /** The number of this frame; the first is 1. */
    long frame();

    /**
     * The time on the function's clock since its last tick. On a first tick, how far that clock advanced this frame.
     */
    long deltaNanos();

    /** {@link #deltaNanos()} in seconds. */
    float deltaSeconds();

    /** Whole periods that passed without a tick; 0 on a first tick and for functions without a deadline. */
    long missedPeriods();

    /** The start group that the function was placed in, or {@link TickGroup#NEWLY_SPAWNED} in a wave. */
    TickGroup group();

    /** The function's own handle. */
    TickHandle self();

    /** Runs an action on the game thread, at the barrier where this function ends. */
    void defer(Runnable action);
}
