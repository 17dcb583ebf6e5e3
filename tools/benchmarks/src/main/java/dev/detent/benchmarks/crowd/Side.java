package dev.detent.benchmarks.crowd;

/** One library's way to run a crowd. Its constructor fills every seat. */
public interface Side extends AutoCloseable {
    /** Puts a new function in a seat, and returns how often the old one ticked. */
    int replace(int seat);

    /** How often the function in a seat has ticked. */
    int ticks(int seat);

    /** Runs a frame that ends at a time. */
    void frame(long nowNanos, long deltaNanos);

    @Override
    default void close() {}
}
