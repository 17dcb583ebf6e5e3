package dev.detent.insight.profile;

import org.jspecify.annotations.Nullable;

/**
 * One segment of a frame's critical path.
 *
 * @param span what ran, which is never a group or a wave. For a wait, only the waking up is on the path. Null
 *     between spans: the scheduler's own work on the game thread, or the time that a worker took to start ready work
 */
public record CriticalPathSegment(
        int thread,
        long startNanos,
        long endNanos,
        @Nullable ProfileSpan span) {
    public long nanos() {
        return endNanos - startNanos;
    }
}
