package dev.detent.insight.profile;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds a frame's critical path by walking back from its end, each time to whatever finished last before the current
 * span could start. On the game thread that is its own previous span, except after a wait, where it is the thread that
 * ended the wait. On a worker it is the later of the worker's previous batch and the event that made the batch ready:
 * the end of a prerequisite, or its release by the game thread.
 */
final class CriticalPathFinder {
    private final RecordedFrame frame;
    /** The spans of each thread that the walk has not reached yet. */
    private final Map<Integer, Deque<ProfileSpan>> remainingSpans = new HashMap<>();

    private final Deque<CriticalPathSegment> segments = new ArrayDeque<>();
    private int thread;
    private long now;

    CriticalPathFinder(RecordedFrame frame) {
        this.frame = frame;
        now = frame.endNanos();
        for (ProfileSpan span : frame.spans()) {
            if (!span.isContainer()) {
                spansOf(span.thread()).add(span);
            }
        }
    }

    List<CriticalPathSegment> walk() {
        while (now > frame.startNanos()) {
            ProfileSpan span = previous();
            if (span == null && thread == 0) {
                addSegmentBackTo(frame.startNanos(), null);
            } else if (span == null) {
                thread = 0;
            } else {
                spansOf(thread).removeLast();
                addSegmentBackTo(span.endNanos(), null);
                pass(span);
            }
        }
        return List.copyOf(segments);
    }

    private void pass(ProfileSpan span) {
        if (span.kind() == ProfileSpan.Kind.WAIT && span.readyNanos() > span.startNanos()) {
            addSegmentBackTo(span.readyNanos(), span);
            thread = span.readyThread();
            return;
        }
        addSegmentBackTo(span.startNanos(), span);
        ProfileSpan before = previous();
        if (thread != 0 && (before == null || before.endNanos() < span.readyNanos())) {
            addSegmentBackTo(span.readyNanos(), null);
            thread = span.readyThread();
        }
    }

    /** The last span of the current thread that had started by now. */
    private @Nullable ProfileSpan previous() {
        Deque<ProfileSpan> spans = spansOf(thread);
        while (!spans.isEmpty() && isLater(spans.getLast())) {
            spans.removeLast();
        }
        return spans.peekLast();
    }

    private boolean isLater(ProfileSpan span) {
        return span.startNanos() >= now && span.endNanos() > now;
    }

    private void addSegmentBackTo(long moment, @Nullable ProfileSpan span) {
        long start = Math.max(moment, frame.startNanos());
        if (start < now) {
            segments.addFirst(new CriticalPathSegment(thread, start, now, span));
            now = start;
        }
    }

    private Deque<ProfileSpan> spansOf(int number) {
        return remainingSpans.computeIfAbsent(number, key -> new ArrayDeque<>());
    }
}
