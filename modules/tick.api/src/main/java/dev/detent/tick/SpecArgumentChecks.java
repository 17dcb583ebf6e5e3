package dev.detent.tick;

import java.time.Duration;

/** Argument checks that the specs share. */
final class SpecArgumentChecks {
    private static final int MAX_HERTZ = 1_000_000_000;

    private SpecArgumentChecks() {}

    static void notNegative(Duration duration, String what) {
        if (duration.isNegative()) {
            throw new IllegalArgumentException(what + " cannot be negative, but is " + duration + ".");
        }
    }

    static int positive(int value, String what) {
        if (value < 1) {
            throw new IllegalArgumentException(what + " must be at least 1, but is " + value + ".");
        }
        return value;
    }

    static int rate(int hertz) {
        if (hertz > MAX_HERTZ) {
            throw new IllegalArgumentException("A rate can be at most " + MAX_HERTZ + " Hz, but is " + hertz + ".");
        }
        return positive(hertz, "A rate");
    }
}
