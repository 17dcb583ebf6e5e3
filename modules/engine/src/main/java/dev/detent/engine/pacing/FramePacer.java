package dev.detent.engine.pacing;

import java.util.concurrent.locks.LockSupport;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;

/**
 * Sleeps until each frame is due. Deadlines count from one start, so that a late wake-up shortens the next sleep and
 * nothing drifts.
 */
public final class FramePacer {
    private static final long SECOND = 1_000_000_000;
    private static final long MILLI = 1_000_000;
    private static final boolean WINDOWS = System.getProperty("os.name", "").startsWith("Windows");

    private final int hertz;
    private final long maxLag;
    private final LongSupplier clock;
    private final LongConsumer sleep;
    private long start;
    private long frames;

    /**
     * Starts the first frame now.
     *
     * @param maxLag when the run is further behind than this, the lost time is dropped and not caught up
     * @param clock a monotonic clock, in nanoseconds
     * @param sleep may return early or late
     */
    FramePacer(int hertz, long maxLag, LongSupplier clock, LongConsumer sleep) {
        this.hertz = hertz;
        this.maxLag = maxLag;
        this.clock = clock;
        this.sleep = sleep;
        start = clock.getAsLong();
    }

    /** Paces by the system's clock; see the constructor. */
    public static FramePacer of(int hertz, long maxLag) {
        return new FramePacer(hertz, maxLag, System::nanoTime, FramePacer::sleep);
    }

    /** Returns when the next frame is due, and tells whether it was not overdue already. */
    public boolean awaitNextFrame() {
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

    /** Sleeps as exactly as the system allows, and may return early. */
    static void sleep(long nanos) {
        // An interrupt that a plugin has left set would end every sleep at once, and keep a core busy.
        boolean interrupted = Thread.interrupted();
        try {
            if (WINDOWS) {
                Thread.sleep(windowsMillis(nanos));
            } else {
                LockSupport.parkNanos(nanos);
            }
        } catch (InterruptedException e) {
            interrupted = true;
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    /**
     * Windows wakes a parked thread only on its timer's tick, every 15.6 ms. HotSpot shortens that tick to 1 ms during
     * {@link Thread#sleep}, but only for a number of milliseconds that is not a multiple of 10. This rounds down, since
     * the wake-up comes up to a tick late.
     */
    static long windowsMillis(long nanos) {
        long millis = Math.max(1, nanos / MILLI);
        return millis % 10 == 0 ? millis - 1 : millis;
    }
}
