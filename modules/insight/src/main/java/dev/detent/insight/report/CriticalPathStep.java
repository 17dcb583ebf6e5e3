package dev.detent.insight.report;

import dev.detent.insight.profile.CriticalPathSegment;
import dev.detent.insight.profile.ProfileSpan;
import dev.detent.insight.profile.RecordedFrame;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The total time that one piece of work, such as a batch, contributed to a frame's critical path.
 *
 * @param batched whether several tick functions were timed as one
 */
record CriticalPathStep(Key key, long nanos, long calls, boolean onWorker, boolean batched) {
    private static final String GAPS = "time between spans";
    private static final String WAKING_WORKER = "waking a worker";
    private static final String WAKING_GAME_THREAD = "waking the game thread";

    /** Identifies the same work in different frames. */
    record Key(String name, String plugin, String group) {}

    /** The steps of a frame, whose times add up to the frame's. */
    static Map<Key, CriticalPathStep> onPathOf(RecordedFrame frame) {
        Map<Key, CriticalPathStep> steps = new LinkedHashMap<>();
        for (CriticalPathSegment segment : frame.criticalPath()) {
            CriticalPathStep step = of(segment);
            steps.merge(step.key, step, CriticalPathStep::plus);
        }
        return steps;
    }

    /** A sentence that explains time spent outside any plugin's code; empty for other steps. */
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

    private static CriticalPathStep of(CriticalPathSegment segment) {
        ProfileSpan span = segment.span();
        if (span == null) {
            return overhead(segment.thread() == 0 ? GAPS : WAKING_WORKER, segment);
        }
        return switch (span.kind()) {
            case WAIT -> overhead(WAKING_GAME_THREAD, segment);
            case MERGED -> overhead("many short spans", segment);
            default ->
                new CriticalPathStep(
                        new Key(span.name(), span.plugin(), span.group()),
                        segment.nanos(),
                        span.calls(),
                        segment.thread() != 0,
                        span.calls() > 1
                                && (span.kind() == ProfileSpan.Kind.BATCH
                                        || span.kind() == ProfileSpan.Kind.INTERLEAVED));
        };
    }

    private static CriticalPathStep overhead(String name, CriticalPathSegment segment) {
        return new CriticalPathStep(new Key(name, "", ""), segment.nanos(), 0, false, false);
    }

    private CriticalPathStep plus(CriticalPathStep other) {
        return new CriticalPathStep(
                key, nanos + other.nanos, calls + other.calls, onWorker && other.onWorker, batched || other.batched);
    }
}
