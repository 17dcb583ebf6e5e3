package dev.detent.testkit;

import dev.detent.tick.TimerContext;
import dev.detent.tick.TimerHandle;

/**
 * A {@link TimerContext} for calling a timer function by hand. It is also the timer's handle. For one thread at a time.
 */
public final class FakeTimer implements TimerContext, TimerHandle {
    private long frame = 1;
    private long missedPeriods;
    private boolean active = true;

    /** An active timer that is due in frame 1. */
    public FakeTimer() {}

    /** Sets the frame's number. */
    public FakeTimer inFrame(long number) {
        frame = number;
        return this;
    }

    /** Sets the missed periods. */
    public FakeTimer missed(long periods) {
        missedPeriods = periods;
        return this;
    }

    @Override
    public long frame() {
        return frame;
    }

    @Override
    public long missedPeriods() {
        return missedPeriods;
    }

    @Override
    public TimerHandle self() {
        return this;
    }

    @Override
    public void cancel() {
        active = false;
    }

    @Override
    public boolean isActive() {
        return active;
    }

    @Override
    public long remainingNanos() {
        return 0;
    }
}
