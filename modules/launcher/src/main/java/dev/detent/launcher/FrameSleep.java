package dev.detent.launcher;

import java.util.concurrent.locks.LockSupport;

/**
 * Sleeps between frames as exactly as the system allows. It may return early, and the {@link Pacer} then sleeps again.
 *
 * <p>Windows wakes a parked thread only on its timer's tick, every 15.6 ms. HotSpot shortens that tick to 1 ms during
 * {@link Thread#sleep}, but only for a number of milliseconds that is no multiple of 10.
 */
final class FrameSleep {
    private static final long MILLI = 1_000_000;
    private static final boolean WINDOWS = System.getProperty("os.name", "").startsWith("Windows");

    private FrameSleep() {}

    /** An interrupt that a plugin has left set would end every sleep at once, and keep a core busy. */
    static void sleep(long nanos) {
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

    /** Rounds down, since the wake-up comes up to a tick late. */
    static long windowsMillis(long nanos) {
        long millis = Math.max(1, nanos / MILLI);
        return millis % 10 == 0 ? millis - 1 : millis;
    }
}
