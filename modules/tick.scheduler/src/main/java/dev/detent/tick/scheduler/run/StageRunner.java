package dev.detent.tick.scheduler.run;

import dev.detent.tick.TickGroup;
import dev.detent.tick.TickHandle;
import dev.detent.tick.scheduler.call.CallContext;
import dev.detent.tick.scheduler.call.Change;
import dev.detent.tick.scheduler.call.Failures;
import dev.detent.tick.scheduler.call.ThreadGate;
import dev.detent.tick.scheduler.graph.Placement;
import dev.detent.tick.scheduler.plan.Batch;
import dev.detent.tick.scheduler.plan.Stage;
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
    private final Dispatcher dispatcher;
    private final Failures failures;

    /** Changes of calls that have finished, some of which belong to later barriers. */
    private final List<Change> changes = new ArrayList<>();

    private long firstLayer;
    private long serials;
    private long callCount;

    /** A runner for the game thread. */
    public StageRunner(Clocks clocks, ThreadGate gate, Dispatcher dispatcher, Failures failures) {
        this.clocks = clocks;
        this.gate = gate;
        context = gate.ordinary();
        this.dispatcher = dispatcher;
        this.failures = failures;
    }

    /** The number of calls made before the last barrier. */
    public long callCount() {
        return callCount;
    }

    /**
     * Makes the stage's game-thread calls, and releases its any-thread ones; with {@code handOver}, to workers only.
     */
    void release(Stage stage, boolean handOver) {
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
            if (jobs.length == 0 || jobs[first] == null) {
                runOnGameThread(batches[first], firstLayer + layers[first], barrierLanes);
            } else {
                while (next < jobs.length && jobs[next] != null && layers[next] == layers[first]) {
                    next++;
                }
                dispatcher.release(jobs, first, next, firstLayer + layers[first], barrierLanes, handOver);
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
            due.forEach(this::apply);
        }
    }

    void endPass() {
        dispatcher.endPass();
    }

    private void runOnGameThread(Batch batch, long layer, int barrierLanes) {
        if (batch.begin(clocks)) {
            batch.setSerial(serials++);
            dispatcher.await(batch.awaitedLanes(), layer, barrierLanes);
            context.run(batch, 0, batch.count());
        }
    }

    private void apply(Change change) {
        Throwable failure = change.failure();
        TickHandle author = change.author();
        if (change.action() != null) {
            gate.actFor(author);
            try {
                change.action().run();
            } catch (Throwable thrown) {
                failure = thrown;
            }
            gate.actFor(null);
        }
        if (failure != null && failures.add(author.name(), author.owner(), failure)) {
            author.setEnabled(false);
        }
    }
}
