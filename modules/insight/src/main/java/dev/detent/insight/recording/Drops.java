package dev.detent.insight.recording;

import dev.detent.insight.profile.Dropped;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.stream.Stream;

/** Counts dropped time by its cause. */
final class Drops {
    private final Cause clamped = new Cause("clamped deltas", () -> 0);
    private final List<Cause> watched = new ArrayList<>();

    void watch(String name, LongSupplier totalNanos) {
        watched.add(new Cause(name, totalNanos));
    }

    /** Returns all that a frame dropped. */
    long endFrame(long frame, long clampedNanos) {
        long dropped = clamped.add(frame, clampedNanos);
        for (Cause cause : watched) {
            dropped += cause.add(frame, cause.takeGrowth());
        }
        return dropped;
    }

    List<Dropped> all() {
        return Stream.concat(Stream.of(clamped), watched.stream())
                .map(cause -> cause.soFar)
                .filter(dropped -> dropped.frames() > 0)
                .toList();
    }

    private static final class Cause {
        private final LongSupplier total;
        private long lastTotal;
        private Dropped soFar;

        Cause(String name, LongSupplier total) {
            this.total = total;
            lastTotal = total.getAsLong();
            soFar = new Dropped(name, 0, 0, 0);
        }

        long takeGrowth() {
            long before = lastTotal;
            lastTotal = total.getAsLong();
            return Math.max(0, lastTotal - before);
        }

        long add(long frame, long nanos) {
            if (nanos > 0) {
                long first = soFar.frames() == 0 ? frame : soFar.firstFrame();
                soFar = new Dropped(soFar.cause(), soFar.nanos() + nanos, soFar.frames() + 1, first);
            }
            return nanos;
        }
    }
}
