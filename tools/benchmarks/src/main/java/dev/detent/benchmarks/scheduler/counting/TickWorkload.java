package dev.detent.benchmarks.scheduler.counting;

/** One library's way to run the functions of a {@link TickWorkloadSpec}. Its constructor fills every slot. */
public interface TickWorkload extends AutoCloseable {
    /** Puts a new function in a slot, and returns how often the old one ticked. */
    int replace(int slot);

    /** How often the function in a slot has ticked. */
    int ticks(int slot);

    /** Runs a frame that ends at a time. */
    void frame(long nowNanos, long deltaNanos);

    @Override
    default void close() {}

    /**
     * How the peers find a function's next deadline, which is 0 until it has ticked. No interval is shorter than a
     * frame, so no period is missed.
     */
    static long nextDeadline(long deadline, int interval, long now) {
        return (deadline == 0 ? now : deadline) + interval;
    }
}
