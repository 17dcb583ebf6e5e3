package dev.detent.tick;

/** What a timer is told about its call. Only the SDK implements it. It is valid during the call, on the game thread. */
public interface TimerContext {
    /** The number of this frame. */
    long frame();

    /** How many periods of a looping timer have passed without a call of their own. */
    long missedPeriods();

    /** The timer's own handle. */
    TimerHandle self();
}
