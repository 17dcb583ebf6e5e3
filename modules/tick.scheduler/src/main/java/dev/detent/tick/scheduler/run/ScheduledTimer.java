package dev.detent.tick.scheduler.run;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.TimerContext;
import dev.detent.tick.TimerFunction;
import dev.detent.tick.TimerHandle;
import dev.detent.tick.TimerSpec;
import dev.detent.tick.api.host.CallerCheck;
import dev.detent.tick.api.state.Rewound;
import dev.detent.tick.api.state.SchedulerOwned;
import dev.detent.tick.api.state.StateReference;
import dev.detent.tick.api.state.StateVisitor;
import dev.detent.tick.scheduler.probe.ClassDisplayNames;
import dev.detent.tick.scheduler.time.FrameClock;
import dev.detent.tick.scheduler.time.RecurringDeadline;
import dev.detent.tick.scheduler.time.SaturatingNanos;
import dev.detent.tick.scheduler.time.TickPeriod;
import org.jspecify.annotations.Nullable;

/** One started timer, which is also its handle and the context of its calls. */
@Rewound
final class ScheduledTimer implements TimerHandle, TimerContext, StateReference, SchedulerOwned {
    final TimerSpec spec;
    final FrameClock clock;
    final @Nullable RecurringDeadline recurrence;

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

    ScheduledTimer(TimerQueue queue, TimerSpec spec, TimerFunction function, FrameClock clock) {
        this.queue = queue;
        this.spec = spec;
        this.function = function;
        this.clock = clock;
        name = spec.name().isEmpty() ? ClassDisplayNames.shortName(function) : spec.name();
        recurrence = spec.isLooping() ? new RecurringDeadline() : null;
        restart();
    }

    /** Gives it its first deadline, counted from now. */
    void restart() {
        frame = 0;
        if (recurrence == null) {
            deadline = SaturatingNanos.plus(clock.now(), SaturatingNanos.of(spec.duration()));
        } else {
            recurrence
                    .start(requireNonNull(TickPeriod.of(spec.duration(), spec.hertz(), 0)), clock.now())
                    .step();
            deadline = recurrence.deadline();
        }
    }

    /**
     * Records a call that is due in a frame. That stops a one-shot timer, and gives a looping one its next deadline.
     */
    void recordCall(long thisFrame) {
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
            missed = recurrence.advancePast(clock.now());
        }
        deadline = recurrence.deadline();
    }

    /** Lists an active timer in a scope of its own. */
    void visitState(StateVisitor visitor) {
        if (function == null) {
            return;
        }
        visitor.enter(name);
        visitor.order("serial", serial);
        visitor.text("clock", spec.clock().name());
        visitor.number("deadline", deadline);
        visitor.number("firstFrame", firstFrame);
        if (recurrence != null) {
            visitor.number("stride", recurrence.stride());
            visitor.number("maxCallsPerFrame", spec.maxCallsPerFrame());
        }
        visitor.fields(function);
        visitor.leave();
    }

    @Override
    public String stateName() {
        return name;
    }

    @Override
    public void cancel() {
        queue.cancel(this);
    }

    @Override
    public boolean isActive() {
        queue.guard().requireGameThread("Asking about a timer");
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

    @Override
    public boolean isStateOf(CallerCheck scheduler) {
        return queue.isStateOf(scheduler);
    }
}
