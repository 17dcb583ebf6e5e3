package dev.detent.insight.profile;

import java.util.Arrays;

/** Counts durations in a fixed size, however long the run. Its percentiles are right to within 1%. For one thread. */
public final class Histogram {
    private static final int PRECISION_BITS = 7;

    private final long[] counts = new long[(Long.SIZE - PRECISION_BITS) << PRECISION_BITS];
    private long count;
    private long totalNanos;
    private long maxNanos;

    public void add(long nanos) {
        counts[bucketOf(nanos)]++;
        count++;
        totalNanos += nanos;
        maxNanos = Math.max(maxNanos, nanos);
    }

    public long count() {
        return count;
    }

    public long totalNanos() {
        return totalNanos;
    }

    /** The longest, exactly. */
    public long maxNanos() {
        return maxNanos;
    }

    /** The shortest duration that the given percentage of durations did not exceed; 0 if there are none. */
    public long percentile(double percent) {
        long rank = (long) Math.ceil(count * percent / 100);
        int bucket = 0;
        for (long seen = counts[0]; seen < rank; seen += counts[bucket]) {
            bucket++;
        }
        int shift = Math.max(0, (bucket >> PRECISION_BITS) - 1);
        return (long) (bucket - (shift << PRECISION_BITS)) << shift;
    }

    /** How many durations were longer than {@code nanos}, to the precision of the percentiles. */
    public long countOver(long nanos) {
        return Arrays.stream(counts, bucketOf(nanos) + 1, counts.length).sum();
    }

    /** A copy that later calls to {@link #add} do not change. */
    public Histogram copy() {
        Histogram copy = new Histogram();
        System.arraycopy(counts, 0, copy.counts, 0, counts.length);
        copy.count = count;
        copy.totalNanos = totalNanos;
        copy.maxNanos = maxNanos;
        return copy;
    }

    private static int bucketOf(long nanos) {
        int shift = Math.max(0, Long.SIZE - Long.numberOfLeadingZeros(nanos) - PRECISION_BITS - 1);
        return (shift << PRECISION_BITS) + (int) (nanos >>> shift);
    }
}
