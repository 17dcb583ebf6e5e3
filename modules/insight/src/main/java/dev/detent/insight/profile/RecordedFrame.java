package dev.detent.insight.profile;

import java.util.List;

/**
 * A frame whose spans the profiler kept.
 *
 * @param spans by thread, and then in the order in which they ended; so a group comes after what it holds
 */
public record RecordedFrame(long number, long startNanos, long endNanos, long droppedNanos, List<ProfileSpan> spans) {
    public long nanos() {
        return endNanos - startNanos;
    }

    /** The chain of work that set the frame's duration, in order and with no gaps. It is computed on each call. */
    public List<CriticalPathSegment> criticalPath() {
        return new CriticalPathFinder(this).walk();
    }
}
