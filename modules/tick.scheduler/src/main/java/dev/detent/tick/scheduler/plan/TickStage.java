package dev.detent.tick.scheduler.plan;

import dev.detent.tick.TickGroup;
import dev.detent.tick.scheduler.call.PerClassTickLoop;
import dev.detent.tick.scheduler.workers.WorkerJob;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * The batches that start in one tick group of one collection, or in one wave.
 *
 * <p>Batches run by priority and then by depth. Those with the same priority and depth make up a <i>layer</i>, in which
 * the any-thread batches go first, so that workers can run them beside the others. Ties go to the batch with the oldest
 * function, so the order does not depend on when the batches were made (rule P9). The map is only for look-ups.
 */
public final class TickStage {
    private static final Comparator<TickBatch> RUNNING_ORDER = (one, other) -> {
        int order = TickBatchKey.RUNNING_ORDER.compare(one.key, other.key);
        order = order != 0 ? order : Integer.compare(one.key.shuffledOrder, other.key.shuffledOrder);
        return order != 0 ? order : Long.compare(one.oldest(), other.oldest());
    };

    private static final int CALLS_PER_SLICE = 128;

    private final TickGroup group;
    private final Function<Class<?>, PerClassTickLoop> loops;
    private final IntervalTickDeadlines intervals;
    private final Map<TickBatchKey, TickBatch> byKey = new HashMap<>();
    private final transient TickBatchKey lookupKey = new TickBatchKey();
    private final List<TickBatch> batches = new ArrayList<>();
    private boolean changed;
    private boolean tidied;
    private TickBatch[] ordered = {};
    private WorkerJob[] jobs = {};
    private int[] layers = {};
    private int[] steps = {};

    TickStage(TickGroup group, Function<Class<?>, PerClassTickLoop> loops, IntervalTickDeadlines intervals) {
        this.intervals = intervals;
        this.group = group;
        this.loops = loops;
    }

    /** How many slices each of some game-thread batches is cut into, when they are interleaved. */
    public static long sliceCount(long calls, int batches) {
        return batches <= 1 ? 1 : Math.max(1, calls / ((long) CALLS_PER_SLICE * batches));
    }

    /** How many of a batch's calls come before a slice, counted from 0. */
    public static int sliceStart(int calls, long slice, long slices) {
        return (int) (calls * slice / slices);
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

    /** Parallel to {@link #batches}: the job of each batch that workers may run. It is empty if there is none. */
    public WorkerJob[] jobs() {
        return jobs;
    }

    /** Parallel to {@link #batches}: the number of each one's layer. */
    public int[] layers() {
        return layers;
    }

    /** Parallel to {@link #jobs}: the number of each parallel batch's step within its layer. */
    public int[] steps() {
        return steps;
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
        lookupKey.forgetClasses();
        changed = true;
    }

    /** Notes that one of its batches is being tidied or dropped. */
    void noteTidying() {
        tidied = true;
    }

    /** Removes the dropped batches, and sorts the rest if their oldest functions are no longer in order. */
    void batchesTidied() {
        if (!tidied) {
            return;
        }
        tidied = false;
        for (int i = 1; i < batches.size() && !changed; i++) {
            changed = RUNNING_ORDER.compare(batches.get(i - 1), batches.get(i)) > 0;
        }
        if (changed) {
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
        boolean hasJobs = false;
        for (int i = 0; i < ordered.length; i++) {
            TickBatchKey key = ordered[i].key;
            if (i > 0) {
                TickBatchKey previous = ordered[i - 1].key;
                layers[i] = layers[i - 1]
                        + (key.depth == previous.depth && key.highPriority == previous.highPriority ? 0 : 1);
            }
            hasJobs |= ordered[i].job != null;
        }
        jobs = new WorkerJob[hasJobs ? ordered.length : 0];
        steps = new int[jobs.length];
        if (hasJobs) {
            sortParallelSteps();
            Arrays.setAll(jobs, i -> ordered[i].job);
        }
    }

    private void sortParallelSteps() {
        int from = 0;
        for (int to = 1; to <= ordered.length; to++) {
            if (to == ordered.length || TickBatchKey.RUNNING_ORDER.compare(ordered[from].key, ordered[to].key) != 0) {
                if (ordered[from].threading() == TickThreading.PARALLEL && to - from > 1) {
                    int[] ofLayer = ParallelSteps.sort(Arrays.asList(ordered).subList(from, to), batch -> batch.key);
                    System.arraycopy(ofLayer, 0, steps, from, ofLayer.length);
                }
                from = to;
            }
        }
    }
}
