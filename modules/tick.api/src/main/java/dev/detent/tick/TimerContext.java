package dev.detent.tick;

/**
 * Tells a timer about the current call. Only the SDK implements it. It is valid during the call, on the game thread.
 */
public interface TimerContext {
    /** The number of this frame. */
    long frame();

    /** How many calls of a looping timer were skipped because this one is late. */
    long missedPeriods();

    /** The timer's own handle. */
    TimerHandle self();
}
