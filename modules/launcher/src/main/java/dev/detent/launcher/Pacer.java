package dev.detent.launcher;

import java.util.function.LongConsumer;
import java.util.function.LongSupplier;

/**
 * Sleeps until each frame is due. Deadlines count from one start, so that a late wake-up shortens the next sleep and
 * nothing drifts.
 */
final class Pacer {
    private static final long SECOND = 1_000_000_000;

    private final int hertz;
    private final long maxLag;
    private final LongSupplier clock;
    private final LongConsumer sleep;
    private long start;
    private long frames;

    /**
     * Starts the first frame now.
     *
     * @param maxLag further behind than this, it gives up the lost time instead of racing to make it up
     * @param clock a monotonic clock, in nanoseconds
     * @param sleep may return early or late
     */
    Pacer(int hertz, long maxLag, LongSupplier clock, LongConsumer sleep) {
        this.hertz = hertz;
        this.maxLag = maxLag;
        this.clock = clock;
        this.sleep = sleep;
        start = clock.getAsLong();
    }

    /** Returns when the next frame is due, and tells whether it was not overdue already. */
    boolean awaitNextFrame() {
        frames++;
        long due = start + frames / hertz * SECOND + frames % hertz * SECOND / hertz;
        long spare = due - clock.getAsLong();
        if (-spare > maxLag) {
            start -= spare;
        }
        for (long wait = spare; wait > 0; wait = due - clock.getAsLong()) {
            sleep.accept(wait);
        }
        return spare >= 0;
    }
}
