package dev.detent.insight.report;

import dev.detent.insight.plan.PlanWording;
import dev.detent.insight.profile.CriticalPathSegment;
import dev.detent.insight.profile.ProfileSpan;
import dev.detent.insight.profile.RecordedFrame;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** Builds the report page's data for one frame's timeline. Times are relative to the frame's start. */
final class TimelinePageData {
    private static final int MAX_SPANS = 200;
    private static final int MAX_PATH_SEGMENTS = 400;
    private static final int MAX_STEPS = 100;

    private TimelinePageData() {}

    static PageDataBuilder of(RecordedFrame frame, SlowFrameAnalysis analysis) {
        List<CriticalPathSegment> path = frame.criticalPath();
        Set<ProfileSpan> critical = Collections.newSetFromMap(new IdentityHashMap<>());
        path.forEach(segment -> critical.add(segment.span()));
        return new PageDataBuilder()
                .number("number", frame.number())
                .text("role", analysis.roleOf(frame))
                .number("nanos", frame.nanos())
                .prose("explanation", analysis.explain(frame))
                .objects(
                        "spans",
                        spanBoxes(frame),
                        box -> span(box, frame).flag("critical", box.stream().anyMatch(critical::contains)))
                .objects(
                        "path",
                        byThread(path),
                        segment -> new PageDataBuilder()
                                .number("thread", segment.thread())
                                .number("start", segment.startNanos() - frame.startNanos())
                                .number("end", segment.endNanos() - frame.startNanos()))
                .objects(
                        "steps",
                        mostExpensive(CriticalPathStep.onPathOf(frame).values()),
                        step -> new PageDataBuilder()
                                .text("name", step.key().name())
                                .text("plugin", step.key().plugin())
                                .text("group", step.key().group())
                                .number("calls", step.calls())
                                .number("nanos", step.nanos())
                                .number("usualNanos", analysis.nanosInMedianFrame(step)));
    }

    /** Each of the longest spans gets a box of its own. The short spans between two of those share one. */
    private static List<List<ProfileSpan>> spanBoxes(RecordedFrame frame) {
        Set<ProfileSpan> alone = Collections.newSetFromMap(new IdentityHashMap<>());
        frame.spans().stream()
                .sorted(Comparator.comparingLong(ProfileSpan::nanos).reversed())
                .limit(MAX_SPANS)
                .forEach(alone::add);
        List<List<ProfileSpan>> boxes = new ArrayList<>();
        List<ProfileSpan> box = List.of();
        for (ProfileSpan span : frame.spans()) {
            if (alone.contains(span)) {
                boxes.add(List.of(span));
                box = List.of();
            } else if (!span.isContainer()) {
                if (box.isEmpty() || box.get(0).thread() != span.thread()) {
                    box = new ArrayList<>();
                    boxes.add(box);
                }
                box.add(span);
            }
        }
        return boxes;
    }

    private static PageDataBuilder span(List<ProfileSpan> box, RecordedFrame frame) {
        ProfileSpan first = box.get(0);
        boolean single = box.size() == 1;
        long spans = box.stream().mapToLong(ProfileSpan::spanCount).sum();
        return new PageDataBuilder()
                .text("kind", (single ? first.kind() : ProfileSpan.Kind.MERGED).name())
                .text("name", single ? first.name() : PlanWording.count(spans, "short span"))
                .text(
                        "plugin",
                        box.stream().allMatch(span -> span.plugin().equals(first.plugin())) ? first.plugin() : "")
                .text("class", single ? first.className() : "")
                .text("group", single ? first.group() : "")
                .number("thread", first.thread())
                .number("start", first.startNanos() - frame.startNanos())
                .number("nanos", box.get(box.size() - 1).endNanos() - first.startNanos())
                .number("calls", first.calls());
    }

    /** Joins the segments that follow each other on one thread. */
    private static List<CriticalPathSegment> byThread(List<CriticalPathSegment> path) {
        List<CriticalPathSegment> joined = new ArrayList<>();
        for (CriticalPathSegment segment : path) {
            boolean sameThread =
                    !joined.isEmpty() && joined.get(joined.size() - 1).thread() == segment.thread();
            long start = sameThread ? joined.remove(joined.size() - 1).startNanos() : segment.startNanos();
            joined.add(new CriticalPathSegment(segment.thread(), start, segment.endNanos(), null));
        }
        return joined.stream()
                .sorted(Comparator.comparingLong(CriticalPathSegment::nanos).reversed())
                .limit(MAX_PATH_SEGMENTS)
                .sorted(Comparator.comparingLong(CriticalPathSegment::startNanos))
                .toList();
    }

    private static List<CriticalPathStep> mostExpensive(Collection<CriticalPathStep> steps) {
        List<CriticalPathStep> sorted = steps.stream()
                .sorted(Comparator.comparingLong(CriticalPathStep::nanos).reversed())
                .toList();
        return PageDataBuilder.sumTail(
                sorted,
                MAX_STEPS,
                (name, rest) -> new CriticalPathStep(
                        new CriticalPathStep.Key(name, "", ""),
                        rest.stream().mapToLong(CriticalPathStep::nanos).sum(),
                        rest.stream().mapToLong(CriticalPathStep::calls).sum(),
                        false,
                        false));
    }
}
