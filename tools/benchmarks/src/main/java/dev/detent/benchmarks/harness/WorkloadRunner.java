package dev.detent.benchmarks.harness;

/** One implementation of a workload, Detent's or a peer's, which the benchmark runs frame by frame. */
public interface WorkloadRunner extends AutoCloseable {
    /** The seed of every random choice, so that all sides get the same ones. */
    long SEED = 20_240_229;

    /** The frame rate that all sides simulate. */
    int HERTZ = 60;

    /** Runs one frame. */
    void frame();

    /** Throws unless the frames so far did exactly the work that the workload asks for. */
    void verify();

    @Override
    default void close() {}

    /** Throws if a count is not what it should be. */
    static void check(String what, long actual, long expected) {
        if (actual != expected) {
            throw new IllegalStateException(what + ": " + actual + " instead of " + expected);
        }
    }
}
