package dev.detent.insight.report;

import dev.detent.insight.profile.Frame;
import dev.detent.insight.profile.Leg;
import dev.detent.insight.profile.Span;
import java.util.LinkedHashMap;
import java.util.Map;

/** All that one piece of work added to a frame's critical path. */
record Step(Key key, long nanos, long calls, boolean onWorker) {
    /** What makes work in two frames the same. */
    record Key(String name, String plugin, String group) {}

    /** The steps of a frame, whose times add up to the frame's. */
    static Map<Key, Step> onPathOf(Frame frame) {
        Map<Key, Step> steps = new LinkedHashMap<>();
        for (Leg leg : frame.criticalPath()) {
            Step step = of(leg);
            steps.merge(step.key, step, Step::plus);
        }
        return steps;
    }

    private static Step of(Leg leg) {
        Span span = leg.span();
        if (span == null) {
            return overhead(leg.thread() == 0 ? "scheduling" : "waking a worker", leg);
        }
        return switch (span.kind()) {
            case WAIT -> overhead("waking the game thread", leg);
            case MERGED -> overhead("many short spans", leg);
            default ->
                new Step(
                        new Key(span.name(), span.plugin(), span.group()),
                        leg.nanos(),
                        span.calls(),
                        leg.thread() != 0);
        };
    }

    private static Step overhead(String name, Leg leg) {
        return new Step(new Key(name, "", ""), leg.nanos(), 0, false);
    }

    private Step plus(Step other) {
        return new Step(key, nanos + other.nanos, calls + other.calls, onWorker && other.onWorker);
    }
}
