package dev.detent.insight.recording;

import dev.detent.insight.profile.DroppedTime;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.stream.Stream;

/** Adds up, for each cause, the real time that was not simulated. */
final class DroppedTimeCounter {
    private final CauseCounter clamped = new CauseCounter("clamped deltas", () -> 0);
    private final List<CauseCounter> watched = new ArrayList<>();

    void watch(String name, LongSupplier totalNanos) {
        watched.add(new CauseCounter(name, totalNanos));
    }

    /** Returns the time that the frame dropped, from all causes. */
    long endFrame(long frame, long clampedNanos) {
        long dropped = clamped.add(frame, clampedNanos);
        for (CauseCounter cause : watched) {
            dropped += cause.add(frame, cause.takeGrowth());
        }
        return dropped;
    }

    List<DroppedTime> all() {
        return Stream.concat(Stream.of(clamped), watched.stream())
                .map(cause -> cause.soFar)
                .filter(dropped -> dropped.frames() > 0)
                .toList();
    }

    private static final class CauseCounter {
        private final LongSupplier total;
        private long lastTotal;
        private DroppedTime soFar;

        CauseCounter(String name, LongSupplier total) {
            this.total = total;
            lastTotal = total.getAsLong();
            soFar = new DroppedTime(name, 0, 0, 0);
        }

        long takeGrowth() {
            long before = lastTotal;
            lastTotal = total.getAsLong();
            return Math.max(0, lastTotal - before);
        }

        long add(long frame, long nanos) {
            if (nanos > 0) {
                long first = soFar.frames() == 0 ? frame : soFar.firstFrame();
                soFar = new DroppedTime(soFar.cause(), soFar.nanos() + nanos, soFar.frames() + 1, first);
            }
            return nanos;
        }
    }
}
