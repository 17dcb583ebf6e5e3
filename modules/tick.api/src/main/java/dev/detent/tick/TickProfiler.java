package dev.detent.tick;

/**
 * Receives the spans that show where the time of each frame went. Users implement it.
 *
 * <p>It is called on the thread that did the work, so by several threads at once. All the spans inside a frame are
 * reported before the span of the frame itself, and that is reported before any span of the next frame.
 */
@FunctionalInterface
public interface TickProfiler {
    /** Takes a span that has just ended. If it throws, that counts as a failure of the frame, which still completes. */
    void spanEnded(TickSpan span);

    /** Whether each call gets its own span, which costs two readings of the clock. The scheduler asks only once. */
    default boolean timesEachFunction() {
        return false;
    }
}
