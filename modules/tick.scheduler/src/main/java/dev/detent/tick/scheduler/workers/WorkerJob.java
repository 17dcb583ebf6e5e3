package dev.detent.tick.scheduler.workers;

import dev.detent.tick.scheduler.call.ThreadTickContext;
import dev.detent.tick.scheduler.call.TickCallList;
import org.jspecify.annotations.Nullable;

/**
 * One any-thread or parallel batch as work for the workers, with an estimate of its cost. While the job is posted, the
 * job queue's lock guards it.
 */
public final class WorkerJob {
    /** Calls that have never been timed are assumed to be worth a worker. */
    private static final float UNKNOWN_COST = 50_000;

    private static final int NANOS_BETWEEN_SAMPLES = 20_000;
    private static final int RUNS_BETWEEN_SAMPLES = 128;

    final TickCallList calls;
    final int lane;
    final int awaitedLanes;
    final boolean outlastsGroup;

    /** Whether one thread must make all its calls, in order. */
    boolean indivisible;

    /** For each awaited lane, lowest first: how many of its jobs must be done before this one starts. */
    final int[] awaitedJobCounts;

    float nanosPerCall = UNKNOWN_COST;
    int unclaimed;
    int unfinished;
    long measuredNanos;

    /** The estimated cost of the jobs that follow it in its layer. */
    long restOfLayer;

    /** Null unless there is a profiler. */
    WaitCauseTracker.@Nullable JobTimestamps timestamps;

    private long untimedNanos;
    private boolean timed;

    /** A job in a lane that waits for earlier layers of other lanes, and perhaps of its own. */
    public WorkerJob(TickCallList calls, int lane, int awaitedLanes, boolean outlastsGroup) {
        this.calls = calls;
        this.lane = lane;
        this.awaitedLanes = awaitedLanes;
        this.outlastsGroup = outlastsGroup;
        awaitedJobCounts = new int[Integer.bitCount(awaitedLanes)];
    }

    /** A job whose prerequisites have finished by the time that it is released. */
    public static WorkerJob parallel(TickCallList calls, int lane, boolean indivisible) {
        WorkerJob job = new WorkerJob(calls, lane, 0, false);
        job.indivisible = indivisible;
        return job;
    }

    long cost() {
        return costOf(calls.count());
    }

    long costOf(int count) {
        return (long) (nanosPerCall * count);
    }

    /** Makes all its calls on this thread. Reading the clock costs as much as a cheap call, so it does so rarely. */
    void runWhole(ThreadTickContext context) {
        untimedNanos += cost() + NANOS_BETWEEN_SAMPLES / RUNS_BETWEEN_SAMPLES;
        if (untimedNanos < NANOS_BETWEEN_SAMPLES) {
            context.run(calls, 0, calls.count());
            return;
        }
        long start = System.nanoTime();
        context.run(calls, 0, calls.count());
        updateCostEstimate(System.nanoTime() - start);
    }

    /** A thread that was preempted reports too long a time, so one report can at most double the estimate. */
    void updateCostEstimate(long nanos) {
        float measured = Math.max(1, (float) nanos / calls.count());
        nanosPerCall = timed ? Math.min(measured, 2 * nanosPerCall) : measured;
        timed = true;
        // A cost that seems to have jumped is checked again in the next run.
        untimedNanos = measured > nanosPerCall ? NANOS_BETWEEN_SAMPLES : 0;
    }
}
