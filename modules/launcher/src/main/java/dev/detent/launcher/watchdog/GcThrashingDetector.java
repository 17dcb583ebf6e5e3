package dev.detent.launcher.watchdog;

/**
 * Decides from samples whether the heap is thrashing. The JVM itself gives up only after dozens of full collections,
 * which take minutes in a large heap.
 *
 * <p>A high reading alone says nothing, since it may be garbage. The heap is thrashing when, for a window of time, its
 * use stays high and within a narrow band, and collections take nearly all the time. That is no proof that it is too
 * small: a game that makes one huge array in each frame reads the same. So it counts as full only if no frame ends
 * either. For one thread.
 */
final class GcThrashingDetector {
    /** The parallel collector can be stuck at 87.5%, since it leaves a survivor space empty. */
    private static final double HIGH_USE = 0.85;

    private static final double BAND = 0.05;
    private static final double SHARE_PAUSED = 0.85;
    private static final long WINDOW_NANOS = 3_000_000_000L;

    /** On a slow machine the few collections of any crowded heap would fill a window. */
    private static final int MIN_COLLECTIONS = 5;

    private static final int WINDOWS_OF_A_FULL_HEAP = 3;

    private int collections;
    private long windowNanos;
    private long pausedNanos;

    /** The longest pause is not counted, since it may be a heap dump or a debugger that stopped the process. */
    private long longestPause;

    private double lowest;
    private double highest;

    /** How many windows in a row were spent thrashing since a frame last ended. */
    private int thrashingWindows;

    /**
     * Takes a sample.
     *
     * @param use the share of the largest heap that is in use
     * @param nanos the time since the last sample
     * @param lateNanos how much longer that was than the sampler meant to sleep
     * @param collected whether the whole heap was collected meanwhile; if not, something else made the sampler late
     */
    void add(double use, long nanos, long lateNanos, boolean collected) {
        lowest = Math.min(lowest, use);
        highest = Math.max(highest, use);
        if (collections == 0 || use < HIGH_USE || highest - lowest > BAND) {
            thrashingWindows = 0;
            startWindow(use, collected);
            return;
        }
        windowNanos += nanos;
        if (collected) {
            collections++;
            pausedNanos += lateNanos;
            longestPause = Math.max(longestPause, lateNanos);
        }
        long counted = windowNanos - longestPause;
        if (counted < WINDOW_NANOS) {
            return;
        }
        if (pausedNanos - longestPause < SHARE_PAUSED * counted) {
            thrashingWindows = 0;
            startWindow(use, collected);
        } else if (collected && collections >= MIN_COLLECTIONS) {
            thrashingWindows++;
            startWindow(use, true);
        }
    }

    /** Notes that the game has made progress since the last sample. */
    void frameEnded() {
        thrashingWindows = 0;
    }

    /** Whether the last window was spent thrashing, and no frame has ended since. */
    boolean isThrashing() {
        return thrashingWindows > 0;
    }

    /** Whether one frame has spent several windows thrashing. */
    boolean isFull() {
        return thrashingWindows >= WINDOWS_OF_A_FULL_HEAP;
    }

    /** Whether the last collection left the heap nearly full, so that samples must come quickly to time the pauses. */
    boolean isSuspect() {
        return collections > 0;
    }

    private void startWindow(double use, boolean collected) {
        collections = collected && use >= HIGH_USE ? 1 : 0;
        windowNanos = 0;
        pausedNanos = 0;
        longestPause = 0;
        lowest = use;
        highest = use;
    }
}
