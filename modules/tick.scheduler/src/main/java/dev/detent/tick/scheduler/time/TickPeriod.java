package dev.detent.tick.scheduler.time;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** How often a function or timer repeats: {@code amount} is in nanoseconds, hertz or frames. */
public record TickPeriod(Unit unit, long amount) {
    /** What the amount counts. */
    public enum Unit {
        NANOS,
        HERTZ,
        FRAMES
    }

    /** The period given by whichever argument is not zero, or null for "every frame". */
    public static @Nullable TickPeriod of(Duration interval, int hertz, int frames) {
        if (hertz > 0) {
            return new TickPeriod(Unit.HERTZ, hertz);
        }
        if (frames > 1) {
            return new TickPeriod(Unit.FRAMES, frames);
        }
        return interval.isZero() ? null : new TickPeriod(Unit.NANOS, SaturatingNanos.of(interval));
    }

    /** Its length, in frames or rounded down to nanoseconds. */
    public long length() {
        return unit == Unit.HERTZ ? SaturatingNanos.SECOND / amount : amount;
    }
}
