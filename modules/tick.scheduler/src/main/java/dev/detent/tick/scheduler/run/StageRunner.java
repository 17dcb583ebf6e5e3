package dev.detent.tick.scheduler.run;

import dev.detent.tick.TickFailedException;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickHandle;
import dev.detent.tick.api.loader.ContextLoader;
import dev.detent.tick.scheduler.call.CallContext;
import dev.detent.tick.scheduler.call.Change;
import dev.detent.tick.scheduler.call.ThreadGate;
import dev.detent.tick.scheduler.graph.Placement;
import dev.detent.tick.scheduler.host.CurrentFrame;
import dev.detent.tick.scheduler.plan.Batch;
import dev.detent.tick.scheduler.plan.Stage;
import dev.detent.tick.scheduler.probe.Probe;
import dev.detent.tick.scheduler.time.Clocks;
import dev.detent.tick.scheduler.workers.Dispatcher;
import dev.detent.tick.scheduler.workers.Job;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Runs one stage: its release, which makes or hands out the calls, and its barrier, which waits and applies. */
public final class StageRunner {
    private static final Comparator<Change> CALL_ORDER =
            Comparator.comparingLong(Change::serial).thenComparingInt(Change::position);

    private final Clocks clocks;
    private final ThreadGate gate;
    private final CallContext context;
    private final Probe probe;
    private final Dispatcher dispatcher;
    private final CurrentFrame frame;

    /** Changes of calls that have finished, some of which belong to later barriers. */
    private final List<Change> changes = new ArrayList<>();

    private long firstLayer;
    private long serials;
    private long callCount;

    /** A runner for the game thread. */
    public StageRunner(Clocks clocks, ThreadGate gate, Dispatcher dispatcher, CurrentFrame frame) {
        this.clocks = clocks;
        this.gate = gate;
        context = gate.ordinary();
        probe = context.probe();
        this.dispatcher = dispatcher;
        this.frame = frame;
    }

    /** The number of calls made before the last barrier. */
    public long callCount() {
        return callCount;
    }

    /**
     * Makes the stage's game-thread calls, and releases its any-thread ones; with {@code handOver}, to workers only.
     */
    void release(Stage stage, boolean handOver) {
        probe.startGroup(stage.group());
        Batch[] batches = stage.batches();
        Job[] jobs = stage.jobs();
        int[] layers = stage.layers();
        int barrierLanes = Placement.lanesEndingIn(stage.group().ordinal());
        for (int i = 0; i < jobs.length; i++) {
            if (jobs[i] != null) {
                // From here on these calls are past cancelling, whenever a thread gets to them (C1).
                batches[i].begin(clocks);
                batches[i].setSerial(serials++);
            }
        }
        int next = 0;
        while (next < batches.length) {
            int first = next++;
            boolean anyThread = isAnyThread(jobs, first);
            while (next < batches.length
                    && layers[next] == layers[first]
                    && isAnyThread(jobs, next) == anyThread
                    && (anyThread || batches[next].awaitedLanes() == batches[first].awaitedLanes())) {
                next++;
            }
            long layer = firstLayer + layers[first];
            if (anyThread) {
                dispatcher.release(jobs, first, next, layer, barrierLanes, handOver);
            } else {
                runOnGameThread(batches, first, next, layer, barrierLanes);
            }
        }
        firstLayer += batches.length;
    }

    /** Waits for all that ends in a group or wave, and applies what it left for the barrier (C5). */
    void barrier(TickGroup group) {
        int barrier = group.ordinal();
        callCount += dispatcher.join(Placement.lanesEndingIn(barrier), changes) + context.takeCallCount();
        if (!changes.isEmpty() || !context.changes().isEmpty()) {
            changes.addAll(context.changes());
            context.changes().clear();
            List<Change> due = changes.stream()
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
     * Functions of different classes that were made together lie together in memory. So large batches take turns, a
     * slice at a time, and each finds in cache what the one before has fetched.
     */
    private void runOnGameThread(Batch[] batches, int from, int to, long layer, int barrierLanes) {
        long calls = 0;
        for (int i = from; i < to; i++) {
            batches[i].begin(clocks);
            batches[i].setSerial(serials++);
            calls += batches[i].count();
        }
        if (calls == 0) {
            return;
        }
        dispatcher.await(batches[from].awaitedLanes(), layer, barrierLanes);
        long turns = Stage.turns(calls, to - from);
        if (turns > 1) {
            takeTurns(batches, from, to, turns);
            return;
        }
        for (int i = from; i < to; i++) {
            context.runUpTo(batches[i], batches[i].count());
        }
    }

    private void takeTurns(Batch[] batches, int from, int to, long turns) {
        context.startTurns();
        for (long turn = 1; turn <= turns; turn++) {
            for (int i = from; i < to; i++) {
                context.runUpTo(batches[i], (int) (batches[i].count() * turn / turns));
            }
        }
        context.endTurns();
    }

    private static boolean isAnyThread(Job[] jobs, int index) {
        return jobs.length > 0 && jobs[index] != null;
    }

    /** Neighbours with one owner are timed together. */
    private void applyAll(List<Change> due) {
        int next = 0;
        while (next < due.size()) {
            String owner = due.get(next).author().owner();
            int actions = 0;
            long start = probe.now();
            do {
                actions += due.get(next).action() == null ? 0 : 1;
                apply(due.get(next++));
            } while (next < due.size() && due.get(next).author().owner().equals(owner));
            probe.step("deferred changes", owner, start, actions);
        }
    }

    private void apply(Change change) {
        Throwable failure = change.failure();
        TickHandle author = change.author();
        if (change.action() != null) {
            gate.actFor(author);
            try {
                ContextLoader.run(change.action());
            } catch (Throwable thrown) {
                failure = thrown;
            }
            gate.actFor(null);
        }
        if (failure != null && blame(author, failure)) {
            author.setEnabled(false);
        }
    }

    /**
     * Records a failure, and returns whether its function must be stopped. A function that reports for another
     * plugin's listener throws a failure with its own name and that owner. One from a nested scheduler is just a cause.
     */
    private boolean blame(TickHandle author, Throwable failure) {
        if (failure instanceof TickFailedException named
                && named.function().equals(author.name())
                && named.frame() == clocks.frame()
                && named.getCause() != null
                && named.getSuppressed().length == 0) {
            return frame.addFailure(named.function(), named.owner(), named.getCause());
        }
        return frame.addFailure(author.name(), author.owner(), failure);
    }
}
