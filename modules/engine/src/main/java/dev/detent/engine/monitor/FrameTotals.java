package dev.detent.engine.monitor;

import java.util.Arrays;

/** What an engine had done when its last frame ended. Immutable. */
public final class FrameTotals {
    private final Counts counts;
    private final long[] recent;

    /** Takes the array. */
    FrameTotals(Counts counts, long[] recent) {
        this.counts = counts;
        this.recent = recent;
        Arrays.sort(recent);
    }

    /** The totals. */
    public Counts counts() {
        return counts;
    }

    /** The least time that so many percent of the recent frames did not exceed; 0 if there were none. */
    public long recentNanos(double percent) {
        int rank = (int) Math.ceil(recent.length * percent / 100);
        return recent.length == 0 ? 0 : recent[Math.max(0, rank - 1)];
    }

    /** Totals since the engine was built, and the actors that are alive. */
    public record Counts(long frames, long overruns, long frameNanos, long ticks, int actors) {}
}
