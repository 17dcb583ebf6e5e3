package dev.detent.launcher.watchdog;

/** Decides from samples when a frame has run for long enough to be reported. For one thread. */
final class FrameStallDetector {
    private static final long SECOND = 1_000_000_000;
    private static final long FIRST_REPORT_NANOS = 10 * SECOND;

    private long frame;
    private long nanos;

    /** Doubles with each report until a frame is quick again, so that slow frames are not reported for ever. */
    private long nextReportNanos = FIRST_REPORT_NANOS;

    /**
     * Takes a sample, and tells whether to report the frame now.
     *
     * @param runningFrame 0 between frames
     * @param sleptNanos how long the sampler meant to sleep, so that time stopped in a debugger does not count
     */
    boolean add(long runningFrame, long sleptNanos) {
        if (runningFrame != frame) {
            if (frame != 0 && nanos < FIRST_REPORT_NANOS) {
                nextReportNanos = FIRST_REPORT_NANOS;
            }
            frame = runningFrame;
            nanos = 0;
            return false;
        }
        nanos += sleptNanos;
        if (frame == 0 || nanos < nextReportNanos) {
            return false;
        }
        nextReportNanos *= 2;
        return true;
    }

    long seconds() {
        return nanos / SECOND;
    }
}
