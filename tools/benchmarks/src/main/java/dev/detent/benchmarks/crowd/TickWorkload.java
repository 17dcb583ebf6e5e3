package dev.detent.benchmarks.crowd;

/** One library's way to run a crowd. Its constructor fills every slot. */
public interface TickWorkload extends AutoCloseable {
    /** Puts a new function in a slot, and returns how often the old one ticked. */
    int replace(int slot);

    /** How often the function in a slot has ticked. */
    int ticks(int slot);

    /** Runs a frame that ends at a time. */
    void frame(long nowNanos, long deltaNanos);

    @Override
    default void close() {}
}
