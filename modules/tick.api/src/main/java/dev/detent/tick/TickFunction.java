package dev.detent.tick;

/**
 * Work that runs at most once in a frame. Users implement it. It is called on the game thread unless it was registered
 * with {@link TickSpec#anyThread()}.
 */
@FunctionalInterface
public interface TickFunction {
    /** Does one tick's work. The context is valid only during this call. */
    void tick(TickContext context);
}
