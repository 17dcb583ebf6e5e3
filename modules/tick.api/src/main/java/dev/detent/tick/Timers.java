package dev.detent.tick;

/**
 * Starts timers, which run on the game thread between POST_PHYSICS and POST_UPDATE_WORK. Only the SDK implements it.
 * Call it on the game thread or from an any-thread function.
 */
public interface Timers {
    /** Starts a timer, counting from its clock's present time. */
    TimerHandle start(TimerSpec spec, TimerFunction function);

    /** Like {@link #start(TimerSpec, TimerFunction)}, for a lambda or method reference, which can then be saved. */
    default TimerHandle start(TimerSpec spec, SerializableTimerFunction function) {
        return start(spec, (TimerFunction) function);
    }
}
