package dev.detent.benchmarks.crowd;

/** The peers' interval rule. No interval here is shorter than a frame, so none needs to count missed periods. */
final class Deadlines {
    private Deadlines() {}

    /** The deadline after a tick, where 0 is the deadline of a function that has not ticked. */
    static long next(long deadline, int interval, long now) {
        return (deadline == 0 ? now : deadline) + interval;
    }
}
