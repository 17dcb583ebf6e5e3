package dev.detent.insight.report;

import dev.detent.insight.profile.Frame;
import dev.detent.insight.profile.Leg;
import dev.detent.insight.profile.Span;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * All that one piece of work added to a frame's critical path.
 *
 * @param batched whether several tick functions were timed as one
 */
record Step(Key key, long nanos, long calls, boolean onWorker, boolean batched) {
    private static final String GAPS = "time between spans";
    private static final String WAKING_WORKER = "waking a worker";
    private static final String WAKING_GAME_THREAD = "waking the game thread";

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

    /** A sentence for work that is nobody's code, and whose name does not say where to look; otherwise empty. */
    String hint() {
        if (!key.plugin.isEmpty()) {
            return "";
        }
        return switch (key.name) {
            case GAPS -> " That is the scheduler's own work, or a pause for garbage collection or for another process.";
            case WAKING_WORKER, WAKING_GAME_THREAD -> " A thread is slow to wake when the cores are busy.";
            default -> "";
        };
    }

    private static Step of(Leg leg) {
        Span span = leg.span();
        if (span == null) {
            return overhead(leg.thread() == 0 ? GAPS : WAKING_WORKER, leg);
        }
        return switch (span.kind()) {
            case WAIT -> overhead(WAKING_GAME_THREAD, leg);
            case MERGED -> overhead("many short spans", leg);
            default ->
                new Step(
                        new Key(span.name(), span.plugin(), span.group()),
                        leg.nanos(),
                        span.calls(),
                        leg.thread() != 0,
                        span.calls() > 1 && (span.kind() == Span.Kind.BATCH || span.kind() == Span.Kind.INTERLEAVED));
        };
    }

    private static Step overhead(String name, Leg leg) {
        return new Step(new Key(name, "", ""), leg.nanos(), 0, false, false);
    }

    private Step plus(Step other) {
        return new Step(
                key, nanos + other.nanos, calls + other.calls, onWorker && other.onWorker, batched || other.batched);
    }
}
