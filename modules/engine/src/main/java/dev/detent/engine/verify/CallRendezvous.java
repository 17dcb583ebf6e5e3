package dev.detent.engine.verify;

import dev.detent.tick.TickContext;
import dev.detent.tick.TickControl;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Makes any-thread calls start in pairs, at the same instant. Two short functions would otherwise hardly ever overlap,
 * since a worker takes longer to wake than they take to run. A call waits briefly for a call on another thread, and the
 * later one sets the time at which both go on. Safe on any thread.
 */
final class CallRendezvous implements Consumer<TickContext> {
    /** Long enough to wake a parked worker. */
    private static final long MAX_WAIT_NANOS = 250_000;

    private static final long WAITS_PER_FRAME_NANOS = 2_000_000;

    /** Long enough for the waiting thread to hear of the time. */
    private static final long START_DELAY_NANOS = 1_000;

    private final LongSupplier nanoTime;
    private final AtomicReference<@Nullable Meeting> waiting = new AtomicReference<>();
    private final AtomicLong nanosLeft = new AtomicLong();

    private volatile @Nullable TickControl control;

    private static final class Meeting {
        private long start;
        private volatile boolean met;
    }

    CallRendezvous(LongSupplier nanoTime) {
        this.nanoTime = nanoTime;
    }

    /** Call it before each frame of the engine that it observes. */
    void startFrame(TickControl observed) {
        control = observed;
        nanosLeft.set(WAITS_PER_FRAME_NANOS);
    }

    @Override
    public void accept(TickContext tick) {
        TickControl observed = control;
        if (observed == null || observed.isGameThread() || nanosLeft.get() <= 0) {
            return;
        }
        long arrival = nanoTime.getAsLong();
        Meeting own = new Meeting();
        Meeting other = waiting.getAndUpdate(present -> present == null ? own : null);
        Meeting meeting = other == null ? own : other;
        if (other != null) {
            other.start = nanoTime.getAsLong() + START_DELAY_NANOS;
            other.met = true;
        }
        while (!meeting.met && nanoTime.getAsLong() - arrival < MAX_WAIT_NANOS) {
            Thread.onSpinWait();
        }
        waiting.compareAndSet(own, null);
        nanosLeft.addAndGet(arrival - nanoTime.getAsLong() - START_DELAY_NANOS);
        while (meeting.met && nanoTime.getAsLong() - meeting.start < 0) {
            Thread.onSpinWait();
        }
    }
}
