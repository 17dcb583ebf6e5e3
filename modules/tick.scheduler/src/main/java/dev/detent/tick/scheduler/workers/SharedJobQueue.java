package dev.detent.tick.scheduler.workers;

import dev.detent.tick.scheduler.call.DeferredChange;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The queue where the game thread posts jobs, and from which all threads claim chunks of them.
 *
 * <p>The game thread posts all the any-thread work layer by layer, without waiting. A job becomes ready when the jobs
 * that earlier layers put in its awaited lanes are done, so threads go from one layer to the next by themselves. A
 * thread returns its finished chunk and claims the next under one short lock, which also publishes its writes (rule
 * P5). Idle threads watch two volatile flags, and take the lock only when there is work for them.
 */
final class SharedJobQueue {
    private static final long MIN_CHUNK_NANOS = 3_000;
    private static final long BACKLOG_WORTH_A_WAKE_NANOS = 25_000;
    private static final int ALL_LANES = -1;

    private final SpinLock lock = new SpinLock();
    private final JobLane[] lanes = new JobLane[Integer.SIZE];
    private final List<DeferredChange> changes = new ArrayList<>();
    private final int threads;
    private final @Nullable WaitCauseTracker causes;
    private int openLanes;
    private long backlogNanos;
    private long callCount;

    /** How many open jobs need a worker, because the game thread will not get to them in time. */
    private int jobsForWorkers;

    /** The lanes that the game thread is waiting for, if any. It may help with {@link #helpLanes} meanwhile. */
    private int awaitedLanes;

    private final int[] awaitedJobCounts = new int[Integer.SIZE];
    private int helpLanes;

    /**
     * False if the workers are shared or lost. The game thread then also takes the jobs that it would leave to them.
     */
    private volatile boolean countsOnWorkers;

    private volatile boolean workReady;
    private volatile boolean workerWanted;
    private volatile boolean gameThreadMayGo;

    SharedJobQueue(int workers, boolean ownsWorkers, boolean profiled) {
        countsOnWorkers = ownsWorkers;
        causes = profiled ? new WaitCauseTracker(lanes) : null;
        threads = workers + 1;
        Arrays.setAll(lanes, lane -> new JobLane());
    }

    /** Whether a worker would find a chunk. */
    boolean isWorkReady() {
        return workReady && !isAbandoned();
    }

    /** Whether the ready work is worth waking a worker for. */
    boolean isWorkerWanted() {
        return workerWanted;
    }

    /** Whether the game thread's wait is over, or it would find a chunk. */
    boolean mayGameThreadGo() {
        return gameThreadMayGo;
    }

    boolean countsOnWorkers() {
        return countsOnWorkers;
    }

    void stopCountingOnWorkers() {
        countsOnWorkers = false;
    }

    /**
     * Gives up all jobs after a failure in the scheduler's own code. Every later use of the queue throws the failure.
     */
    void abandon(Throwable failure) {
        lock.poison(failure);
    }

    boolean isAbandoned() {
        return lock.isPoisoned();
    }

    /** Posts the jobs of one layer, which do not wait for each other. */
    void post(List<WorkerJob> jobs, long layer) {
        lock.lock();
        long rest = 0;
        for (int i = jobs.size() - 1; i >= 0; i--) {
            jobs.get(i).restOfLayer = rest;
            rest += jobs.get(i).cost();
        }
        for (int i = 0; i < jobs.size(); i++) {
            WorkerJob job = jobs.get(i);
            job.unclaimed = job.calls.count();
            job.unfinished = job.unclaimed;
            job.measuredNanos = 0;
            setAwaitedCounts(job.awaitedJobCounts, job.awaitedLanes, layer);
            lanes[job.lane].post(job, layer);
            openLanes |= 1 << job.lane;
            jobsForWorkers += job.outlastsGroup ? 1 : 0;
            if (causes != null) {
                causes.posted(job);
            }
        }
        backlogNanos += rest;
        publishAndUnlock();
    }

    /** Starts the game thread's wait for the jobs that earlier layers posted in some lanes. */
    void startWait(int lanesToAwait, long layer, int lanesToHelp) {
        lock.lock();
        awaitedLanes = lanesToAwait;
        helpLanes = lanesToHelp;
        setAwaitedCounts(awaitedJobCounts, lanesToAwait, layer);
        lock.unlock();
    }

    /** Finishes a worker's chunk, if it has one, and claims another if one is ready. */
    void exchangeAsWorker(JobChunk chunk) {
        lock.lock();
        finishChunk(chunk);
        claim(chunk, readyJob(ALL_LANES, true));
        publishAndUnlock();
    }

    /** Finishes the game thread's chunk, and returns whether its wait is over. If not, it may get another chunk. */
    boolean exchangeAsGameThread(JobChunk chunk) {
        lock.lock();
        finishChunk(chunk);
        boolean over = areDone(awaitedJobCounts, awaitedLanes);
        if (over) {
            if (causes != null) {
                causes.waitOver(chunk, awaitedJobCounts, awaitedLanes);
            }
            awaitedLanes = 0;
        } else {
            claim(chunk, readyJob(helpLanes, false));
        }
        publishAndUnlock();
        return over;
    }

    /** Moves the changes of the finished chunks to a list, and returns how many calls they made. */
    long collect(List<DeferredChange> into) {
        lock.lock();
        moveAll(changes, into);
        long count = callCount;
        callCount = 0;
        lock.unlock();
        return count;
    }

    /** Forgets the jobs of some lanes, which are all done. No unfinished job may still await these lanes. */
    void clear(int doneLanes) {
        lock.lock();
        for (int rest = doneLanes; rest != 0; rest &= rest - 1) {
            lanes[Integer.numberOfTrailingZeros(rest)].clear();
        }
        lock.unlock();
    }

    static void moveAll(List<DeferredChange> from, List<DeferredChange> to) {
        if (!from.isEmpty()) {
            to.addAll(from);
            from.clear();
        }
    }

    private void finishChunk(JobChunk chunk) {
        WorkerJob job = chunk.job;
        if (job == null) {
            return;
        }
        chunk.job = null;
        moveAll(chunk.context.changes(), changes);
        callCount += chunk.context.takeCallCount();
        job.measuredNanos += chunk.nanos;
        job.unfinished -= chunk.to - chunk.from;
        JobLane lane = lanes[job.lane];
        int doneBefore = lane.done();
        if (job.unfinished == 0) {
            job.updateCostEstimate(job.measuredNanos);
            lane.jobDone();
        }
        if (causes != null) {
            causes.chunkFinished(chunk, job, doneBefore);
        }
    }

    /** Chunks shrink towards the end of a layer, so that the threads finish it together. */
    private void claim(JobChunk chunk, @Nullable WorkerJob job) {
        if (job == null) {
            return;
        }
        long costBefore = job.costOf(job.unclaimed);
        long share = Math.max(MIN_CHUNK_NANOS, (costBefore + job.restOfLayer) / (2L * threads));
        int count = job.indivisible
                ? job.unclaimed
                : (int) Math.min(job.unclaimed, Math.max(1, (long) (share / job.nanosPerCall)));
        if (causes != null) {
            causes.claimed(chunk, job);
        }
        chunk.job = job;
        chunk.from = job.calls.count() - job.unclaimed;
        chunk.to = chunk.from + count;
        job.unclaimed -= count;
        backlogNanos -= costBefore - job.costOf(job.unclaimed);
        if (job.unclaimed == 0) {
            jobsForWorkers -= job.outlastsGroup ? 1 : 0;
            if (!lanes[job.lane].headClaimed()) {
                openLanes &= ~(1 << job.lane);
            }
        }
    }

    /** Lanes that end later come first, since the game thread can do the others. */
    private @Nullable WorkerJob readyJob(int allowedLanes, boolean forWorker) {
        for (int rest = openLanes & allowedLanes; rest != 0; rest ^= Integer.highestOneBit(rest)) {
            WorkerJob job = lanes[Integer.SIZE - 1 - Integer.numberOfLeadingZeros(rest)].head();
            boolean leftToWorkers = job.outlastsGroup && countsOnWorkers && job.unclaimed == job.calls.count();
            if ((forWorker || !leftToWorkers) && areDone(job.awaitedJobCounts, job.awaitedLanes)) {
                return job;
            }
        }
        return null;
    }

    private void setAwaitedCounts(int[] awaitedCounts, int laneMask, long layer) {
        int index = 0;
        for (int rest = laneMask; rest != 0; rest &= rest - 1) {
            awaitedCounts[index++] = lanes[Integer.numberOfTrailingZeros(rest)].postedBefore(layer);
        }
    }

    private boolean areDone(int[] awaitedCounts, int laneMask) {
        int index = 0;
        for (int rest = laneMask; rest != 0; rest &= rest - 1) {
            if (lanes[Integer.numberOfTrailingZeros(rest)].done() < awaitedCounts[index++]) {
                return false;
            }
        }
        return true;
    }

    /** The flags are written only when they change, so that their watchers keep them in cache. */
    private void publishAndUnlock() {
        boolean ready = readyJob(ALL_LANES, true) != null;
        boolean wanted = ready && (jobsForWorkers > 0 || backlogNanos >= BACKLOG_WORTH_A_WAKE_NANOS);
        boolean mayGo = awaitedLanes != 0
                && (areDone(awaitedJobCounts, awaitedLanes) || (ready && readyJob(helpLanes, false) != null));
        if (workReady != ready) {
            workReady = ready;
        }
        if (workerWanted != wanted) {
            workerWanted = wanted;
        }
        if (gameThreadMayGo != mayGo) {
            gameThreadMayGo = mayGo;
        }
        lock.unlock();
    }
}
