package dev.detent.tick;

/**
 * Tells a tick function about the current tick. Only the SDK implements it. It is valid during the call, on the calling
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

    /**
     * How many ticks of the function's interval or rate were skipped because this one is late. It is 0 on a first tick,
     * and for a function with neither.
     */
    long missedPeriods();

    /**
     * The group in which this tick started, after any demotion. It is {@link TickGroup#NEWLY_SPAWNED} if the function
     * joined the frame after its own group had run.
     */
    TickGroup group();

    /** The function's own handle. */
    TickHandle self();

    /**
     * Runs an action later on the game thread, at the end of the group in which this function ends. This is how an
     * any-thread function changes the world.
     */
    void defer(Runnable action);
}
