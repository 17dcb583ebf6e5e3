package dev.detent.engine.saves;

import java.time.Duration;

/** How far back a game's history reaches, and how far apart its snapshots are, in nanoseconds. */
record HistorySettings(long length, long spacing) {
    static final HistorySettings NONE = new HistorySettings(0, 0);

    private static final Duration MAX_LENGTH = Duration.ofHours(1);
    private static final int MAX_SNAPSHOTS = 4096;

    static HistorySettings of(Duration length, Duration spacing) {
        if (length.isNegative() || length.compareTo(MAX_LENGTH) > 0) {
            throw new IllegalArgumentException("A history's length must be from 0 to an hour, but is " + length + ".");
        }
        if (spacing.isNegative() || spacing.compareTo(MAX_LENGTH) > 0) {
            throw new IllegalArgumentException(
                    "A history's spacing must be from 0 to an hour, but is " + spacing + ".");
        }
        return length.isZero()
                ? NONE
                : new HistorySettings(length.toNanos(), Math.max(spacing.toNanos(), length.toNanos() / MAX_SNAPSHOTS));
    }
}
