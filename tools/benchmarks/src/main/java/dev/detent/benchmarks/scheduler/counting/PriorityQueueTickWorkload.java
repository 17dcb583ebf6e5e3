package dev.detent.benchmarks.scheduler.counting;

import dev.detent.benchmarks.harness.CountingTickFunction;
import java.util.PriorityQueue;

/** A {@link PriorityQueue} of deadlines, for workloads whose functions are all on intervals. */
public final class PriorityQueueTickWorkload implements TickWorkload {
    private final TickWorkloadFunctions functions;
    private final PriorityQueue<ScheduledFunction> queue = new PriorityQueue<>();

    /** Fills the queue. */
    public PriorityQueueTickWorkload(TickWorkloadSlots slots) {
        functions = new TickWorkloadFunctions(slots);
        for (int slot = 0; slot < slots.spec.size(); slot++) {
            queue.add(new ScheduledFunction(functions.bySlot[slot], slots.interval(slot)));
        }
    }

    @Override
    public int replace(int slot) {
        throw new UnsupportedOperationException("This side runs only workloads that replace nothing.");
    }

    @Override
    public int ticks(int slot) {
        return functions.bySlot[slot].ticks();
    }

    @Override
    public void frame(long nowNanos, long deltaNanos) {
        while (queue.element().deadline <= nowNanos) {
            ScheduledFunction scheduled = queue.remove();
            scheduled.function.update(scheduled.interval * 1e-9f);
            scheduled.deadline = TickWorkload.nextDeadline(scheduled.deadline, scheduled.interval, nowNanos);
            queue.add(scheduled);
        }
    }

    private static final class ScheduledFunction implements Comparable<ScheduledFunction> {
        private final CountingTickFunction function;
        private final int interval;
        private long deadline;

        ScheduledFunction(CountingTickFunction function, int interval) {
            this.function = function;
            this.interval = interval;
        }

        @Override
        public int compareTo(ScheduledFunction other) {
            return Long.compare(deadline, other.deadline);
        }
    }
}
