package dev.detent.tick.scheduler.timer;

import dev.detent.tick.TimerContext;
import dev.detent.tick.TimerFunction;
import dev.detent.tick.TimerHandle;
import dev.detent.tick.TimerSpec;
import dev.detent.tick.scheduler.probe.Names;
import dev.detent.tick.scheduler.time.Clock;
import dev.detent.tick.scheduler.time.Nanos;
import dev.detent.tick.scheduler.time.Period;
import dev.detent.tick.scheduler.time.Recurrence;
import org.jspecify.annotations.Nullable;

/** One started timer, which is also its handle and the context of its calls. */
final class Timer implements TimerHandle, TimerContext {
    final TimerSpec spec;
    final Clock clock;
    final @Nullable Recurrence recurrence;

    /** Null once it has stopped, so that a cancelled timer left in a queue keeps no class alive. */
    @Nullable
    TimerFunction function;

    long deadline;
    long serial;
    long firstFrame;
    boolean queued;

    private final TimerQueue queue;
    private final String name;
    private long frame;
    private int callsInFrame;
    private long missed;

    Timer(TimerQueue queue, TimerSpec spec, TimerFunction function, Clock clock) {
        this.queue = queue;
        this.spec = spec;
        this.function = function;
        this.clock = clock;
        name = spec.name().isEmpty() ? Names.of(function) : spec.name();
        Period period = spec.isLooping() ? Period.of(spec.duration(), spec.hertz(), 0) : null;
        if (period == null) {
            recurrence = null;
            deadline = Nanos.plus(clock.now(), Nanos.of(spec.duration()));
        } else {
            recurrence = new Recurrence().start(period, clock.now());
            recurrence.step();
            deadline = recurrence.deadline();
        }
    }

    /** Books a call that is due in a frame. A one-shot timer has then stopped; a looping one has its next deadline. */
    void book(long thisFrame) {
        callsInFrame = frame == thisFrame ? callsInFrame + 1 : 1;
        frame = thisFrame;
        missed = 0;
        if (recurrence == null) {
            function = null;
            return;
        }
        if (callsInFrame < spec.maxCallsPerFrame()) {
            recurrence.step();
        } else {
            missed = recurrence.pass(clock.now());
        }
        deadline = recurrence.deadline();
    }

    @Override
    public void cancel() {
        queue.cancel(this);
    }

    @Override
    public boolean isActive() {
        queue.gate().requireGameThread("Asking about a timer");
        return function != null;
    }

    @Override
    public long remainingNanos() {
        return isActive() ? Math.max(0, deadline - clock.now()) : 0;
    }

    @Override
    public long frame() {
        return frame;
    }

    @Override
    public long missedPeriods() {
        return missed;
    }

    @Override
    public TimerHandle self() {
        return this;
    }

    @Override
    public String toString() {
        return name;
    }
}
