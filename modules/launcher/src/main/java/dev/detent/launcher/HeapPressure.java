package dev.detent.launcher;

/**
 * Decides from samples whether the heap is as good as full. The JVM itself gives up only after dozens of full
 * collections, which take minutes in a large heap.
 *
 * <p>A high reading alone says nothing, since it may be garbage. The heap is full when its use stays high and within a
 * narrow band, so that collections free almost nothing, and they take nearly all the time. For one thread.
 */
final class HeapPressure {
    /** The parallel collector can be stuck at 87.5%, since it leaves a survivor space empty. */
    private static final double HIGH_USE = 0.85;

    private static final double BAND = 0.05;
    private static final double SHARE_PAUSED = 0.85;
    private static final long WINDOW_NANOS = 3_000_000_000L;
    private static final int LEAST_COLLECTIONS = 3;

    private int collections;
    private long windowNanos;
    private long pausedNanos;
    private double lowest;
    private double highest;

    /**
     * Takes a sample, and tells whether the heap is full.
     *
     * @param use the share of the largest heap that is in use
     * @param nanos the time since the last sample
     * @param lateNanos how much of that the sampler did not mean to sleep
     * @param collected whether the whole heap was collected meanwhile; if not, something else made the sampler late
     */
    boolean add(double use, long nanos, long lateNanos, boolean collected) {
        lowest = Math.min(lowest, use);
        highest = Math.max(highest, use);
        if (collections == 0 || use < HIGH_USE || highest - lowest > BAND) {
            startWindow(use, collected);
            return false;
        }
        windowNanos += nanos;
        if (collected) {
            collections++;
            pausedNanos += lateNanos;
        }
        if (windowNanos < WINDOW_NANOS) {
            return false;
        }
        if (pausedNanos < SHARE_PAUSED * windowNanos) {
            startWindow(use, collected);
        }
        return collections >= LEAST_COLLECTIONS;
    }

    /** Whether the last collection left the heap nearly full, so that samples must come quickly to time the pauses. */
    boolean isSuspect() {
        return collections > 0;
    }

    private void startWindow(double use, boolean collected) {
        collections = collected && use >= HIGH_USE ? 1 : 0;
        windowNanos = 0;
        pausedNanos = 0;
        lowest = use;
        highest = use;
    }
}
