package dev.detent.tick.scheduler.workers;

import dev.detent.tick.api.workers.ParallelLoop;
import dev.detent.tick.scheduler.call.DeferredChange;
import dev.detent.tick.scheduler.call.GameThreadGuard;
import dev.detent.tick.scheduler.call.ThreadTickContext;
import dev.detent.tick.scheduler.probe.ProfilerProbe;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * Decides, on the game thread, which any-thread jobs go to the workers, and waits for them. A layer that is too cheap
 * or has too few calls to share is run at once, as it is with no workers. The rest is posted to the job queue.
 */
public final class JobDispatcher implements AutoCloseable {
    private static final long LAYER_WORTH_SHARING_NANOS = 8_000;

    /** A single call cannot be split, so a worker only lets it run beside the game thread. */
    private static final long CALL_WORTH_HANDING_OVER_NANOS = 50_000;

    /** A layer this long outweighs a stalled worker, so it is shared even when sharing has not been paying off. */
    private static final long LAYER_ALWAYS_SHARED_NANOS = 1_000_000;

    private final boolean hasWorkers;
    private final ParallelGainTracker gains = new ParallelGainTracker();
    private final SharedJobQueue jobQueue;
    private final SpinThenParkWaiter waiter;
    private final WorkerThreads workerThreads;
    private final boolean ownsWorkers;
    private final WorkerPoolClient client;
    private final ProfilerProbe probe;
    private final JobChunk chunk;
    private final List<WorkerJob> toPost = new ArrayList<>();

    /** The lanes that may hold unfinished jobs. */
    private int busyLanes;

    /** Waits for these lanes are caused by the host or by a long function, so they do not count against sharing. */
    private int unmeasuredLanes;

    private int usedLanes;
    private long lastPostedLayer;
    private boolean hasPosted;
    private boolean sharesAll;

    /** Takes the calling thread as the game thread. If it owns the workers, closing it closes them. */
    public JobDispatcher(WorkerThreads workerThreads, boolean ownsWorkers, GameThreadGuard guard) {
        this.workerThreads = workerThreads;
        this.ownsWorkers = ownsWorkers;
        probe = guard.helpingContext().probe();
        hasWorkers = workerThreads.size() > 0;
        jobQueue = new SharedJobQueue(workerThreads.size(), ownsWorkers, probe.isOn());
        waiter = new SpinThenParkWaiter(Thread.currentThread(), this::mayStopWaiting);
        SharedLoop loop = new SharedLoop(workerThreads, this::joinWorkers);
        client = new WorkerPoolClient(workerThreads.size(), jobQueue, loop, waiter, guard);
        chunk = new JobChunk(guard.helpingContext());
    }

    /**
     * Releases one layer: jobs that do not wait for each other, and whose game-thread prerequisites have run.
     *
     * @param barrierLanes the lanes that the coming barrier waits for
     * @param handOver whether the game thread has other things to do than to run even cheap jobs
     */
    public void release(WorkerJob[] jobs, int from, int to, long layer, int barrierLanes, boolean handOver) {
        if (!hasWorkers) {
            for (int i = from; i < to; i++) {
                chunk.context.run(jobs[i].calls, 0, jobs[i].calls.count());
            }
            return;
        }
        boolean share = handOver || isWorthSharing(jobs, from, to);
        for (int i = from; i < to; i++) {
            if (jobs[i].calls.count() > 0 && (share || jobs[i].outlastsGroup)) {
                toPost.add(jobs[i]);
            }
        }
        if (!toPost.isEmpty()) {
            post(layer, handOver);
        }
        for (int i = from; i < to && !share; i++) {
            WorkerJob job = jobs[i];
            if (job.calls.count() > 0 && !job.outlastsGroup) {
                await(job.awaitedLanes, layer, barrierLanes);
                job.runWhole(chunk.context);
            }
        }
    }

    /** The loop that other modules share with the same workers. */
    public ParallelLoop parallelLoop() {
        return client.loop;
    }

    /** From now on even the cheapest calls are offered to the workers, so that a race between them can show. */
    public void shareAllWork() {
        sharesAll = true;
    }

    /** Runs one step of parallel jobs to its end. The game thread takes part, and takes no other work meanwhile. */
    public void runStep(WorkerJob[] jobs, int from, int to, long layer) {
        int lane = 1 << jobs[from].lane;
        release(jobs, from, to, layer, lane, false);
        await(lane, layer + 1, lane, "wait for parallel functions");
    }

    /** Waits for the jobs that earlier layers posted in some lanes, and meanwhile helps with the barrier's jobs. */
    public void await(int lanes, long layer, int barrierLanes) {
        await(lanes, layer, barrierLanes, layer == Long.MAX_VALUE ? "wait at barrier" : "wait for prerequisites");
    }

    private void await(int lanes, long layer, int barrierLanes, String spanName) {
        if ((lanes & busyLanes) == 0) {
            return;
        }
        boolean measured = (lanes & busyLanes & unmeasuredLanes) == 0;
        long start = System.nanoTime();
        jobQueue.startWait(lanes & busyLanes, layer, barrierLanes);
        while (true) {
            if (awaitsLostWorker()) {
                jobQueue.stopCountingOnWorkers();
            }
            boolean over = jobQueue.exchangeAsGameThread(chunk);
            workerThreads.wakeIfWanted(jobQueue);
            if (!over && chunk.job == null) {
                probe.startWait();
                waiter.await();
                continue;
            }
            probe.endWait(spanName);
            if (over) {
                break;
            }
            chunk.run();
        }
        gains.addGameThreadTime(measured ? System.nanoTime() - start : 0);
        if (layer > lastPostedLayer) {
            busyLanes &= ~lanes;
        }
    }

    /** Waits at a barrier, moves the changes of all finished calls to a list, and returns how many calls were made. */
    public long join(int barrierLanes, List<DeferredChange> changes) {
        await(barrierLanes, Long.MAX_VALUE, barrierLanes);
        SharedJobQueue.moveAll(chunk.context.changes(), changes);
        return chunk.context.takeCallCount() + (usedLanes == 0 ? 0 : jobQueue.collect(changes));
    }

    /** Forgets the jobs of a pass through the groups, which are all done. */
    public void endPass() {
        if (usedLanes != 0) {
            jobQueue.clear(usedLanes);
            usedLanes = 0;
            unmeasuredLanes = 0;
        }
        gains.updateBalance();
    }

    /**
     * Drops the calls that no thread has claimed, and waits for the others. Call it for any error that escapes a frame,
     * since the job queue may have been locked when it was thrown. It allocates nothing, and only closing may follow.
     */
    public void abandon(Throwable failure) {
        jobQueue.abandon(failure);
        awaitWorkersGone();
    }

    /** Visits the thread and the context of each worker that is running this scheduler's work. Safe on any thread. */
    public void forEachWorker(BiConsumer<Thread, ThreadTickContext> visitor) {
        workerThreads.forEachServing(client, visitor);
    }

    /** Waits for whatever is still running, and leaves the workers. */
    @Override
    public void close() {
        try {
            if (!jobQueue.isAbandoned()) {
                await(busyLanes, Long.MAX_VALUE, busyLanes);
            }
        } catch (Error failure) {
            jobQueue.abandon(failure);
            throw failure;
        } finally {
            awaitWorkersGone();
            if (ownsWorkers) {
                workerThreads.close();
            }
            workerThreads.remove(client);
        }
    }

    private void awaitWorkersGone() {
        while (jobQueue.isAbandoned() && workerThreads.isServing(client)) {
            waiter.park();
        }
    }

    /** The condition that ends the game thread's wait. */
    private boolean mayStopWaiting() {
        return jobQueue.isAbandoned()
                ? !workerThreads.isServing(client)
                : jobQueue.mayGameThreadGo() || awaitsLostWorker();
    }

    private boolean awaitsLostWorker() {
        return workerThreads.hasLostWorker() && jobQueue.countsOnWorkers();
    }

    private void post(long layer, boolean handOver) {
        for (int i = 0; i < toPost.size(); i++) {
            WorkerJob job = toPost.get(i);
            busyLanes |= 1 << job.lane;
            if (job.outlastsGroup || handOver) {
                unmeasuredLanes |= 1 << job.lane;
            } else {
                gains.addSharedWork(job.cost());
            }
        }
        usedLanes |= busyLanes;
        lastPostedLayer = layer;
        jobQueue.post(toPost, layer);
        toPost.clear();
        joinWorkers();
        if (handOver) {
            workerThreads.wakeIfReady(jobQueue);
        } else {
            workerThreads.wakeIfWanted(jobQueue);
        }
    }

    private void joinWorkers() {
        if (!hasPosted) {
            hasPosted = true;
            workerThreads.add(client);
        }
    }

    private boolean isWorthSharing(WorkerJob[] jobs, int from, int to) {
        if (sharesAll) {
            // One thread would take all the calls of a job that is known to be cheap.
            for (int i = from; i < to; i++) {
                jobs[i].nanosPerCall = CALL_WORTH_HANDING_OVER_NANOS;
            }
            return true;
        }
        long cost = 0;
        int calls = 0;
        for (int i = from; i < to; i++) {
            if (!jobs[i].outlastsGroup) {
                cost += jobs[i].cost();
                calls += jobs[i].indivisible ? Math.min(1, jobs[i].calls.count()) : jobs[i].calls.count();
            }
        }
        if (cost < (calls > 1 ? LAYER_WORTH_SHARING_NANOS : CALL_WORTH_HANDING_OVER_NANOS)) {
            return false;
        }
        if (gains.isSharingWorthwhile() || cost >= LAYER_ALWAYS_SHARED_NANOS) {
            return true;
        }
        gains.addUnsharedWork(cost);
        return false;
    }
}
