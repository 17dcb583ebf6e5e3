package dev.detent.tick.scheduler.workers;

import dev.detent.tick.scheduler.call.Change;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where the game thread posts jobs, and all threads claim chunks of them.
 *
 * <p>The game thread posts a whole any-thread graph without waiting, layer by layer. A job opens when the jobs that
 * earlier layers put in its awaited lanes are done, so threads go from one layer to the next by themselves. A thread
 * hands in its chunk and claims the next under one short lock, which is also what publishes its writes (P5). Idle
 * threads watch two volatile flags, and take the lock only when there is something for them.
 */
final class JobBoard {
    private static final long LEAST_CHUNK_NANOS = 3_000;
    private static final long BACKLOG_WORTH_A_WAKE_NANOS = 25_000;
    private static final int ALL_LANES = -1;

    private final SpinLock lock = new SpinLock();
    private final Lane[] lanes = new Lane[Integer.SIZE];
    private final List<Change> changes = new ArrayList<>();
    private final int threads;
    private final @Nullable Causes causes;
    private int openLanes;
    private long backlogNanos;
    private long callCount;

    /** The open jobs that the game thread will not come to in time, so that a worker must. */
    private int jobsForWorkers;

    /** What the game thread waits for, if anything, and the lanes that it may help with meanwhile. */
    private int awaitedLanes;

    private final int[] awaitedGates = new int[Integer.SIZE];
    private int helpLanes;

    /** Without workers of its own to count on, the game thread also takes what would be left to them. */
    private volatile boolean countsOnWorkers;

    private volatile boolean workReady;
    private volatile boolean workerWanted;
    private volatile boolean gameThreadMayGo;

    JobBoard(int workers, boolean ownsWorkers, boolean profiled) {
        countsOnWorkers = ownsWorkers;
        causes = profiled ? new Causes(lanes) : null;
        threads = workers + 1;
        Arrays.setAll(lanes, lane -> new Lane());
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
     * Gives up all its jobs, since a thread failed in the scheduler's own code. Whoever uses it next gets the failure.
     */
    void abandon(Throwable failure) {
        lock.poison(failure);
    }

    boolean isAbandoned() {
        return lock.isPoisoned();
    }

    /** Posts the jobs of one layer, which do not wait for each other. */
    void post(List<Job> jobs, long layer) {
        lock.lock();
        long rest = 0;
        for (int i = jobs.size() - 1; i >= 0; i--) {
            jobs.get(i).restOfLayer = rest;
            rest += jobs.get(i).cost();
        }
        for (int i = 0; i < jobs.size(); i++) {
            Job job = jobs.get(i);
            job.unclaimed = job.calls.count();
            job.unfinished = job.unclaimed;
            job.measuredNanos = 0;
            setGates(job.gates, job.awaitedLanes, layer);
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

    /** Starts the game thread's wait for what the layers before one have posted in some lanes. */
    void startWait(int lanesToAwait, long layer, int lanesToHelp) {
        lock.lock();
        awaitedLanes = lanesToAwait;
        helpLanes = lanesToHelp;
        setGates(awaitedGates, lanesToAwait, layer);
        lock.unlock();
    }

    /** Hands in a worker's chunk, if it has one, and claims another if there is one. */
    void exchangeAsWorker(Chunk chunk) {
        lock.lock();
        handIn(chunk);
        claim(chunk, readyJob(ALL_LANES, true));
        publishAndUnlock();
    }

    /** Hands in the game thread's chunk, and returns whether its wait is over; if not, it may have another chunk. */
    boolean exchangeAsGameThread(Chunk chunk) {
        lock.lock();
        handIn(chunk);
        boolean over = areOpen(awaitedGates, awaitedLanes);
        if (over) {
            if (causes != null) {
                causes.waitOver(chunk, awaitedGates, awaitedLanes);
            }
            awaitedLanes = 0;
        } else {
            claim(chunk, readyJob(helpLanes, false));
        }
        publishAndUnlock();
        return over;
    }

    /** Moves the changes of the finished chunks to a list, and returns how many calls they made. */
    long collect(List<Change> into) {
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

    static void moveAll(List<Change> from, List<Change> to) {
        if (!from.isEmpty()) {
            to.addAll(from);
            from.clear();
        }
    }

    private void handIn(Chunk chunk) {
        Job job = chunk.job;
        if (job == null) {
            return;
        }
        chunk.job = null;
        moveAll(chunk.context.changes(), changes);
        callCount += chunk.context.takeCallCount();
        job.measuredNanos += chunk.nanos;
        job.unfinished -= chunk.to - chunk.from;
        Lane lane = lanes[job.lane];
        int doneBefore = lane.done();
        if (job.unfinished == 0) {
            job.learn(job.measuredNanos);
            lane.jobDone();
        }
        if (causes != null) {
            causes.handedIn(chunk, job, doneBefore);
        }
    }

    /** Chunks shrink towards the end of a layer, so that the threads finish it together. */
    private void claim(Chunk chunk, @Nullable Job job) {
        if (job == null) {
            return;
        }
        long costBefore = job.costOf(job.unclaimed);
        long share = Math.max(LEAST_CHUNK_NANOS, (costBefore + job.restOfLayer) / (2L * threads));
        int count = (int) Math.min(job.unclaimed, Math.max(1, (long) (share / job.nanosPerCall)));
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
    private @Nullable Job readyJob(int allowedLanes, boolean forWorker) {
        for (int rest = openLanes & allowedLanes; rest != 0; rest ^= Integer.highestOneBit(rest)) {
            Job job = lanes[Integer.SIZE - 1 - Integer.numberOfLeadingZeros(rest)].head();
            boolean leftToWorkers = job.outlastsGroup && countsOnWorkers && job.unclaimed == job.calls.count();
            if ((forWorker || !leftToWorkers) && areOpen(job.gates, job.awaitedLanes)) {
                return job;
            }
        }
        return null;
    }

    private void setGates(int[] gates, int gateLanes, long layer) {
        int gate = 0;
        for (int rest = gateLanes; rest != 0; rest &= rest - 1) {
            gates[gate++] = lanes[Integer.numberOfTrailingZeros(rest)].postedBefore(layer);
        }
    }

    private boolean areOpen(int[] gates, int gateLanes) {
        int gate = 0;
        for (int rest = gateLanes; rest != 0; rest &= rest - 1) {
            if (lanes[Integer.numberOfTrailingZeros(rest)].done() < gates[gate++]) {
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
                && (areOpen(awaitedGates, awaitedLanes) || (ready && readyJob(helpLanes, false) != null));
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
