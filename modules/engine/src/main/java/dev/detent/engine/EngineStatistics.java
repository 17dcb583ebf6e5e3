package dev.detent.engine;

import dev.detent.engine.monitor.FrameTotals;

/** An engine's frame times and counts, as they were when its last frame ended. Immutable, and safe on any thread. */
public final class EngineStatistics {
    private final FrameTotals totals;

    EngineStatistics(FrameTotals totals) {
        this.totals = totals;
    }

    /** How many frames have ended. */
    public long frames() {
        return totals.frames();
    }

    /** How many frames took longer than their delta, which is the time that they simulated. */
    public long overruns() {
        return totals.overruns();
    }

    /** How many times a tick function has been called. */
    public long ticks() {
        return totals.ticks();
    }

    /** How many actors were alive after the last frame. */
    public int actors() {
        return totals.actors();
    }

    /** The time spent in all frames, without the waits between them. */
    public long totalFrameNanos() {
        return totals.frameNanos();
    }

    /**
     * A percentile of the times of the last 4,096 frames; 0 before the first.
     *
     * @param percentile from 0 to 100: 50 gives the median, and 100 the longest
     */
    public long recentFrameNanos(double percentile) {
        if (!(percentile >= 0 && percentile <= 100)) {
            throw new IllegalArgumentException("A percentile is from 0 to 100, but got " + percentile + ".");
        }
        return totals.recentNanos(percentile);
    }
}
