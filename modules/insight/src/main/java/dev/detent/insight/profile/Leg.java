package dev.detent.insight.profile;

import org.jspecify.annotations.Nullable;

/**
 * A part of a critical path.
 *
 * @param span what ran, which is never a group or a wave. Of a wait, only the waking up is on the path. Null between
 *     spans: the scheduler's own work on the game thread, or the time that a worker took to come to ready work
 */
public record Leg(
        int thread,
        long startNanos,
        long endNanos,
        @Nullable Span span) {
    /** Its duration. */
    public long nanos() {
        return endNanos - startNanos;
    }
}
