package dev.detent.benchmarks.crowd;

/** How the peers schedule a function on an interval. No interval is shorter than a frame, so no period is missed. */
final class IntervalDeadlines {
    private IntervalDeadlines() {}

    /** The deadline after a tick, where 0 is the deadline of a function that has not ticked. */
    static long next(long deadline, int interval, long now) {
        return (deadline == 0 ? now : deadline) + interval;
    }
}
