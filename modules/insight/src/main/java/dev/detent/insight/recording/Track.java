package dev.detent.insight.recording;

import dev.detent.insight.profile.Span;
import java.util.List;

/** What one thread has done: its spans in the current frame, and its costs in all. That thread makes it. */
final class Track {
    final String threadName = Thread.currentThread().getName();
    final CostTable costs = new CostTable();

    private final SpanList spans;
    private long waitedNanos;

    Track(int thread) {
        spans = new SpanList(thread == 0 ? SpanList.MOST_ON_GAME_THREAD : SpanList.MOST_ON_WORKER);
    }

    void add(Span span) {
        if (span.kind() == Span.Kind.WAIT) {
            waitedNanos += span.nanos();
        } else if (!span.holdsOthers()) {
            costs.add(span);
        }
        spans.add(span);
    }

    long waitedNanos() {
        return waitedNanos;
    }

    void moveTo(List<Span> frame) {
        spans.moveTo(frame);
    }
}
