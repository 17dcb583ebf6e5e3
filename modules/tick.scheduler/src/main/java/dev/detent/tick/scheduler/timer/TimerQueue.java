package dev.detent.tick.scheduler.timer;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.TickClock;
import dev.detent.tick.TickSpan;
import dev.detent.tick.TimerFunction;
import dev.detent.tick.TimerHandle;
import dev.detent.tick.TimerSpec;
import dev.detent.tick.Timers;
import dev.detent.tick.api.loader.ContextLoader;
import dev.detent.tick.scheduler.call.ThreadGate;
import dev.detent.tick.scheduler.host.CurrentFrame;
import dev.detent.tick.scheduler.probe.Probe;
import dev.detent.tick.scheduler.time.Clocks;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The timers of one scheduler (W1): a heap for each clock. Cancelled timers stay in it until they make up half. */
public final class TimerQueue implements Timers {
    private static final Comparator<Timer> BY_DEADLINE = (one, other) -> {
        // Deadlines on different clocks compare by how long ago they came.
        int order = Long.compare(one.deadline - one.clock.now(), other.deadline - other.clock.now());
        return order != 0 ? order : Long.compare(one.serial, other.serial);
    };

    private final Clocks clocks;
    private final ThreadGate gate;
    private final CurrentFrame frame;
    private final List<PriorityQueue<Timer>> heaps = new ArrayList<>();

    /** Timers that must not fire in this frame, though they may be due. */
    private final List<Timer> heldBack = new ArrayList<>();

    private long serials;
    private int cancelled;
    private int queued;
    private boolean firing;
    private boolean closed;

    /** An empty queue. */
    public TimerQueue(Clocks clocks, ThreadGate gate, CurrentFrame frame) {
        this.clocks = clocks;
        this.gate = gate;
        this.frame = frame;
        for (int i = 0; i < TickClock.values().length; i++) {
            heaps.add(new PriorityQueue<>(BY_DEADLINE));
        }
    }

    @Override
    public TimerHandle start(TimerSpec spec, TimerFunction function) {
        Timer timer = new Timer(this, spec, requireNonNull(function, "function"), clocks.get(spec.clock()));

        gate.change(() -> {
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

    /** Makes the calls that are due in this frame. */
    public void fireDue() {
        firing = true;
        for (Timer timer = takeDue(); timer != null; timer = takeDue()) {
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

    /** Cancels the timers of an owner. */
    public void releaseOwner(String owner) {
        all().stream().filter(timer -> timer.spec.owner().equals(owner)).forEach(this::cancel);
    }

    /** Cancels all timers, and takes no more. */
    public void close() {
        closed = true;
        all().forEach(this::cancel);
    }

    ThreadGate gate() {
        return gate;
    }

    void cancel(Timer timer) {
        gate.change(() -> {
            cancelled += timer.queued && timer.function != null ? 1 : 0;
            timer.function = null;
            if (2 * cancelled > queued) {
                heaps.forEach(heap -> heap.removeIf(other -> other.function == null));
                queued -= cancelled;
                cancelled = 0;
            }
        });
    }

    private List<Timer> all() {
        return Stream.concat(heaps.stream().flatMap(PriorityQueue::stream), heldBack.stream())
                .toList();
    }

    private void fire(Timer timer, TimerFunction function) {
        timer.book(clocks.frame());
        // At the end of time a deadline can move no further.
        if (timer.deadline != Long.MAX_VALUE || timer.clock.now() != Long.MAX_VALUE) {
            enqueue(timer);
        }
        gate.actFor(timer);
        Probe probe = gate.ordinary().probe();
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
        gate.actFor(null);
    }

    private void enqueue(Timer timer) {
        if (timer.function != null) {
            heaps.get(timer.spec.clock().ordinal()).add(timer);
            timer.queued = true;
            queued++;
        }
    }

    private @Nullable Timer takeDue() {
        Timer first = null;
        for (int i = 0; i < heaps.size(); i++) {
            Timer head = heaps.get(i).peek();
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
}
