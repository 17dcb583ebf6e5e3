package dev.detent.tick;

/** The facts of one timer call. Only the SDK implements it. It is valid during the call, on the game thread. */
public interface TimerContext {
    /** The number of this frame. */
    long frame();

    /** Periods of a looping timer that passed and get no call of their own. */
    long missedPeriods();

    /** The timer's own handle. */
    TimerHandle self();
}
