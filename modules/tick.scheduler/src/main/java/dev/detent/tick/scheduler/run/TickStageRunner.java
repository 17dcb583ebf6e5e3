package dev.detent.tick.scheduler.run;

import dev.detent.tick.TickFailedException;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickHandle;
import dev.detent.tick.api.loader.ContextLoader;
import dev.detent.tick.scheduler.call.DeferredChange;
import dev.detent.tick.scheduler.call.GameThreadGuard;
import dev.detent.tick.scheduler.call.ThreadTickContext;
import dev.detent.tick.scheduler.graph.PackedTickPlacement;
import dev.detent.tick.scheduler.host.CurrentFrame;
import dev.detent.tick.scheduler.plan.TickBatch;
import dev.detent.tick.scheduler.plan.TickStage;
import dev.detent.tick.scheduler.plan.TickThreading;
import dev.detent.tick.scheduler.probe.ProfilerProbe;
import dev.detent.tick.scheduler.time.FrameClocks;
import dev.detent.tick.scheduler.workers.JobDispatcher;
import dev.detent.tick.scheduler.workers.WorkerJob;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Runs one stage in two steps. {@link #release} makes or hands out the calls, and {@link #barrier} waits for them and
 * applies their deferred changes.
 */
public final class TickStageRunner {
    private static final Comparator<DeferredChange> CALL_ORDER =
            Comparator.comparingLong(DeferredChange::serial).thenComparingInt(DeferredChange::position);

    private final FrameClocks clocks;
    private final GameThreadGuard guard;
    private final ThreadTickContext context;
    private final ProfilerProbe probe;
    private final JobDispatcher dispatcher;
    private final CurrentFrame frame;

    /** Changes of calls that have finished, some of which belong to later barriers. */
    private final List<DeferredChange> changes = new ArrayList<>();

    private long firstLayer;
    private long serials;
    private long callCount;

    public TickStageRunner(FrameClocks clocks, GameThreadGuard guard, JobDispatcher dispatcher, CurrentFrame frame) {
        this.clocks = clocks;
        this.guard = guard;
        context = guard.gameThreadContext();
        probe = frame.probe();
        this.dispatcher = dispatcher;
        this.frame = frame;
    }

    /** The number of calls made before the last barrier. */
    public long callCount() {
        return callCount;
    }

    /**
     * Makes the stage's game-thread and parallel calls, and releases its any-thread calls. With {@code handOver}, even
     * cheap any-thread calls go to the workers.
     */
    void release(TickStage stage, boolean handOver) {
        probe.startGroup(stage.group());
        TickBatch[] batches = stage.batches();
        WorkerJob[] jobs = stage.jobs();
        int[] layers = stage.layers();
        int barrierLanes = PackedTickPlacement.lanesEndingIn(stage.group().ordinal());
        for (int i = 0; i < jobs.length; i++) {
            if (batches[i].threading() == TickThreading.ANY_THREAD) {
                // From here on these calls cannot be cancelled, however late a thread starts them (rule C1).
                begin(batches[i]);
            }
        }
        int next = 0;
        while (next < batches.length) {
            int first = next++;
            while (next < batches.length && layers[next] == layers[first] && batches[next].runsWith(batches[first])) {
                next++;
            }
            long layer = firstLayer + layers[first];
            switch (batches[first].threading()) {
                case ANY_THREAD -> dispatcher.release(jobs, first, next, layer, barrierLanes, handOver);
                case PARALLEL -> runInParallel(stage, first, next, layer, barrierLanes);
                case GAME_THREAD -> runOnGameThread(batches, first, next, layer, barrierLanes);
            }
        }
        firstLayer += batches.length;
    }

    /** Waits for the functions that end in a group or wave, and applies their deferred changes (rule C5). */
    void barrier(TickGroup group) {
        int barrier = group.ordinal();
        callCount += dispatcher.join(PackedTickPlacement.lanesEndingIn(barrier), changes) + context.takeCallCount();
        if (!changes.isEmpty() || !context.changes().isEmpty()) {
            changes.addAll(context.changes());
            context.changes().clear();
            List<DeferredChange> due = changes.stream()
                    .filter(change -> change.barrier() == barrier)
                    .sorted(CALL_ORDER)
                    .toList();
            changes.removeIf(change -> change.barrier() == barrier);
            applyAll(due);
        }
        probe.endGroup();
    }

    void endPass() {
        dispatcher.endPass();
    }

    /**
     * Interleaves large batches, a slice at a time. Functions of different classes that were created together lie
     * together in memory, so each batch finds in cache what the one before has loaded.
     */
    private void runOnGameThread(TickBatch[] batches, int from, int to, long layer, int barrierLanes) {
        long calls = 0;
        int busy = 0;
        for (int i = from; i < to; i++) {
            begin(batches[i]);
            calls += batches[i].callsAtBegin();
            busy += batches[i].callsAtBegin() == 0 ? 0 : 1;
        }
        if (calls == 0) {
            return;
        }
        dispatcher.await(batches[from].awaitedLanes(), layer, barrierLanes);
        long slices = TickStage.sliceCount(calls, busy);
        if (slices > 1) {
            interleave(batches, from, to, slices);
            return;
        }
        for (int i = from; i < to; i++) {
            context.runRest(batches[i]);
        }
    }

    private void interleave(TickBatch[] batches, int from, int to, long slices) {
        context.startInterleaving();
        for (long slice = 1; slice < slices; slice++) {
            for (int i = from; i < to; i++) {
                int calls = batches[i].callsAtBegin();
                context.runNext(
                        batches[i],
                        TickStage.sliceStart(calls, slice, slices) - TickStage.sliceStart(calls, slice - 1, slices));
            }
        }
        for (int i = from; i < to; i++) {
            context.runRest(batches[i]);
        }
        context.endInterleaving();
    }

    /**
     * Runs a layer's parallel batches step by step, and then makes the moves that they have staged (rules A3 and A4).
     */
    private void runInParallel(TickStage stage, int from, int to, long layer, int barrierLanes) {
        TickBatch[] batches = stage.batches();
        int[] steps = stage.steps();
        int awaitedLanes = 0;
        for (int i = from; i < to; i++) {
            begin(batches[i]);
            awaitedLanes |= batches[i].count() == 0 ? 0 : batches[i].awaitedLanes();
        }
        dispatcher.await(awaitedLanes, layer, barrierLanes);
        int first = from;
        for (int next = from + 1; next <= to; next++) {
            if (next == to || steps[next] != steps[first]) {
                dispatcher.runStep(stage.jobs(), first, next, layer);
                first = next;
            }
        }
        for (int i = from; i < to; i++) {
            if (batches[i].movesActors() && batches[i].count() > 0) {
                long start = probe.now();
                context.commitMoves(batches[i], guard);
                probe.step("staged moves", "", start, batches[i].callsAtBegin());
            }
        }
    }

    private void begin(TickBatch batch) {
        batch.begin(clocks);
        batch.setSerial(serials++);
    }

    /** Consecutive changes with the same owner are reported to the profiler as one span. */
    private void applyAll(List<DeferredChange> due) {
        int next = 0;
        while (next < due.size()) {
            String owner = due.get(next).function().owner();
            int actions = 0;
            long start = probe.now();
            do {
                actions += due.get(next).action() == null ? 0 : 1;
                apply(due.get(next++));
            } while (next < due.size() && due.get(next).function().owner().equals(owner));
            probe.step("deferred changes", owner, start, actions);
        }
    }

    private void apply(DeferredChange change) {
        Throwable failure = change.failure();
        TickHandle function = change.function();
        if (change.action() != null) {
            guard.setCaller(function);
            try {
                ContextLoader.run(change.action());
            } catch (Throwable thrown) {
                failure = thrown;
            }
            guard.setCaller(null);
        }
        if (failure != null && recordFailure(function, failure)) {
            function.setEnabled(false);
        }
    }

    /**
     * Records a failure, and returns whether its function must be disabled. A function that calls another plugin's
     * listener can blame that plugin, by throwing a TickFailedException with its own name and that owner. Any other
     * TickFailedException, such as one from a nested scheduler, is an ordinary cause.
     */
    private boolean recordFailure(TickHandle function, Throwable failure) {
        if (failure instanceof TickFailedException named
                && named.function().equals(function.name())
                && named.frame() == clocks.frame()
                && named.getCause() != null
                && named.getSuppressed().length == 0) {
            return frame.addFailure(named.function(), named.owner(), named.getCause());
        }
        return frame.addFailure(function.name(), function.owner(), failure);
    }
}
