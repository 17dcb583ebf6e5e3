package dev.detent.tick;

/**
 * Is told where the time of each frame went. Users implement it.
 *
 * <p>It is called on the thread that did the work, so by several threads at once. All the calls of a frame happen
 * before the one for the frame itself, and that happens before those of the next.
 */
@FunctionalInterface
public interface TickProfiler {
    /** Takes a span that has just ended. If it throws, that counts as a failure of the frame, which still completes. */
    void spanEnded(TickSpan span);

    /** Whether each call gets a span, at the price of two readings of the clock. It is asked once. */
    default boolean timesEachFunction() {
        return false;
    }
}
