package dev.detent.tick.scheduler;

import dev.detent.tick.api.snapshot.GraphCopy;

/**
 * The state of a {@link TickScheduler} between two frames: its clocks, functions, prerequisites, deadlines, timers and
 * levels, and the work that its own threads have queued. It holds the functions as references, and does not copy their
 * fields. For the game thread.
 */
public final class SchedulerSnapshot {
    final TickScheduler scheduler;
    final GraphCopy objects = new GraphCopy();
    long frame;

    SchedulerSnapshot(TickScheduler scheduler) {
        this.scheduler = scheduler;
    }

    /** The number of the last frame before it was taken. */
    public long frame() {
        return frame;
    }
}
