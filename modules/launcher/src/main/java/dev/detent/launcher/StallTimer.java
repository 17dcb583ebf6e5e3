package dev.detent.launcher;

/** Decides from samples when a frame has run for long enough to be reported. For one thread. */
final class StallTimer {
    private static final long SECOND = 1_000_000_000;
    private static final long FIRST_REPORT_NANOS = 10 * SECOND;

    private long frame;
    private long nanos;

    /**
     * It doubles with each report until a frame is quick again, so that a run of slow frames is not reported for ever.
     */
    private long nextReportNanos = FIRST_REPORT_NANOS;

    /**
     * Takes a sample, and tells whether to report the frame now.
     *
     * @param runningFrame 0 between frames
     * @param sleptNanos what the sampler meant to sleep. Any more passed with the process stopped, as by a debugger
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
