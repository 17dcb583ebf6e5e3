package dev.detent.tick.scheduler.time;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** How often something recurs: {@code amount} is nanoseconds, hertz or frames. */
public record Period(Unit unit, long amount) {
    /** What the amount counts. */
    public enum Unit {
        NANOS,
        HERTZ,
        FRAMES
    }

    /** The period that one of the three describes, or null for "every frame". */
    public static @Nullable Period of(Duration interval, int hertz, int frames) {
        if (hertz > 0) {
            return new Period(Unit.HERTZ, hertz);
        }
        if (frames > 1) {
            return new Period(Unit.FRAMES, frames);
        }
        return interval.isZero() ? null : new Period(Unit.NANOS, Nanos.of(interval));
    }

    /** Its length, in frames or rounded down to nanoseconds. */
    public long length() {
        return unit == Unit.HERTZ ? Nanos.SECOND / amount : amount;
    }
}
