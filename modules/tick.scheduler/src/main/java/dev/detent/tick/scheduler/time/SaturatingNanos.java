package dev.detent.tick.scheduler.time;

import java.time.Duration;

/** Arithmetic on non-negative times in nanoseconds, which stops at {@link Long#MAX_VALUE} instead of overflowing. */
public final class SaturatingNanos {
    public static final long SECOND = 1_000_000_000L;

    private SaturatingNanos() {}

    /** The length of a duration that is not negative. */
    public static long of(Duration duration) {
        return duration.getSeconds() >= Long.MAX_VALUE / SECOND ? Long.MAX_VALUE : duration.toNanos();
    }

    public static long plus(long time, long span) {
        long sum = time + span;
        return sum < 0 ? Long.MAX_VALUE : sum;
    }

    /** When period number {@code count} of a rate ends: {@code floor(count * 1e9 / hertz)}. */
    public static long ofPeriods(long count, long hertz) {
        return count / hertz * SECOND + count % hertz * SECOND / hertz;
    }
}
