package dev.detent.insight.recording;

import dev.detent.insight.profile.Span;
import java.util.ArrayList;
import java.util.List;

/**
 * The spans of one thread in one frame, in the order in which they ended, up to a limit.
 *
 * <p>When it is full it takes a coarser grain, and merges neighbours that together are shorter than that. So it always
 * covers the whole frame, and the long spans, which are the ones that made the frame slow, stay as they were.
 */
final class SpanList {
    static final int MOST_ON_GAME_THREAD = 8192;
    static final int MOST_ON_WORKER = 1024;

    private final int limit;
    private final List<Span> spans = new ArrayList<>();
    private long grain;

    SpanList(int limit) {
        this.limit = limit;
    }

    void add(Span span) {
        if (spans.size() == limit) {
            coarsen(span.endNanos() - spans.get(0).startNanos());
        }
        append(span);
    }

    void moveTo(List<Span> frame) {
        frame.addAll(spans);
        spans.clear();
        grain = 0;
    }

    private void coarsen(long elapsed) {
        while (spans.size() > limit / 2) {
            grain = Math.max(2 * grain, 1 + 2 * elapsed / limit);
            List<Span> fine = List.copyOf(spans);
            spans.clear();
            fine.forEach(this::append);
        }
    }

    private void append(Span added) {
        Span span = added.holdsOthers() && added.nanos() < grain ? swallowContents(added) : added;
        int last = spans.size() - 1;
        // A group stands between its contents and the next group's, so neighbours of one depth have one parent.
        if (last >= 0
                && span.endNanos() - spans.get(last).startNanos() < grain
                && spans.get(last).depth() == span.depth()) {
            Span first = spans.get(last);
            spans.set(last, merged(first, span, first.group(), countOf(first) + countOf(span)));
        } else {
            spans.add(span);
        }
    }

    private Span swallowContents(Span holder) {
        long count = 1;
        while (!spans.isEmpty() && spans.get(spans.size() - 1).depth() == 1) {
            count += countOf(spans.remove(spans.size() - 1));
        }
        return merged(holder, holder, "", count);
    }

    private static Span merged(Span first, Span last, String group, long count) {
        return new Span(
                Span.Kind.MERGED,
                "short spans",
                first.plugin().equals(last.plugin()) ? first.plugin() : "",
                first.className().equals(last.className()) ? first.className() : "",
                group,
                first.thread(),
                first.startNanos(),
                last.endNanos(),
                count,
                first.readyThread(),
                first.readyNanos());
    }

    private static long countOf(Span span) {
        return span.kind() == Span.Kind.MERGED ? span.calls() : 1;
    }
}
