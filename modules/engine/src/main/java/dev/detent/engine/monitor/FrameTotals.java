package dev.detent.engine.monitor;

/**
 * An engine's totals when its last frame ended, and the times of its recent frames.
 *
 * @param sortedRecentNanos the recent frames' times, shortest first; nobody may change them
 */
public record FrameTotals(
        long frames, long overruns, long frameNanos, long ticks, int actors, long[] sortedRecentNanos) {
    /** A percentile of the recent frames' times; 0 if there were none. */
    public long recentNanos(double percentile) {
        int rank = (int) Math.ceil(sortedRecentNanos.length * percentile / 100);
        return sortedRecentNanos.length == 0 ? 0 : sortedRecentNanos[Math.max(0, rank - 1)];
    }
}
