package dev.detent.insight.recording;

import dev.detent.insight.profile.ProfileSpan;
import java.util.ArrayList;
import java.util.List;

/**
 * The spans of one thread in one frame, in the order in which they ended, up to a limit.
 *
 * <p>When it is full, it raises a threshold and merges neighbouring spans that together are shorter than that. So it
 * always covers the whole frame, and the long spans, which are the ones that made the frame slow, stay as they were.
 */
final class BoundedSpanList {
    static final int MAX_ON_GAME_THREAD = 8192;
    static final int MAX_ON_WORKER = 1024;

    private final int limit;
    private final List<ProfileSpan> spans = new ArrayList<>();
    private long mergeBelowNanos;

    BoundedSpanList(int limit) {
        this.limit = limit;
    }

    void add(ProfileSpan span) {
        if (spans.size() == limit) {
            coarsen(span.endNanos() - spans.get(0).startNanos());
        }
        append(span);
    }

    void moveTo(List<ProfileSpan> frame) {
        frame.addAll(spans);
        spans.clear();
        mergeBelowNanos = 0;
    }

    private void coarsen(long elapsed) {
        while (spans.size() > limit / 2) {
            mergeBelowNanos = Math.max(2 * mergeBelowNanos, 1 + 2 * elapsed / limit);
            List<ProfileSpan> fine = List.copyOf(spans);
            spans.clear();
            fine.forEach(this::append);
        }
    }

    private void append(ProfileSpan added) {
        ProfileSpan span = added.isContainer() && added.nanos() < mergeBelowNanos ? mergeWithContents(added) : added;
        int last = spans.size() - 1;
        // A group is added right after its contents, so neighbours at the same depth have the same parent.
        if (last >= 0
                && span.endNanos() - spans.get(last).startNanos() < mergeBelowNanos
                && spans.get(last).depth() == span.depth()) {
            ProfileSpan first = spans.get(last);
            spans.set(last, merged(first, span, first.group(), first.spanCount() + span.spanCount()));
        } else {
            spans.add(span);
        }
    }

    private ProfileSpan mergeWithContents(ProfileSpan container) {
        long count = 1;
        while (!spans.isEmpty() && spans.get(spans.size() - 1).depth() == 1) {
            count += spans.remove(spans.size() - 1).spanCount();
        }
        return merged(container, container, "", count);
    }

    private static ProfileSpan merged(ProfileSpan first, ProfileSpan last, String group, long count) {
        return new ProfileSpan(
                ProfileSpan.Kind.MERGED,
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
}
