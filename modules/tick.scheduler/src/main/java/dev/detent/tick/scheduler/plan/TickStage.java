package dev.detent.tick.scheduler.plan;

import dev.detent.tick.TickGroup;
import dev.detent.tick.scheduler.call.PerClassTickLoop;
import dev.detent.tick.scheduler.workers.WorkerJob;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * The batches that start in one tick group of one collection, or in one wave.
 *
 * <p>Batches run by priority and then by depth. Those with the same priority and depth make up a <i>layer</i>, in which
 * the any-thread batches go first, so that workers can run them beside the others. The map is only for look-ups. Ties
 * keep the order of creation, so no hash code affects the running order (rule P9).
 */
public final class TickStage {
    private static final Comparator<TickBatch> RUNNING_ORDER =
            (one, other) -> TickBatchKey.RUNNING_ORDER.compare(one.key, other.key);
    private static final int CALLS_PER_SLICE = 128;

    private final TickGroup group;
    private final Function<Class<?>, PerClassTickLoop> loops;
    private final IntervalTickDeadlines intervals;
    private final Map<TickBatchKey, TickBatch> byKey = new HashMap<>();
    private final TickBatchKey lookupKey = new TickBatchKey();
    private final List<TickBatch> batches = new ArrayList<>();
    private boolean changed;
    private boolean hasDropped;

    private TickBatch[] ordered = {};
    private WorkerJob[] jobs = {};
    private int[] layers = {};

    TickStage(TickGroup group, Function<Class<?>, PerClassTickLoop> loops, IntervalTickDeadlines intervals) {
        this.intervals = intervals;
        this.group = group;
        this.loops = loops;
    }

    /** How many slices each of some game-thread batches is cut into, when they are interleaved. */
    public static long sliceCount(long calls, int batches) {
        return batches <= 1 ? 1 : Math.max(1, calls / ((long) CALLS_PER_SLICE * batches));
    }

    /** Its group, which is NEWLY_SPAWNED for a wave. */
    public TickGroup group() {
        return group;
    }

    /** Its batches in running order. */
    public TickBatch[] batches() {
        if (changed) {
            sortBatches();
        }
        return ordered;
    }

    /** Parallel to {@link #batches}: the job of each any-thread batch. It is empty if there is none. */
    public WorkerJob[] jobs() {
        return jobs;
    }

    /** Parallel to {@link #batches}: the number of each one's layer. */
    public int[] layers() {
        return layers;
    }

    /** Its batches, perhaps unsorted. A stable sort of them gives the running order. */
    List<TickBatch> unsortedBatches() {
        return batches;
    }

    boolean isWave() {
        return group == TickGroup.NEWLY_SPAWNED;
    }

    TickBatch batchFor(TickEntry entry) {
        TickBatch batch = byKey.get(fillKey(lookupKey, entry));
        if (batch == null) {
            TickBatchKey key = fillKey(new TickBatchKey(), entry);
            batch = new TickBatch(this, key, entry.specFlags, loops.apply(key.type), intervals);
            byKey.put(key, batch);
            batches.add(batch);
            changed = true;
        }
        return batch;
    }

    /** Forgets an empty batch, and with it the class of its functions. */
    void drop(TickBatch batch) {
        byKey.remove(batch.key);
        lookupKey.type = Object.class;
        hasDropped = true;
        changed = true;
    }

    /** Removes the dropped batches. It must be called before a new batch is made, since that would be empty too. */
    void removeDroppedBatches() {
        if (hasDropped) {
            hasDropped = false;
            batches.removeIf(TickBatch::isEmpty);
            sortBatches();
        }
    }

    private TickBatchKey fillKey(TickBatchKey key, TickEntry entry) {
        return isWave() ? key.setForWaveFrom(entry) : key.setFrom(entry);
    }

    private void sortBatches() {
        changed = false;
        batches.sort(RUNNING_ORDER);
        ordered = batches.toArray(new TickBatch[0]);
        layers = new int[ordered.length];
        jobs = new WorkerJob[0];
        for (int i = 0; i < ordered.length; i++) {
            TickBatchKey key = ordered[i].key;
            if (i > 0) {
                TickBatchKey previous = ordered[i - 1].key;
                layers[i] = layers[i - 1]
                        + (key.depth == previous.depth && key.highPriority == previous.highPriority ? 0 : 1);
            }
            WorkerJob job = ordered[i].job;
            if (job != null) {
                jobs = jobs.length == 0 ? new WorkerJob[ordered.length] : jobs;
                jobs[i] = job;
            }
        }
    }
}
