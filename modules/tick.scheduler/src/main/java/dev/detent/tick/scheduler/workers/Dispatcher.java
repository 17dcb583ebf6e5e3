package dev.detent.tick.scheduler.workers;

import dev.detent.tick.scheduler.call.CallContext;
import dev.detent.tick.scheduler.call.Change;
import dev.detent.tick.scheduler.call.ThreadGate;
import dev.detent.tick.scheduler.probe.Probe;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * The game thread's side of any-thread work. A layer that is too cheap or too narrow to share is run on the spot, just
 * as it is with no workers; the rest goes on the board.
 */
public final class Dispatcher implements AutoCloseable {
    private static final long LAYER_WORTH_SHARING_NANOS = 8_000;

    /** A lone call cannot be split, so all that it gains from a worker is to run beside the game thread. */
    private static final long CALL_WORTH_HANDING_OVER_NANOS = 50_000;

    /** A layer this long outweighs a stall, so it is shared whatever the ledger says. */
    private static final long LAYER_ALWAYS_SHARED_NANOS = 1_000_000;

    private final boolean hasWorkers;
    private final SharingLedger ledger = new SharingLedger();
    private final JobBoard board;
    private final Sleeper sleeper;
    private final Crew crew;
    private final boolean ownsCrew;
    private final Client client;
    private final Probe probe;
    private final Chunk chunk;
    private final List<Job> toPost = new ArrayList<>();

    /** The lanes that may hold unfinished jobs. */
    private int busyLanes;

    /** Waits for these are the host's or the function's own doing, and say nothing about sharing. */
    private int unbookedLanes;

    private int usedLanes;
    private long lastPostedLayer;
    private boolean hasPosted;

    /** Takes the calling thread as the game thread. It closes a crew that it owns. */
    public Dispatcher(Crew crew, boolean ownsCrew, ThreadGate gate) {
        this.crew = crew;
        this.ownsCrew = ownsCrew;
        probe = gate.helping().probe();
        hasWorkers = crew.size() > 0;
        board = new JobBoard(crew.size(), ownsCrew, probe.isOn());
        sleeper = new Sleeper(Thread.currentThread(), this::mayGo);
        client = new Client(crew.size(), board, sleeper, gate);
        chunk = new Chunk(gate.helping());
    }

    /**
     * Releases one layer: jobs that do not wait for each other, and whose game-thread prerequisites have run.
     *
     * @param barrierLanes the lanes that the coming barrier waits for
     * @param handOver whether the game thread has other things to do than to run even cheap jobs
     */
    public void release(Job[] jobs, int from, int to, long layer, int barrierLanes, boolean handOver) {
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
            Job job = jobs[i];
            if (job.calls.count() > 0 && !job.outlastsGroup) {
                await(job.awaitedLanes, layer, barrierLanes);
                job.runWhole(chunk.context);
            }
        }
    }

    /** Waits for what the layers before one have posted in some lanes, and helps with the barrier's work meanwhile. */
    public void await(int lanes, long layer, int barrierLanes) {
        if ((lanes & busyLanes) == 0) {
            return;
        }
        boolean booked = (lanes & busyLanes & unbookedLanes) == 0;
        long start = System.nanoTime();
        board.startWait(lanes & busyLanes, layer, barrierLanes);
        while (true) {
            if (awaitsLostWorker()) {
                board.stopCountingOnWorkers();
            }
            boolean over = board.exchangeAsGameThread(chunk);
            crew.wakeIfWanted(board);
            if (!over && chunk.job == null) {
                probe.startWait();
                sleeper.await();
                continue;
            }
            probe.endWait(layer == Long.MAX_VALUE ? "wait at barrier" : "wait for prerequisites");
            if (over) {
                break;
            }
            chunk.run();
        }
        ledger.spent(booked ? System.nanoTime() - start : 0);
        if (layer > lastPostedLayer) {
            busyLanes &= ~lanes;
        }
    }

    /** Waits at a barrier, moves the changes of all finished calls to a list, and returns how many calls were made. */
    public long join(int barrierLanes, List<Change> changes) {
        await(barrierLanes, Long.MAX_VALUE, barrierLanes);
        JobBoard.moveAll(chunk.context.changes(), changes);
        return chunk.context.takeCallCount() + (usedLanes == 0 ? 0 : board.collect(changes));
    }

    /** Forgets the jobs of a pass through the groups, which are all done. */
    public void endPass() {
        if (usedLanes != 0) {
            board.clear(usedLanes);
            usedLanes = 0;
            unbookedLanes = 0;
        }
        ledger.settle();
    }

    /**
     * Drops the calls that no thread has claimed, and waits for the others. Call it for any error that leaves a frame,
     * since that may have struck while the board was locked. It allocates nothing, and only closing may follow.
     */
    public void abandon(Throwable failure) {
        board.abandon(failure);
        awaitWorkersGone();
    }

    /** Shows the thread and the context of each worker that is at this scheduler's work. Safe on any thread. */
    public void forEachWorker(BiConsumer<Thread, CallContext> visitor) {
        crew.forEachServing(client, visitor);
    }

    /** Waits for whatever is still running, and leaves the workers. */
    @Override
    public void close() {
        try {
            if (!board.isAbandoned()) {
                await(busyLanes, Long.MAX_VALUE, busyLanes);
            }
        } catch (Error failure) {
            board.abandon(failure);
            throw failure;
        } finally {
            awaitWorkersGone();
            if (ownsCrew) {
                crew.close();
            }
            crew.remove(client);
        }
    }

    private void awaitWorkersGone() {
        while (board.isAbandoned() && crew.isServing(client)) {
            sleeper.park();
        }
    }

    /** What the game thread sleeps for. */
    private boolean mayGo() {
        return board.isAbandoned() ? !crew.isServing(client) : board.mayGameThreadGo() || awaitsLostWorker();
    }

    private boolean awaitsLostWorker() {
        return crew.hasLostWorker() && board.countsOnWorkers();
    }

    private void post(long layer, boolean handOver) {
        for (int i = 0; i < toPost.size(); i++) {
            Job job = toPost.get(i);
            busyLanes |= 1 << job.lane;
            if (job.outlastsGroup || handOver) {
                unbookedLanes |= 1 << job.lane;
            } else {
                ledger.handedOver(job.cost());
            }
        }
        usedLanes |= busyLanes;
        lastPostedLayer = layer;
        board.post(toPost, layer);
        toPost.clear();
        if (!hasPosted) {
            hasPosted = true;
            crew.add(client);
        }
        if (handOver) {
            crew.wakeIfReady(board);
        } else {
            crew.wakeIfWanted(board);
        }
    }

    private boolean isWorthSharing(Job[] jobs, int from, int to) {
        long cost = 0;
        int calls = 0;
        for (int i = from; i < to; i++) {
            if (!jobs[i].outlastsGroup) {
                cost += jobs[i].cost();
                calls += jobs[i].calls.count();
            }
        }
        if (cost < (calls > 1 ? LAYER_WORTH_SHARING_NANOS : CALL_WORTH_HANDING_OVER_NANOS)) {
            return false;
        }
        if (ledger.pays() || cost >= LAYER_ALWAYS_SHARED_NANOS) {
            return true;
        }
        ledger.keptBack(cost);
        return false;
    }
}
