package dev.detent.render.statistics;

import java.util.Arrays;

/** The latest sixty lengths of time of one kind. */
final class RecentDurations {
    private static final double NANOS_PER_MILLI = 1e6;

    private final long[] nanos = new long[60];
    private long count;

    void add(long duration) {
        nanos[(int) (count++ % nanos.length)] = duration;
    }

    double meanMillis() {
        return count == 0 ? 0 : Arrays.stream(nanos).sum() / NANOS_PER_MILLI / Math.min(count, nanos.length);
    }

    double worstMillis() {
        return Arrays.stream(nanos).max().orElse(0) / NANOS_PER_MILLI;
    }
}
