package dev.detent.tick.scheduler.run;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.TickClock;
import dev.detent.tick.TickSpan;
import dev.detent.tick.TimerFunction;
import dev.detent.tick.TimerHandle;
import dev.detent.tick.TimerSpec;
import dev.detent.tick.Timers;
import dev.detent.tick.api.host.CallerCheck;
import dev.detent.tick.api.loader.ContextLoader;
import dev.detent.tick.api.state.Rewound;
import dev.detent.tick.api.state.SchedulerOwned;
import dev.detent.tick.api.state.StateVisitor;
import dev.detent.tick.scheduler.call.GameThreadGuard;
import dev.detent.tick.scheduler.host.CurrentFrame;
import dev.detent.tick.scheduler.probe.ProfilerProbe;
import dev.detent.tick.scheduler.time.FrameClocks;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The timers of one scheduler (rule W1), in a heap for each clock. Cancelled timers are removed only when they make up
 * half of all.
 */
@Rewound
public final class TimerQueue implements Timers, SchedulerOwned {
    private static final Comparator<ScheduledTimer> BY_DEADLINE = (one, other) -> {
        // Deadlines on different clocks compare by how long ago they came.
        int order = Long.compare(one.deadline - one.clock.now(), other.deadline - other.clock.now());
        return order != 0 ? order : Long.compare(one.serial, other.serial);
    };

    private final FrameClocks clocks;
    private final GameThreadGuard guard;
    private final CurrentFrame frame;
    private final List<PriorityQueue<ScheduledTimer>> heaps = new ArrayList<>();

    /** Timers that must not fire in this frame, though they may be due. */
    private final List<ScheduledTimer> heldBack = new ArrayList<>();

    long serials;
    private int cancelled;
    private int queued;
    private boolean firing;
    private boolean closed;

    public TimerQueue(FrameClocks clocks, GameThreadGuard guard, CurrentFrame frame) {
        this.clocks = clocks;
        this.guard = guard;
        this.frame = frame;
        for (int i = 0; i < TickClock.values().length; i++) {
            heaps.add(new PriorityQueue<>(BY_DEADLINE));
        }
    }

    @Override
    public TimerHandle start(TimerSpec spec, TimerFunction function) {
        ScheduledTimer timer =
                new ScheduledTimer(this, spec, requireNonNull(function, "function"), clocks.get(spec.clock()));

        guard.applyOrDefer(() -> {
            if (closed) {
                throw new IllegalStateException("The scheduler is closed.");
            }
            timer.serial = serials++;
            // A timer that a timer starts waits for the next frame, or a chain of them would never end.
            timer.firstFrame = clocks.frame() + (firing || spec.isNextFrame() ? 1 : 0);
            enqueue(timer);
        });
        return timer;
    }

    void fireDue() {
        firing = true;
        for (ScheduledTimer timer = takeDue(); timer != null; timer = takeDue()) {
            if (timer.function == null) {
                cancelled--;
            } else if (timer.firstFrame > clocks.frame()) {
                heldBack.add(timer);
            } else {
                fire(timer, timer.function);
            }
        }
        firing = false;
        for (int i = 0; i < heldBack.size(); i++) {
            enqueue(heldBack.get(i));
        }
        heldBack.clear();
    }

    public void releaseOwner(String owner) {
        all().stream().filter(timer -> timer.spec.owner().equals(owner)).forEach(this::cancel);
    }

    /** Cancels all timers, and takes no more. */
    public void close() {
        closed = true;
        all().forEach(this::cancel);
    }

    /** Has every handle count as finished. A restore follows, which brings back those that its snapshot has. */
    public void retireHandles() {
        for (PriorityQueue<ScheduledTimer> heap : heaps) {
            for (ScheduledTimer timer : heap) {
                timer.function = null;
                timer.queued = false;
            }
        }
    }

    public void visitState(StateVisitor visitor) {
        visitor.enter("timers");
        visitor.order("started", serials);
        for (PriorityQueue<ScheduledTimer> heap : heaps) {
            for (ScheduledTimer timer : heap) {
                timer.visitState(visitor);
            }
        }
        for (ScheduledTimer timer : heldBack) {
            timer.visitState(visitor);
        }
        visitor.leave();
    }

    /** Stops all timers, and leaves none in a heap, so that a load can start any of them again. */
    void clear() {
        retireHandles();
        heaps.forEach(PriorityQueue::clear);
        queued = 0;
        cancelled = 0;
    }

    GameThreadGuard guard() {
        return guard;
    }

    void cancel(ScheduledTimer timer) {
        guard.applyOrDefer(() -> {
            cancelled += timer.queued && timer.function != null ? 1 : 0;
            timer.function = null;
            if (2 * cancelled > queued) {
                heaps.forEach(heap -> heap.removeIf(other -> other.function == null));
                queued -= cancelled;
                cancelled = 0;
            }
        });
    }

    List<ScheduledTimer> all() {
        return Stream.concat(heaps.stream().flatMap(PriorityQueue::stream), heldBack.stream())
                .toList();
    }

    private void fire(ScheduledTimer timer, TimerFunction function) {
        timer.recordCall(clocks.frame());
        // A deadline that has saturated can move no further, and would fire for ever.
        if (timer.deadline != Long.MAX_VALUE || timer.clock.now() != Long.MAX_VALUE) {
            enqueue(timer);
        }
        guard.setCaller(timer);
        ProfilerProbe probe = frame.probe();
        long start = probe.now();
        ClassLoader previous = ContextLoader.enter(function);
        try {
            function.fire(timer);
        } catch (Throwable failure) {
            if (frame.addFailure(timer.toString(), timer.spec.owner(), failure)) {
                cancel(timer);
            }
        } finally {
            ContextLoader.leave(previous);
        }
        probe.called(TickSpan.Kind.TIMER, timer.toString(), timer.spec.owner(), function, start);
        guard.setCaller(null);
    }

    void enqueue(ScheduledTimer timer) {
        if (timer.function != null) {
            heaps.get(timer.spec.clock().ordinal()).add(timer);
            timer.queued = true;
            queued++;
        }
    }

    private @Nullable ScheduledTimer takeDue() {
        ScheduledTimer first = null;
        for (int i = 0; i < heaps.size(); i++) {
            ScheduledTimer head = heaps.get(i).peek();
            boolean due = head != null && head.deadline <= head.clock.now() && clocks.runs(head.clock, false);
            if (due && (first == null || BY_DEADLINE.compare(head, first) < 0)) {
                first = head;
            }
        }
        if (first != null) {
            heaps.get(first.spec.clock().ordinal()).remove();
            first.queued = false;
            queued--;
        }
        return first;
    }

    @Override
    public boolean isStateOf(CallerCheck scheduler) {
        return guard == scheduler;
    }
}
