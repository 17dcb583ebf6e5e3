package dev.detent.insight.profile;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Walks back from a frame's end, always to what held things up last. The game thread is held up by its own earlier
 * work, except in a wait, which leads to the thread that ended it. A worker's batch is held up by the later of two: the
 * worker's previous batch, and whatever made it ready, which is a prerequisite's end or its release by the game thread.
 */
final class CriticalPath {
    private final Frame frame;
    /** The spans of each thread that the walk has not passed. */
    private final Map<Integer, Deque<Span>> ahead = new HashMap<>();

    private final Deque<Leg> legs = new ArrayDeque<>();
    private int thread;
    private long now;

    CriticalPath(Frame frame) {
        this.frame = frame;
        now = frame.endNanos();
        for (Span span : frame.spans()) {
            if (!span.holdsOthers()) {
                spansOf(span.thread()).add(span);
            }
        }
    }

    List<Leg> walk() {
        while (now > frame.startNanos()) {
            Span span = previous();
            if (span == null && thread == 0) {
                backTo(frame.startNanos(), null);
            } else if (span == null) {
                thread = 0;
            } else {
                spansOf(thread).removeLast();
                backTo(span.endNanos(), null);
                pass(span);
            }
        }
        return List.copyOf(legs);
    }

    private void pass(Span span) {
        if (span.kind() == Span.Kind.WAIT && span.readyNanos() > span.startNanos()) {
            backTo(span.readyNanos(), span);
            thread = span.readyThread();
            return;
        }
        backTo(span.startNanos(), span);
        Span before = previous();
        if (thread != 0 && (before == null || before.endNanos() < span.readyNanos())) {
            backTo(span.readyNanos(), null);
            thread = span.readyThread();
        }
    }

    /** The last span of the current thread that had started by now. */
    private @Nullable Span previous() {
        Deque<Span> spans = spansOf(thread);
        while (!spans.isEmpty() && isLater(spans.getLast())) {
            spans.removeLast();
        }
        return spans.peekLast();
    }

    private boolean isLater(Span span) {
        return span.startNanos() >= now && span.endNanos() > now;
    }

    private void backTo(long moment, @Nullable Span span) {
        long start = Math.max(moment, frame.startNanos());
        if (start < now) {
            legs.addFirst(new Leg(thread, start, now, span));
            now = start;
        }
    }

    private Deque<Span> spansOf(int number) {
        return ahead.computeIfAbsent(number, key -> new ArrayDeque<>());
    }
}
