package dev.detent.insight.recording;

import dev.detent.insight.profile.ProfileSpan;

/**
 * What the profiler has recorded on one thread: its spans in the current frame, and its costs over all frames. It must
 * be created on that thread.
 */
final class ThreadRecording {
    final String threadName = Thread.currentThread().getName();
    final CostAccumulator costs = new CostAccumulator();

    final BoundedSpanList spans;
    long waitedNanos;

    ThreadRecording(int thread) {
        spans = new BoundedSpanList(thread == 0 ? BoundedSpanList.MAX_ON_GAME_THREAD : BoundedSpanList.MAX_ON_WORKER);
    }

    void add(ProfileSpan span) {
        count(span);
        spans.add(span);
    }

    /** Adds a span to the totals only. */
    void count(ProfileSpan span) {
        if (span.kind() == ProfileSpan.Kind.WAIT) {
            waitedNanos += span.nanos();
        } else if (!span.isContainer()) {
            costs.add(span);
        }
    }
}
