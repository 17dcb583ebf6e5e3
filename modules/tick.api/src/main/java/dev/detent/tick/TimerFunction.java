package dev.detent.tick;

/** What a timer does. Users implement it. It is called on the game thread. */
@FunctionalInterface
public interface TimerFunction {
    /** Does the timer's work. The context is valid only during this call. */
    void fire(TimerContext context);
}
